import { expect, it } from 'vitest';
import { createBot } from '../../src/bots/create-bot';
import { flourishOn, habitOf, HABITS, stillAppealOf } from '../../src/bots/habits';
import { playUntil } from '../../src/bots/play';
import { createCommand } from '../../src/sim/command';
import { viewRun } from '../../src/sim/read';
import { set } from '../support/rulebook';
import { SHIPPED } from '../support/content';
import { quietContent, stage } from '../support/stage';

const planned = (fields) =>
  quietContent({
    'builds/never-touched.json': set({ weapons: ['juggling-ball', 'whip'], talents: ['pratfall'], ...fields }),
  });
const talent = (id) => ({ type: 'talent', id, rarity: 'common' });
const weapon = (id) => ({ type: 'weapon', id });

function answer(offer, progress = {}) {
  const world = stage({ content: planned(), weapons: ['juggling-ball'] });
  Object.assign(world.players[0].progress, { offer, ...progress });
  world.state.phase = 'level-up';
  const command = createCommand();
  createBot('expert', 'test').decide(viewRun(world), command);
  return `${command.verb} ${offer[command.choice].id}`;
}

it('the expert takes the cards of its plan over stronger strangers', () => {
  expect(answer([weapon('cannon'), weapon('whip'), weapon('mallet')])).toBe('pick whip');
  expect(answer([talent('showmanship'), talent('pratfall')])).toBe('pick pratfall');
});

it('it rerolls an offer that would spoil the plan, until it runs out of rerolls or patience', () => {
  const strangers = [talent('soft-shoe'), talent('showmanship')];
  expect(answer(strangers)).toMatch(/^reroll/);
  expect(answer(strangers, { rerolls: 0 })).toBe('pick showmanship');
  expect(answer(strangers, { level: 40 })).toBe('pick showmanship');
});

it.each([
  ['run', []],
  ['jump', ['jump']],
  ['slide', []],
])('with the habit %s and nobody near, it makes the moves %j', (habit, expected) => {
  const world = stage({ content: planned({ habit }) });
  world.players[0].motor.x = 25;
  const moves = new Set();
  playUntil(world, [createBot('expert', 'test')], 120, ({ players: [player] }) => {
    if (player.motor.isSliding) moves.add('slide');
    if (player.motor.y > 1) moves.add('jump');
  });
  expect([...moves]).toEqual(expected);
});

it('the habit of sliding keeps its slide for danger, and that of jumping keeps clear of it', () => {
  const moves = (danger) =>
    [HABITS.slide, HABITS.jump].map((habit) => flourishOn(habit, { x: 1, z: 0, room: 20, danger }));
  expect([moves(0), moves(2)]).toEqual([
    [undefined, 'jump'],
    ['slide', undefined],
  ]);
});

it('the habit of freezing wants to stand for a short part of each round', () => {
  const standing = Array.from({ length: 600 }, (_, tick) => stillAppealOf(HABITS.freeze, tick)).filter(
    (appeal) => appeal > 0,
  );
  expect(standing.length).toBeGreaterThan(60);
  expect(standing.length).toBeLessThan(120);
});

it('a bot leaves its habit when weapons fire only in tricks, or when standing hurts', () => {
  const habitUnder = (id, rules = {}) =>
    habitOf({
      content: SHIPPED,
      player: { performer: 'strongman', stats: { rules } },
      house: { rules: [SHIPPED['house-rules'].get(id)] },
    });
  expect(habitUnder('musical-statues')).toBe(HABITS.stand);
  expect(habitUnder('fire-walk').stillAppeal).toBeLessThan(0);
  const tumbling = habitUnder('aerial-night', { trickFire: 1 });
  expect([0, 2].map((danger) => flourishOn(tumbling, { x: 1, z: 0, room: 20, danger }))).toEqual(['jump', 'slide']);
});
