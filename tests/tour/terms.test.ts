// The short show, challenges and fixed bills: as rules, in links, in saves and beside packs.
import { describe, expect, test } from 'vitest';
import { fatalReasonOf } from '../../src/app/fatal-error';
import { RunFactory } from '../../src/app/flow/run-factory';
import { describeAsSearch, readLaunchOptions } from '../../src/app/launch-options';
import { leaveOutDependants } from '../../src/content/packs/leave-out';
import { readPack } from '../../src/content/packs/pack';
import { isChallengeMet } from '../../src/save/career/challenges';
import { describeEntry } from '../../src/save/career/credit';
import { listRecordsBroken } from '../../src/save/career/house-records';
import { createProgress } from '../../src/save/career/progress';
import { describeLosses, openRun } from '../../src/save/run/open-run';
import { createPapers } from '../../src/save/run/run-record';
import { createFlatArena } from '../../src/sim/arena/arena';
import { gainXp } from '../../src/sim/rules/earnings';
import { actsOf } from '../../src/sim/rules/running-order';
import { challengeSetup, readBills } from '../../src/sim/run-terms';
import { beginAct } from '../../src/sim/run/act-change';
import { hashWorld } from '../../src/sim/snapshot';
import { packOf, reread, smallFight } from '../save/support';
import { contentWith, SHIPPED, shippedFiles } from '../support/content';
import { cheat, quietContent, stage, sum } from '../support/stage';

const TWO_ACTS = {
  'challenges/two-acts.json': JSON.stringify({
    id: 'two-acts',
    name: 'Two Acts',
    blurb: 'Backwards.',
    icon: 'moon',
    performer: 'clown',
    houseRules: ['blackout'],
    acts: [{ act: 'center-ring', headliner: 'the-full-house', houseRule: 'moon-walk' }, { act: 'opening-act' }],
    goal: { provided: [{ measure: 'ticketsHeld', atLeast: 50 }] },
  }),
};
const OWN = quietContent(TWO_ACTS);
const twoActs = { content: OWN, ...challengeSetup(OWN, 'two-acts', { seed: '1', performer: 'juggler' }) };
const entryOf = (world) => describeEntry(world, createPapers(), undefined, 1);

function winWith(world, tickets = 0) {
  cheat(world, 'tickets', tickets);
  for (cheat(world, 'next-act'); world.state.phase === 'intermission'; cheat(world, 'next-act'))
    beginAct(world, createFlatArena(30));
  world.state.cheats.wereUsed = false;
  return world;
}

describe('the short show', () => {
  test("squeezes the three Acts' programmes, and its last door opens within ten minutes", () => {
    const [full, short] = ['show', 'short'].map((mode) => actsOf(SHIPPED, { mode }));
    const seconds = sum(short.map((act) => act.headlinerAtSeconds + SHIPPED.config.run.encoreDeadlineSeconds));
    expect(seconds).toBeGreaterThan(540);
    expect(seconds).toBeLessThanOrEqual(600);
    const sharesOf = (act) =>
      [...act.schedule, ...act.showtimes.slice(0, 2), ...act.elites].map(({ atSeconds }) =>
        (atSeconds / act.headlinerAtSeconds).toFixed(6),
      );
    expect(short.map(sharesOf)).toEqual(full.map(sharesOf));
  });

  test('pays more XP, and has a weaker Headliner', () => {
    const [full, short] = ['show', 'short'].map((mode) => {
      const world = stage({ mode });
      gainXp(world, world.players[0], 100);
      cheat(world, 'headliner');
      return [world.players[0].progress.xp, world.components.Enemy.maxHealth[world.state.act.headlinerEntity]];
    });
    const [{ xpMultiplier, headlinerHealthMultiplier }] = SHIPPED.config['short-show'].cuts;
    expect(short).toEqual([Math.round(full[0] * xpMultiplier), Math.round(full[1] * headlinerHealthMultiplier)]);
  });

  test("breaks none of the full show's records, and a challenge breaks none at all", () => {
    const broken = (world) => listRecordsBroken(createProgress(), { ...entryOf(winWith(world)), boxOffice: 5 });
    expect(broken(stage({ mode: 'short' }))).toEqual(['shortBoxOffice', 'shortTier']);
    expect(broken(stage(twoActs))).toEqual([]);
  });
});

describe('a challenge', () => {
  test('plays its own Acts, bills and rules, with its own Performer', () => {
    const world = stage(twoActs);
    const [player] = world.players;
    expect([player.performer, world.acts.map(({ id }) => id)]).toEqual(['clown', ['center-ring', 'opening-act']]);
    expect([world.state.act.bill.headliner, player.build.houseRules]).toEqual([
      'the-full-house',
      ['blackout', 'moon-walk'],
    ]);
    cheat(world, 'next-act');
    beginAct(world, createFlatArena(30));
    expect(player.build.houseRules).toEqual(['blackout']);
    cheat(world, 'next-act');
    expect(world.state.phase).toBe('victory');
  });

  test('is met by a win that holds to its conditions, and by nothing less', () => {
    const lost = stage(twoActs);
    cheat(lost, 'tickets', 50);
    expect(isChallengeMet(lost)).toBe(false);
    cheat(lost, 'damage', 1e6);
    const ended = [lost, winWith(stage(twoActs), 49), winWith(stage(twoActs), 50)];
    expect(ended.map((world) => entryOf(world).isChallengeMet)).toEqual([false, false, true]);
  });
});

describe('a link', () => {
  const setupFrom = (search) => {
    const options = readLaunchOptions(search, SHIPPED);
    return new RunFactory(SHIPPED, options, {}, () => []).createLinkedRun(options.performer).world.state.setup;
  };
  const mistakesIn = (search) => {
    try {
      return readLaunchOptions(search, SHIPPED);
    } catch (error) {
      return fatalReasonOf(error).messages;
    }
  };

  test.each([
    ['?performer=clown&mode=short&usual-bills', { mode: 'short', hasUsualBills: true }],
    ['?challenge=ghost-light', { challenge: 'ghost-light', performer: 'magician', mode: 'short' }],
    [
      '?performer=clown&headliner=madame-lorgnette&house-rule=none, blackout,any',
      { bills: [{ houseRule: null }, { headliner: 'madame-lorgnette', houseRule: 'blackout' }, {}] },
    ],
  ])('%s gives a run whose own link gives it again', (search, terms) => {
    const setup = setupFrom(search);
    expect(setup).toMatchObject(terms);
    expect(setupFrom(describeAsSearch(setup, SHIPPED))).toStrictEqual(setup);
  });

  test.each([
    ['?venue=big-tpo', /There is no venue "big-tpo". Did you mean "big-top"/],
    ['?house-rule=blackout,none', /one for each of the 3 Acts/],
    ['?challenge=ghost-light&performer=clown', /has its own Performer/],
    ['?challenge=ghost-light&venue=big-top', /has its own bills/],
  ])('%s is refused with the cause', (search, message) => {
    expect(mistakesIn(search)).toEqual([expect.stringMatching(message)]);
  });

  test('that leaves everything to the draw fixes nothing', () => {
    expect(readBills(SHIPPED, { venue: 'any' })).toEqual({ mistakes: [] });
  });
});

describe('a saved run', () => {
  test('of a challenge goes on exactly, and is kept back while the challenge is gone', () => {
    const { world, record } = smallFight({ ...twoActs, ticks: 5 });
    const saved = reread(record());
    expect(hashWorld(openRun(OWN, saved).world)).toBe(hashWorld(world));
    expect(() => openRun(SHIPPED, saved)).toThrow('This run needs the challenge "Two Acts" (two-acts)');
  });

  test('goes on without a house rule that is gone, and says so', () => {
    const { record } = smallFight({ bills: [{ houseRule: 'stilt-night' }], ticks: 5 });
    const opened = openRun(contentWith({ 'house-rules/stilt-night.json': null }), reread(record()));
    expect([opened.world.state.act.bill.houseRule, opened.world.house.rules]).toEqual([null, []]);
    expect(describeLosses(opened)).toContain('the house rule "Stilt Night"');
  });
});

describe('a released pack', () => {
  test('that gives an Act its Headliner or its layout always has them', () => {
    const changed = {
      'acts/opening-act.json': { headliner: 'the-full-house' },
      'acts/center-ring.json': { layout: 'opening-act' },
    };
    expect(Object.values(readPack(packOf('Mine', { changed })).pack.changed)).toEqual([
      { headliner: 'the-full-house', headliners: [] },
      { layout: 'opening-act', venues: [] },
    ]);
  });

  test('takes with it the challenges, house rules and stand-ins that need what it takes out', () => {
    const texts = new Map(shippedFiles.map(({ path, text }) => [path, text]));
    const fields = {
      removed: ['performers/magician.json', 'enemies/sugar-tyke.json'],
      changed: { 'elites/stage-mother.json': { availability: 'disabled' } },
    };
    leaveOutDependants(texts, [readPack(packOf('Less', fields)).pack], new Set());
    const paths = [
      'challenges/ghost-light',
      'house-rules/clearance-sale',
      'challenges/shop-till-you-drop',
      'challenges/diva',
    ];
    expect(paths.map((path) => texts.has(`${path}.json`))).toEqual([false, false, false, true]);
    expect(JSON.parse(texts.get('acts/center-ring.json')).houseRules).not.toContain('clearance-sale');
    const { elites, showtimes } = JSON.parse(texts.get('acts/opening-act.json'));
    expect(JSON.stringify([...elites, ...showtimes].map(({ or }) => or))).not.toMatch(/stage-mother|sugar-tyke/);
  });
});
