// A line of music is words such as `F#4:2`: what to play, then for how many steps. A length holds until the next.

/** A mistake in written music. Its message is for the author. */
export class NotationError extends Error {}

/** These take their pitch from the chord of the moment. */
const CHORD_TONES = ['bass', 'alt', 'lead', 'chord', '1', '2', '3', '4'] as const;
export type ChordTone = (typeof CHORD_TONES)[number];

export interface WrittenNote {
  step: number;
  steps: number;
  /** MIDI notes, or a tone of the current chord. */
  pitches: readonly number[] | ChordTone;
  /** Marked `!`. */
  isAccented: boolean;
  /** Marked `.`. */
  isShort: boolean;
}

export interface Line {
  notes: WrittenNote[];
  steps: number;
}

/** A4, the note for which instruments are described, and what the drum stroke `x` plays. */
export const REFERENCE_NOTE = 69;

const WORD = /^([^:.!]+)(?::([1-9]\d?))?([.!]{0,2})$/;
const PITCH = /^([A-G][#b]?)([0-8])$/;
const LETTERS = 'C D EF G A B';

/** From 0 for C to 11 for B, given a letter and perhaps `#` or `b`. */
export function pitchClassOf(name: string): number {
  return (semitonesAboveC(name) + 12) % 12;
}

function semitonesAboveC(name: string): number {
  return LETTERS.indexOf(name[0]) + Number(name[1] === '#') - Number(name[1] === 'b');
}

/** The words of each bar. A row ends a bar, whether or not it ends in a bar line. */
export function splitBars(rows: readonly string[]): string[][] {
  return rows
    .flatMap((row) => row.split('|'))
    .filter((bar) => bar.trim() !== '')
    .map((bar) => bar.trim().split(/\s+/));
}

/** With `stepsPerBar`, every bar must be that long. */
export function parseLine(rows: readonly string[], stepsPerBar?: number): Line {
  const notes: WrittenNote[] = [];
  let step = 0;
  let steps = 1;
  splitBars(rows).forEach((words, barIndex) => {
    const barStart = step;
    const fail = (problem: string): never => {
      throw new NotationError(`Bar ${barIndex + 1} ("${words.join(' ')}") ${problem}.`);
    };
    for (const word of words) {
      const [, what, length, marks] = WORD.exec(word) ?? fail(`has "${word}", which is not a note such as "F#4:2"`);
      if (length) steps = Number(length);
      if (what === '-') {
        const held = notes.at(-1);
        if (held && held.step + held.steps === step) held.steps += steps;
        else fail('has a tie ("-") that follows no note');
      } else if (what !== 'r') {
        const pitches = readPitches(what) ?? fail(`has "${what}", which is not a pitch such as "F#4" or a figure`);
        notes.push({ step, steps, pitches, isAccented: marks.includes('!'), isShort: marks.includes('.') });
      }
      step += steps;
    }
    if (stepsPerBar && step - barStart !== stepsPerBar) fail(`lasts ${step - barStart} steps, not ${stepsPerBar}`);
  });
  if (step === 0) throw new NotationError('There are no bars here.');
  return { notes, steps: step };
}

function readPitches(what: string): WrittenNote['pitches'] | undefined {
  if (what === 'x') return [REFERENCE_NOTE];
  const chordTone = CHORD_TONES.find((known) => known === what);
  if (chordTone) return chordTone;
  const matches = what.split('+').map((name) => PITCH.exec(name));
  if (!matches.every((match) => match !== null)) return undefined;
  return matches.map(([, name, octave]) => semitonesAboveC(name) + 12 * (Number(octave) + 1));
}
