// What a schema cannot see in written music: bar lengths, and names that must match within the file.
import { parseChords } from '../notation/chords';
import { NotationError, parseLine } from '../notation/notes';
import { didYouMean, type FieldPath, type Report } from '../problem';
import { MAX_MUSIC_SECONDS, type Music } from '../schemas/music';
import type { Sound } from '../schemas/sound';

interface Reported<Thing> {
  thing: Thing;
  report: Report;
}

function attempt<T>(report: Report, path: FieldPath, parse: () => T): T | undefined {
  try {
    return parse();
  } catch (error) {
    if (!(error instanceof NotationError)) throw error;
    report(path, error.message);
    return undefined;
  }
}

export function checkMusic({ thing: music, report }: Reported<Music>): void {
  const stepsPerBar = music.beatsPerBar * music.stepsPerBeat;
  for (const [name, rows] of Object.entries(music.patterns)) {
    attempt(report, ['patterns', name], () => parseLine(rows, stepsPerBar));
  }
  const stepsByStrain = new Map<string, number>();
  for (const [name, strain] of Object.entries(music.strains)) {
    const chords = attempt(report, ['strains', name, 'chords'], () => parseChords(strain.chords, stepsPerBar));
    stepsByStrain.set(name, chords?.length ?? 0);
    for (const [lineName, rows] of Object.entries(strain.lines)) {
      const path = ['strains', name, 'lines', lineName];
      const line = attempt(report, path, () => parseLine(rows, stepsPerBar));
      if (!chords || !line || line.steps === chords.length) continue;
      report(path, `This has ${line.steps / stepsPerBar} bars, but the chords have ${chords.length / stepsPerBar}.`);
    }
  }
  checkForm({ thing: music, report });
  const steps = music.form.reduce((sum, { strain }) => sum + (stepsByStrain.get(strain) ?? 0), 0);
  const seconds = Math.ceil((steps / music.stepsPerBeat / music.beatsPerMinute) * 60);
  if (seconds > MAX_MUSIC_SECONDS) {
    report(['form'], `This lasts ${seconds} s. Memory allows a piece ${MAX_MUSIC_SECONDS} s at most.`);
  }
}

function checkForm({ thing: music, report }: Reported<Music>): void {
  const isKnown = (path: FieldPath, what: string, name: string, known: string[]): boolean => {
    if (!known.includes(name)) report(path, `There is no ${what} called "${name}".${didYouMean(name, known)}`);
    return known.includes(name);
  };
  music.form.forEach(({ strain, scorings }, index) => {
    if (!isKnown(['form', index, 'strain'], 'strain', strain, Object.keys(music.strains))) return;
    const lines = [...Object.keys(music.strains[strain].lines), ...Object.keys(music.patterns)];
    scorings.forEach((scoring, place) => {
      if (!isKnown(['form', index, 'scorings', place], 'scoring', scoring, Object.keys(music.scorings))) return;
      music.scorings[scoring].forEach(({ line }, part) => {
        isKnown(['scorings', scoring, part, 'line'], `pattern, or line of the strain "${strain}",`, line, lines);
      });
    });
  });
}

export function checkSound({ thing: { source }, report }: Reported<Sound>): void {
  if (source.type !== 'recipe') return;
  if (source.layers.length + source.phrases.length === 0) report(['source'], 'A recipe needs a layer or a phrase.');
  source.layers.forEach(({ atSeconds }, index) => {
    if (atSeconds < source.seconds) return;
    report(['source', 'layers', index, 'atSeconds'], `This starts after the sound has ended (${source.seconds} s).`);
  });
  source.phrases.forEach(({ notes }, index) => {
    const path = ['source', 'phrases', index, 'notes'];
    const chordTone = attempt(report, path, () => parseLine([notes]))?.notes.find((n) => typeof n.pitches === 'string');
    if (chordTone)
      report(path, `"${String(chordTone.pitches)}" follows a chord, and a sound has none. Write the pitches.`);
  });
}
