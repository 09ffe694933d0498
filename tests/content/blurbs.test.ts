import { expect, test } from 'vitest';
import { SHIPPED } from '../support/content';

const figuresIn = (text) => (text.match(/\d+(\.\d+)?/g) ?? []).map(Number);

function numbersOf(value) {
  if (typeof value === 'number') return [Math.abs(value)];
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(numbersOf) : [];
}

const effectsOf = ({ seconds, modifiers, rules }) => [seconds, modifiers, rules];
const giftsOf = ({ gifts }) => gifts.map((gift) => (gift.boon ? effectsOf(SHIPPED.boons.get(gift.boon)) : gift));

// These are typed by hand, where a card's figures are made from its data.
const BLURBS = [
  ...SHIPPED.boons.list.map((boon) => [boon.blurb, effectsOf(boon)]),
  ...SHIPPED.rewards.list.flatMap(({ blurb, payout }) =>
    payout.type === 'sideshow'
      ? [
          [blurb, [payout.trial, payout.prizes.map(giftsOf)]],
          ...payout.prizes.map((prize) => [prize.blurb, giftsOf(prize)]),
        ]
      : [],
  ),
].filter(([blurb]) => figuresIn(blurb).length > 0);

test('every figure that a boon or a Sideshow promises is one that it gives', () => {
  expect(BLURBS.length).toBeGreaterThan(20);
  const untrue = BLURBS.filter(([blurb, data]) => figuresIn(blurb).some((figure) => !numbersOf(data).includes(figure)));
  expect(untrue.map(([blurb]) => blurb)).toEqual([]);
});
