// Checks written tunes for dissonance with their chords and with each other.
import { type Chord, parseChords } from '../../src/content/notation/chords';
import { parseLine, type WrittenNote } from '../../src/content/notation/notes';
import type { Music } from '../../src/content/schemas/music';

type Pitched = WrittenNote & { pitch: number };

const WHOLE_TONE = 2;
/** Semitones apart, within the octave, that grate when held. */
const CLASHES = [1, 11];

export function findHarmonyFaults(music: Music): string[] {
  const { stepsPerBeat } = music;
  const stepsPerBar = music.beatsPerBar * stepsPerBeat;
  return Object.entries(music.strains).flatMap(([strainName, strain]) => {
    const chords = parseChords(strain.chords, stepsPerBar);
    const lines = Object.entries(strain.lines).map(([name, rows]) => ({
      name,
      notes: parseLine(rows, stepsPerBar).notes.flatMap((note) =>
        typeof note.pitches === 'string' ? [] : [{ ...note, pitch: Math.max(...note.pitches) }],
      ),
    }));
    return lines.flatMap(({ name, notes }, lineIndex) =>
      notes.flatMap((note, index) => {
        const where = `${music.id}, ${strainName}, ${name}, bar ${Math.floor(note.step / stepsPerBar) + 1}`;
        const others = lines.slice(lineIndex + 1).flatMap((line) => line.notes);
        const fault =
          chordFault(note, notes[index + 1], chords, stepsPerBeat) ??
          (others.some((other) => clashes(note, other, stepsPerBeat)) ? 'clashes with another line' : undefined);
        return fault ? [`${where}: MIDI note ${note.pitch} ${fault}.`] : [];
      }),
    );
  });
}

function belongs({ pitch }: Pitched, chord: Chord): boolean {
  return chord.tones.includes(pitch % 12);
}

/** A note outside its chord must be brief and move on by step; on a beat, it must move to a note of the chord. */
function chordFault(note: Pitched, next: Pitched | undefined, chords: Chord[], beat: number): string | undefined {
  const foreign = chords.slice(note.step, note.step + note.steps).filter((chord) => !belongs(note, chord));
  if (foreign.length === 0) return undefined;
  const { name } = foreign[0];
  if (foreign.length > beat) return `is held for more than a beat against ${name}`;
  // The strain's last note leads into another strain.
  if (!next) return note.steps < beat ? undefined : `ends the strain outside ${name}`;
  if (Math.abs(next.pitch - note.pitch) > WHOLE_TONE) return `is outside ${name} and leaves by a leap`;
  const isPassing = note.step % beat !== 0 || note.steps * 2 <= beat;
  return isPassing || belongs(next, chords[next.step]) ? undefined : `is outside ${name} and does not resolve`;
}

function clashes(a: Pitched, b: Pitched, beat: number): boolean {
  const overlap = Math.min(a.step + a.steps, b.step + b.steps) - Math.max(a.step, b.step);
  return overlap >= beat && CLASHES.includes(Math.abs(a.pitch - b.pitch) % 12);
}
