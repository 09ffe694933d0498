import { describe, expect, test } from 'vitest';
import { chooseDoor } from '../../src/bots/house-sense';
import { createFlatArena } from '../../src/sim/arena/arena';
import { createWorld } from '../../src/sim/create-world';
import { viewRun } from '../../src/sim/read';
import { drawBills, drawProgrammes, listBills, listDoorBills } from '../../src/sim/rules/bill';
import { beginAct } from '../../src/sim/run/act-change';
import { createRunState } from '../../src/sim/state/run';
import { SHIPPED, shippedText } from '../support/content';
import { placeOf } from '../support/rulebook';
import { cheat, play, playWhile, quietContent, raise, setupOf, stage, teleport } from '../support/stage';

const VENUES = ['big-top', 'field', 'hall', 'pier'];
const HEADLINERS = ['baron-box-office', 'madame-lorgnette', 'the-full-house'];
const RULES = ['blackout', 'moon-walk', 'stilt-night', 'fire-walk'];
const SEEDS = Array.from({ length: 60 }, (_, seed) => `${seed}`);

const pools = (act) => Object.assign(act, { venues: VENUES, headliners: HEADLINERS, houseRules: RULES });
const TOUR = quietContent({
  ...Object.fromEntries(
    VENUES.slice(1).map((id) => [
      `venues/${id}.json`,
      shippedText('venues/big-top.json').replace('"big-top"', `"${id}"`),
    ]),
  ),
  ...Object.fromEntries(SHIPPED.config.run.acts.map((id) => [`acts/${id}.json`, pools])),
});
const actsIn = (content) => content.config.run.acts.map((id) => content.acts.get(id));
const drawn = (terms) => setupOf({ hasUsualBills: false, ...terms });
const tourOf = (terms, content = TOUR) => ({ content, acts: actsIn(content), state: createRunState(drawn(terms)) });
const distinct = (list, part) => new Set(list.map((each) => each[part]));

function openDoors(options = {}) {
  const world = stage({ content: TOUR, hasUsualBills: false, isInvulnerable: true, ...options });
  cheat(world, 'defeat-headliner');
  playWhile(world, () => world.state.phase !== 'playing', { choice: 0 });
  cheat(world, 'encore');
  return world;
}

describe('the draw', () => {
  test('gives three bills that differ in every part, and no venue or rule twice in a run', () => {
    for (const seed of SEEDS) {
      const [first] = drawBills(tourOf({ seed }), 0, []);
      const bills = drawBills(tourOf({ seed }), 1, [first]);
      expect(distinct(bills, 'headliner').size).toBe(3);
      expect(distinct([first, ...bills], 'venue').size).toBe(4);
      expect(distinct([first, ...bills], 'houseRule').size).toBe(4);
    }
  });

  test('reaches everything in the pools', () => {
    const firsts = SEEDS.map((seed) => drawBills(tourOf({ seed }), 0, [])[0]);
    expect(['venue', 'headliner', 'houseRule'].map((part) => distinct(firsts, part))).toEqual(
      [VENUES, HEADLINERS, RULES].map((pool) => new Set(pool)),
    );
  });

  test('opens a first run in the Big Top, under the usual Headliner, and draws its later Acts', () => {
    for (const seed of SEEDS) {
      const tour = tourOf({ seed, pool: 'starting' }, SHIPPED);
      expect(drawBills(tour, 0, [])).toEqual([{ venue: 'big-top', headliner: 'baron-box-office', houseRule: null }]);
      expect(drawBills(tour, 1, [])).toHaveLength(3);
    }
  });

  test('leaves alone what the setup fixes, and offers one door when that is everything', () => {
    const fixed = { venue: 'pier', headliner: 'the-full-house', houseRule: null };
    const tour = tourOf({ bills: [{}, { venue: 'pier' }, fixed] });
    expect(drawBills(tour, 1, []).map(({ venue }) => venue)).toEqual(['pier', 'pier', 'pier']);
    expect(drawBills(tour, 2, [])).toEqual([fixed]);
  });

  test('varies Showtimes and elites, and keeps their times', () => {
    const acts = actsIn(SHIPPED);
    const finales = SEEDS.map((seed) => drawProgrammes(acts, drawn({ seed }))[2]);
    for (const list of ['showtimes', 'elites']) {
      expect(new Set(finales.map((act) => JSON.stringify(act[list]))).size).toBeGreaterThan(3);
      for (const act of finales) expect(distinct(act[list], 'atSeconds')).toEqual(distinct(acts[2][list], 'atSeconds'));
    }
  });

  test('takes nothing from the streams of play', () => {
    const [usual, other] = [setupOf(), drawn({})].map((setup) => createWorld(TOUR, setup).state.random);
    expect(other).toEqual(usual);
  });
});

describe('the doors', () => {
  test.each([0, 1, 2])('door %i leads to the bill on its poster', (index) => {
    const world = openDoors();
    const { bill: first, doors } = world.state.act;
    const bill = listDoorBills(world)[index];
    const { x, z } = placeOf(world, doors[index]);
    teleport(world, x, z);
    playWhile(world, () => world.state.phase !== 'intermission', { interactHeld: true, choice: 0 });
    beginAct(world, createFlatArena(60));
    expect(listBills(world)).toEqual([
      { act: 1, ...first },
      { act: 2, ...bill },
    ]);
    expect(world.players[0].build.houseRules).toEqual([bill.houseRule]);
    cheat(world, 'headliner');
    expect(TOUR.bestiary.list[world.components.Enemy.kind[world.state.act.headlinerEntity]].id).toBe(bill.headliner);
  });

  test('stand in a straight row, evenly apart', () => {
    const world = openDoors();
    const [a, b, c] = world.state.act.doors.map((door) => placeOf(world, door));
    const apart = (p, q) => Math.hypot(p.x - q.x, p.z - q.z);
    const spacing = 2 * TOUR.rewards.get('stage-door').radius + TOUR.config.run.doorGap;
    expect([apart(a, b), apart(b, c), apart(a, c) / 2]).toEqual(Array(3).fill(expect.closeTo(spacing, 3)));
  });

  test('all stand on reachable ground where no row fits', () => {
    const arena = createFlatArena(60);
    for (const wall of [
      [-60, 5, 60, 60],
      [-60, -60, 60, -5],
      [5, -60, 60, 60],
      [-60, -60, -5, 60],
    ])
      raise(arena, wall, 8);
    const world = openDoors({ arena });
    expect(world.state.act.doors.map((door) => placeOf(world, door).y)).toEqual([0, 0, 0]);
  });

  test('next-act takes the first, and the last Act has one', () => {
    const world = stage({ content: TOUR, hasUsualBills: false, isInvulnerable: true });
    for (let act = 1; act < 3; act++) {
      const [first] = listDoorBills(world);
      cheat(world, 'next-act');
      expect(world.state.act.bill).toEqual(first);
      beginAct(world, createFlatArena(60));
    }
    cheat(world, 'encore');
    cheat(world, 'defeat-headliner');
    play(world, 1, { choice: 0 });
    expect(world.state.act.doors).toHaveLength(1);
  });

  test('a bot does not always take the same one', () => {
    const world = openDoors({ weapons: ['cannon'] });
    const taken = SEEDS.map((seed) => {
      world.state.setup.seed = seed;
      return chooseDoor(viewRun(world));
    });
    expect(new Set(taken)).toEqual(new Set(world.state.act.doors));
  });
});
