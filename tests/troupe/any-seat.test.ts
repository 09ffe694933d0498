// No rule may mean "the first player". So a show must go exactly alike whichever seat its one active player has.
import { expect, test } from 'vitest';
import { createBot } from '../../src/bots/create-bot';
import { createRandom } from '../../src/core/random';
import { generateArena } from '../../src/sim/arena/generate';
import { createCommand } from '../../src/sim/command';
import { createWorld } from '../../src/sim/create-world';
import { createMotor } from '../../src/sim/motor/motor';
import { viewRun } from '../../src/sim/read';
import { bookingOf } from '../../src/sim/rules/bill';
import { beginAct, billAct } from '../../src/sim/run/act-change';
import { savedPartOf } from '../../src/sim/snapshot';
import { step } from '../../src/sim/step';
import { SHIPPED } from '../support/content';
import { sample } from '../support/long';
import { setupOf } from '../support/stage';

const TICKS = 480;
const CASES = SHIPPED.weapons.list.length;
const inTurn = (kind, turn) => SHIPPED[kind].list[turn % SHIPPED[kind].list.length].id;
const shareOf = (kind, turn) => SHIPPED[kind].list.filter((_, index) => index % CASES === turn).map(({ id }) => id);

const SHOWS = Array.from({ length: CASES }, (_, turn) => ({
  performer: inTurn('performers', turn),
  weapon: inTurn('weapons', turn),
  gifts: [
    inTurn('weapons', turn),
    ...shareOf('showstoppers', (turn + 1) % CASES),
    ...shareOf('items', turn),
    ...shareOf('talents', turn),
  ],
  bill: {
    venue: inTurn('venues', turn),
    headliner: inTurn('headliners', turn),
    houseRule: inTurn('house-rules', turn),
  },
}));
const arenas = new Map();

function playIn(seat, { performer, gifts, bill }) {
  const world = createWorld(
    SHIPPED,
    setupOf({ performer, partners: [performer], tier: SHIPPED.config.run.tiers.length }),
  );
  billAct(world, 0, bill);
  if (!arenas.has(bill.venue)) arenas.set(bill.venue, generateArena(SHIPPED, 'seats', 0, bookingOf(world)));
  beginAct(world, arenas.get(bill.venue));
  const player = world.players[seat];
  Object.assign(player, { motor: createMotor(), cardRandom: createRandom('cards') });
  world.players[1 - seat].motor = createMotor(30, 0, -30);
  const [view, bot] = [viewRun(world, seat), createBot('expert', 'seats')];
  const commands = [0, 1].map((index) => ({ ...createCommand(), isAway: index !== seat }));
  const events = [];
  for (let tick = 0; tick < TICKS; tick++) {
    bot.decide(view, commands[seat]);
    const cheats = tick === 0 ? [...gifts, 'headliner', 'elite', 'showtime'] : tick === 300 ? ['applause'] : ['heal'];
    // Each seat has rolls of its own from a reward, and a turn of its own to answer in.
    Object.assign(commands[seat], { cheats: cheats.map((name) => ({ name })), interactHeld: false, choice: -1 });
    step(world, commands);
    for (const { type, owner } of world.events.splice(0))
      events.push(`${type} ${owner < 0 ? 'show' : owner === seat ? 'own' : 'other'}`);
  }
  const { x, z } = world.components.Body;
  return { player: savedPartOf(player), events, crowd: world.members.Enemy.map((enemy) => x[enemy] + z[enemy]) };
}

test('the shows take in everything that can be held or billed', () => {
  const named = new Set(SHOWS.flatMap(({ performer, gifts, bill }) => [performer, ...gifts, ...Object.values(bill)]));
  const kinds = ['performers', 'weapons', 'showstoppers', 'talents', 'items', 'venues', 'headliners', 'house-rules'];
  expect(kinds.flatMap((kind) => SHIPPED[kind].list.filter(({ id }) => !named.has(id)))).toEqual([]);
});

test.each(sample(SHOWS, 9))('$performer with $weapon, against $bill.headliner @long', (show) => {
  const [first, second] = [playIn(0, show), playIn(1, show)];
  expect(first.events).toContain('enemy-hit own');
  expect(second.events.join()).toBe(first.events.join());
  expect(second).toEqual(first);
});
