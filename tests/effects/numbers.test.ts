import { describe, expect, it } from 'vitest';
import { GLYPHS } from '../../src/view/effects/atlas/atlas';
import { spellBackward } from '../../src/view/effects/presenters/damage-numbers';
import { DamageNumber, NumberLayout } from '../../src/view/effects/presenters/number-layout';
import { QUIET } from '../support/stage';

const TUNING = { ...QUIET.config.feel.numbers, seconds: 0.75, mergeSeconds: 0.5, maxShown: 8 };

/** Each enemy stands well apart from the others, unless told where. */
const hit = (serial, fields = {}) => Object.assign(new DamageNumber(), { serial, amount: 10, screenX: serial }, fields);

function ledgerOf(...hits) {
  const layout = new NumberLayout(TUNING);
  for (const each of hits) layout.addHit(each);
  return layout;
}

const shown = (layout, field = 'serial') => layout.numbers.slice(0, layout.count).map((number) => number[field]);
const crowd = (count) => Array.from({ length: count }, (_, i) => hit(i + 1));

describe('damage numbers', () => {
  it('add up quick hits on one enemy, and keep enemies apart', () => {
    const layout = ledgerOf(hit(1), hit(2), hit(1, { hitSeconds: 0.4 }), hit(1, { hitSeconds: 0.8, amount: 5 }));
    expect(shown(layout, 'amount')).toEqual([25, 10]);
  });

  it('start afresh after a lull', () => {
    const layout = ledgerOf(hit(1), hit(1, { hitSeconds: 0.6, amount: 7 }));
    layout.prune(0.6);
    expect(shown(layout, 'amount')).toEqual([7]);
  });

  it('last 0.75 s from the last hit', () => {
    const layout = ledgerOf(hit(1), hit(1, { hitSeconds: 0.25 }));
    layout.prune(0.99);
    expect(layout.count).toBe(1);
    layout.prune(1);
    expect(layout.count).toBe(0);
  });

  it('show a crit until a later plain hit', () => {
    const layout = ledgerOf(hit(1, { isCrit: true }), hit(1));
    expect(shown(layout, 'isCrit')).toEqual([true]);
    layout.addHit(hit(1, { hitSeconds: 0.2 }));
    expect(shown(layout, 'isCrit')).toEqual([false]);
  });

  it('keep places for crits and specialists in a crush, then give them the oldest plain ones', () => {
    const layout = ledgerOf(...crowd(500));
    expect(shown(layout)).toEqual([1, 2, 3, 4, 5, 6]);
    for (const serial of [601, 602, 603]) layout.addHit(hit(serial, { isCrit: true }));
    layout.addHit(hit(700, { isNotable: true }));
    expect(shown(layout)).toEqual([3, 4, 5, 6, 601, 602, 603, 700]);
  });

  it('never start on top of an equal, and a crit pushes a plain one out', () => {
    const layout = ledgerOf(hit(1), hit(2, { screenX: 1.01 }));
    expect(shown(layout)).toEqual([1]);
    layout.addHit(hit(3, { screenX: 1.01, isCrit: true }));
    layout.prune(0);
    expect(shown(layout)).toEqual([3]);
  });

  it('lose the older of two that drift together', () => {
    const layout = ledgerOf(...crowd(3));
    layout.numbers[0].screenX = 2;
    layout.prune(0);
    expect(shown(layout)).toEqual([2, 3]);
  });

  it.each([
    [0.2, false, '1'],
    [27.3, false, '27'],
    [100, true, '100!'],
    [9999.6, false, '10K'],
    [1_234_567, true, '1234K!'],
    [25e6, false, '25M'],
  ])('spell %d (crit: %s) as %s', (amount, isCrit, text) => {
    const glyphs = new Uint8Array(12);
    const length = spellBackward({ amount, isCrit }, glyphs);
    expect(Array.from(glyphs.subarray(0, length).toReversed(), (glyph) => GLYPHS[glyph]).join('')).toBe(text);
  });
});
