import { describe, expect, it } from 'vitest';
import { instrumentsOf } from '../../src/audio/synth/render-clip';
import { scoreMusic } from '../../src/audio/synth/score';
import { loadContent } from '../../src/content/load';
import { parseLine } from '../../src/content/notation/notes';
import { MUSIC_LAYERS } from '../../src/content/vocabulary';
import { findHarmonyFaults } from '../../tools/audio/harmony';
import { filesWith } from '../support/content';
import { content } from './support';

const instruments = instrumentsOf(content);

it('reads pitches, lengths that carry on, rests, ties, chords and marks', () => {
  expect(parseLine(['C4:2 F#4. | r:1 Bb3+D4:3! |', ' -:2  Cb5'], 4)).toEqual({
    steps: 12,
    notes: [
      { step: 0, steps: 2, pitches: [60], isAccented: false, isShort: false },
      { step: 2, steps: 2, pitches: [66], isAccented: false, isShort: true },
      { step: 5, steps: 5, pitches: [58, 62], isAccented: true, isShort: false },
      { step: 10, steps: 2, pitches: [71], isAccented: false, isShort: false },
    ],
  });
});

const twoBars = (chords, lines) => ({
  id: 'test',
  beatsPerMinute: 120,
  beatsPerBar: 2,
  stepsPerBeat: 2,
  patterns: {},
  strains: { only: { chords: [chords], lines: Object.fromEntries(lines.map((line, index) => [index, [line]])) } },
  scorings: { all: [{ instrument: 'tuba', line: '0', octave: 0 }] },
  form: [{ strain: 'only', scorings: ['all'] }],
});

it('realises figures from the chords', () => {
  const { notes } = scoreMusic(twoBars('C | F G7', ['bass:1 chord alt lead | bass:2 alt']), instruments);
  expect(notes.map(({ pitches }) => pitches)).toEqual([[48], [40, 43, 48], [43], [40], [41], [43]]);
});

describe('the content check', () => {
  it.each([
    [(m) => (m.strains.vamp.lines.tune = ['r:6 | F5:5 | r:6 | r']), 'Bar 2 ("F5:5") lasts 5 steps, not 6.'],
    [(m) => (m.strains.vamp.lines.tune = ['r:6']), 'This has 1 bars, but the chords have 4.'],
    [(m) => (m.patterns.oom = ['H2:6']), 'has "H2", which is not a pitch'],
    [(m) => (m.patterns.oom = ['r:3 -']), 'follows no note'],
    [(m) => (m.patterns.oom = [' | ']), 'There are no bars here.'],
    [(m) => (m.strains.vamp.chords = ['F | Fmaj | F | F']), 'Bar 2: "Fmaj" is not a chord'],
    [(m) => (m.form[0].strain = 'vampp'), 'Did you mean "vamp"?'],
    [(m) => (m.scorings.calliope[0].line = 'tunes'), 'Did you mean "tune"?'],
    [(m) => (m.beatsPerMinute = 60), 'Memory allows a piece 90 s at most.'],
  ])('names the mistake: %#', (edit, message) => {
    const { problems } = loadContent(filesWith({ 'music/title-waltz.json': edit }));
    expect(problems).toMatchObject([{ file: 'music/title-waltz.json', message: expect.stringContaining(message) }]);
  });
});

describe('the check of harmony', () => {
  it.each([
    [['F5:4 | G5'], 'held for more than a beat'],
    [['D5:2 G5 | G5:4'], 'leaves by a leap'],
    [['D5:2 D#5:1 E5 | G5:4'], 'does not resolve'],
    [['F5:2 E5 | G5:4', 'E4:4 | D4'], 'clashes'],
  ])('finds a fault in %j', (lines, fault) => {
    expect(findHarmonyFaults(twoBars('C | G', lines))).toEqual([expect.stringContaining(fault)]);
  });
});

describe.each(content.music.list)('$name', (music) => {
  const score = scoreMusic(music, instruments);

  it('fits its chords', () => expect(findHarmonyFaults(music)).toEqual([]));

  it('lasts a minute or more, and no strain comes twice with the same scoring', () => {
    expect(score.chords.length * score.stepSeconds).toBeGreaterThanOrEqual(60);
    expect(new Set(music.form.map((entry) => JSON.stringify(entry))).size).toBe(music.form.length);
  });

  it('has every layer playing in every bar, if it is for an Act', () => {
    const stepsPerBar = music.beatsPerBar * music.stepsPerBeat;
    for (const layer of music.id === content.config.cues.titleMusic ? ['band'] : MUSIC_LAYERS) {
      const notes = score.notes.filter(({ part }) => part.layer === layer);
      const bars = new Set(notes.map(({ step }) => Math.floor(step / stepsPerBar)));
      expect(bars.size, layer).toBe(score.chords.length / stepsPerBar);
    }
  });
});
