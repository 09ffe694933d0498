// Turns a written piece into the notes of each instrument.
import { type Chord, parseChords } from '../../content/notation/chords';
import { type ChordTone, parseLine, type WrittenNote } from '../../content/notation/notes';
import type { Music, Part } from '../../content/schemas/music';
import type { Instruments } from './render-recipe';

export interface ScoredNote extends WrittenNote {
  /** Counted from the start of the piece. */
  step: number;
  pitches: readonly number[];
  part: Part;
}

export interface Score {
  notes: ScoredNote[];
  /** The chord at every step. */
  chords: Chord[];
  stepSeconds: number;
}

export function scoreMusic(music: Music, instruments: Instruments): Score {
  const stepsPerBar = music.beatsPerBar * music.stepsPerBeat;
  const chordsByEntry = music.form.map(({ strain }) => parseChords(music.strains[strain].chords, stepsPerBar));
  const chords = chordsByEntry.flat();
  const notes: ScoredNote[] = [];
  let strainStart = 0;
  music.form.forEach(({ strain, scorings }, entry) => {
    const strainEnd = strainStart + chordsByEntry[entry].length;
    const lines = { ...music.patterns, ...music.strains[strain].lines };
    for (const part of scorings.flatMap((name) => music.scorings[name])) {
      const line = parseLine(lines[part.line], stepsPerBar);
      const lowest = instruments[part.instrument].chordsFrom;
      for (let lineStart = strainStart; lineStart < strainEnd; lineStart += line.steps) {
        for (const note of line.notes) {
          const step = lineStart + note.step;
          if (step >= strainEnd) break;
          const written =
            typeof note.pitches === 'string' ? pitchesOf(note.pitches, chords, step, note.steps, lowest) : note.pitches;
          notes.push({ ...note, step, part, pitches: written.map((pitch) => pitch + 12 * part.octave) });
        }
      }
    }
    strainStart = strainEnd;
  });
  return { notes, chords, stepSeconds: 60 / music.beatsPerMinute / music.stepsPerBeat };
}

/** Every voicing lies in the octave above `lowest`, so that one chord moves to the next by the smallest steps. */
function pitchesOf(figure: ChordTone, chords: readonly Chord[], step: number, steps: number, lowest: number): number[] {
  const place = (pitchClass: number): number => lowest + ((((pitchClass - lowest) % 12) + 12) % 12);
  const chord = chords[step];
  const [root, , fifth] = chord.tones;
  const upward = (tones: readonly number[]): number[] => tones.map(place).toSorted((a, b) => a - b);
  switch (figure) {
    case 'bass':
      return [place(chord.bass)];
    case 'alt': {
      // The bass restarts on each new chord.
      const isNew = chord.name !== chords.at(step - 1)?.name;
      return [place(isNew ? chord.bass : chord.bass === root ? fifth : root)];
    }
    case 'lead':
      return [place(chords[(step + steps) % chords.length].bass) - 1];
    case 'chord':
      // Of four notes, the root is left to the bass.
      return upward(chord.tones.slice(-3));
    default: {
      const tones = upward(chord.tones);
      return [[...tones, tones[0] + 12][Number(figure) - 1]];
    }
  }
}
