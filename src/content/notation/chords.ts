import { NotationError, pitchClassOf, splitBars } from './notes';

/** Notes here are pitch classes, from 0 for C. */
export interface Chord {
  name: string;
  bass: number;
  /** Root, third, fifth, and any fourth note. */
  tones: readonly number[];
}

const QUALITIES: Readonly<Record<string, readonly number[]>> = {
  '': [0, 4, 7],
  m: [0, 3, 7],
  '6': [0, 4, 7, 9],
  m6: [0, 3, 7, 9],
  '7': [0, 4, 7, 10],
  m7: [0, 3, 7, 10],
  dim: [0, 3, 6, 9],
  aug: [0, 4, 8],
};
const CHORD = new RegExp(`^([A-G][#b]?)(${Object.keys(QUALITIES).join('|')})(?:/([A-G][#b]?))?$`);

/** The chord at every step. Steps that share one written chord share one object. */
export function parseChords(rows: readonly string[], stepsPerBar: number): Chord[] {
  const bars = splitBars(rows);
  if (bars.length === 0) throw new NotationError('There are no bars here.');
  return bars.flatMap((names, barIndex) => {
    if (stepsPerBar % names.length !== 0) {
      throw new NotationError(`Bar ${barIndex + 1}: ${names.length} chords cannot share ${stepsPerBar} steps equally.`);
    }
    return names.flatMap((name) => Array<Chord>(stepsPerBar / names.length).fill(parseChord(name, barIndex)));
  });
}

function parseChord(name: string, barIndex: number): Chord {
  const match = CHORD.exec(name);
  if (!match) throw new NotationError(`Bar ${barIndex + 1}: "${name}" is not a chord such as "Bb", "F#m" or "G7/D".`);
  const [, root, quality, bass = root] = match;
  const tones = QUALITIES[quality].map((interval) => (pitchClassOf(root) + interval) % 12);
  return { name, bass: pitchClassOf(bass), tones };
}
