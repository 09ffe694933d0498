import { describe, expect, test } from 'vitest';
import { addAffix, affixesOf, spawnElite } from '../../src/sim/brains/elites';
import { postGuard } from '../../src/sim/brains/guards';
import { AttackPhase, BrainState, PickupKind } from '../../src/sim/ecs/components';
import { startRun } from '../../src/sim/headless';
import { stun } from '../../src/sim/rules/ailments';
import { vulnerabilityOf } from '../../src/sim/rules/enemies';
import { hashWorld, restoreWorld, takeSnapshot } from '../../src/sim/snapshot';
import { SHIPPED } from '../support/content';
import { attack, brainWith, distanceTo, kill, placeOf, ring, rulebookWith, set, valuesOf } from '../support/rulebook';
import { dummy, only, play, playSeconds, playWhile, put, setupOf, sum, teleport } from '../support/stage';
import { throughJson } from '../support/through-json';

const content = rulebookWith({
  'config/foes.json': set({ punishMultiplier: 1.5, shieldedDamageShare: 0.25, lootInterestShare: 0.5, guardRange: 9 }),
  'enemies/superfan.json': set({
    touchDamage: 0,
    brain: brainWith(
      attack({
        range: 12,
        hitbox: { shape: 'circle', radius: 12, holeRadius: 2 },
        height: 0.8,
        activeSeconds: 1,
        travel: { way: 'outward', thickness: 1 },
      }),
    ),
  }),
  'enemies/paparazzo.json': set({
    brain: brainWith(
      attack({
        range: 12,
        origin: 'target',
        leadSeconds: 1,
        hitbox: { shape: 'circle', radius: 1 },
        copies: { count: 3, apart: 4 },
        volley: { count: 2, gapSeconds: 0.5, advance: 5 },
        recoverySeconds: 8,
        lingerSeconds: 3,
      }),
    ),
  }),
});
const kindsIn = (world) =>
  world.members.Enemy.map((enemy) => content.bestiary.list[world.components.Enemy.kind[enemy]].id);
const untilMarked = (world, command = {}) => playWhile(world, () => world.members.Mark.length === 0, command);

describe('the catalog', () => {
  const castOf = ({ schedule, guards }) =>
    new Set([...schedule.flatMap(({ mix }) => mix), ...guards].map(({ enemy }) => enemy));
  const casts = SHIPPED.config.run.acts.map((id) => castOf(SHIPPED.acts.get(id)));

  test('every kind comes on in some Act, and each Act brings on at least two new ones', () => {
    const newcomers = casts.map((cast, index) =>
      [...cast].filter((id) => casts.slice(0, index).every((earlier) => !earlier.has(id))),
    );
    expect(new Set(newcomers.flat())).toEqual(new Set(SHIPPED.enemies.list.map(({ id }) => id)));
    expect(Math.min(...newcomers.map(({ length }) => length))).toBeGreaterThanOrEqual(2);
  });

  test.each(['model', 'icon', 'voice'])('no two share a %s', (field) => {
    const values = SHIPPED.bestiary.list.flatMap((enemy) => enemy[field] ?? []);
    expect(new Set(values).size).toBe(SHIPPED.bestiary.list.length);
  });
});

describe('blows', () => {
  test.each([
    ['reaches a Performer 7 u out halfway through', 7, -1, [88]],
    ['spares its hole', 1.5, -1, []],
    ['passes under a jump', 7, 70, []],
    ['catches a jump that came too soon', 7, 30, [88]],
  ])('a low wave %s', (_, distance, jumpTick, hurtTicks) => {
    const world = ring({ content });
    teleport(world, 0, distance);
    dummy(world, 0, 0, 'superfan');
    untilMarked(world);
    const ticks = Array.from({ length: 130 }, (_tick, index) => index + 1);
    const isHurt = (tick) =>
      only(play(world, 1, { jumpPressed: tick === jumpTick, jumpHeld: true }), 'player-hurt').length > 0;
    expect(ticks.filter(isHurt).map((tick) => (Math.abs(tick - 88) <= 2 ? 88 : tick))).toEqual(hurtTicks);
  });

  function pelted() {
    const world = ring({ content });
    teleport(world, 0, 8);
    const attacker = dummy(world, 0, 0, 'paparazzo');
    untilMarked(world);
    return { world, attacker };
  }

  test('copies lie side by side, and each beat of a volley further on', () => {
    const { world } = pelted();
    playSeconds(world, 0.6);
    const places = world.members.Mark.map((mark) => placeOf(world, mark)).map(
      ({ x, z }) => `${Math.round(x)},${Math.round(z)}`,
    );
    expect(new Set(places)).toEqual(new Set(['-4,8', '0,8', '4,8', '-4,13', '0,13', '4,13']));
  });

  test('what lingers hurts while its attacker rests, and once for all its marks', () => {
    const { world, attacker } = pelted();
    teleport(world, 20, 8);
    playSeconds(world, 3);
    expect(world.components.Brain.attackPhase[attacker]).toBe(AttackPhase.recovery);
    const hitsAt = ([x, z]) => (teleport(world, x, z), only(play(world, 5), 'player-hurt').length);
    expect(
      [
        [2, 8],
        [4, 8],
        [0, 13],
      ].map(hitsAt),
    ).toEqual([0, 1, 0]);
  });

  test('a leading aim lands where a runner will be', () => {
    const world = ring({ content });
    playSeconds(world, 0.5, { moveZ: 127 });
    dummy(world, 0, 0, 'paparazzo');
    untilMarked(world, { moveZ: 127 });
    expect(placeOf(world, world.members.Mark[0]).z - world.players[0].motor.z).toBeCloseTo(9, 0);
  });

  test('the pause after an attack is open to punishment, and a stun breaks the attack off', () => {
    const { world, attacker } = pelted();
    expect(vulnerabilityOf(world, attacker)).toBe(1);
    stun(world, attacker, 120);
    expect(only(play(world, 118), 'attack-windup')).toEqual([]);
    expect([world.members.Mark, vulnerabilityOf(world, attacker)]).toEqual([[], 1.5]);
    expect(only(play(world, 20), 'attack-windup')).toHaveLength(1);
  });
});

describe('specialists', () => {
  test('a family comes apart', () => {
    const world = ring({ content });
    const { splits } = content.enemies.get('family-ticket');
    kill(world, put(world, 'family-ticket', 0, 20));
    play(world, 1);
    expect(kindsIn(world)).toEqual(Array(splits.count).fill(splits.enemy));
  });

  test('a critic shields those near it while it lives, but no other critic', () => {
    const world = ring({ content });
    const [critic, rival] = [40, 42].map((z) => dummy(world, 0, z, 'critic'));
    const [near, far] = [36, 25].map((z) => dummy(world, 0, z));
    const vulnerabilities = () => (play(world, 12), [near, far, rival].map((enemy) => vulnerabilityOf(world, enemy)));
    expect(vulnerabilities()).toEqual([0.25, 1, 1]);
    for (const enemy of [critic, rival]) kill(world, enemy);
    expect(vulnerabilities()[0]).toBe(1);
  });

  test.each([
    ['reaches the Performer', () => {}, 1],
    ['is killed', kill, 2],
  ])('a popcorn fiend that %s goes off once, and takes its neighbours with it', (_, interfere, kills) => {
    const world = ring({ content });
    const fiend = dummy(world, 0, 3, 'popcorn-fiend');
    for (const z of [5, 12]) dummy(world, 0, z);
    interfere(world, fiend);
    expect(only(playSeconds(world, 4), 'player-hurt')).toHaveLength(1);
    expect([kindsIn(world), world.players[0].tally.kills]).toEqual([['spectator'], kills]);
  });

  test('a floater stays up until it has attacked, and then comes within reach', () => {
    const world = ring({ content, isInvulnerable: true });
    const floater = put(world, 'freeloader', 0, 30);
    untilMarked(world);
    expect(placeOf(world, floater).y).toBeCloseTo(content.enemies.get('freeloader').brain.hoverHeight);
    playWhile(world, () => world.components.Brain.attackPhase[floater] !== AttackPhase.recovery);
    playSeconds(world, 1);
    expect(placeOf(world, floater).y).toBe(0);
  });

  function robbed() {
    const world = ring({ content });
    world.players[0].progress.tickets = 100;
    const thief = put(world, 'pickpocket', 0, 12);
    playWhile(world, () => world.components.Brain.state[thief] !== BrainState.flee);
    return { world, thief, loot: 100 - world.players[0].progress.tickets };
  }

  test('a thief that is caught pays back with interest', () => {
    const { world, thief, loot } = robbed();
    kill(world, thief);
    expect(loot).toBeGreaterThan(0);
    expect(sum(valuesOf(world, PickupKind.ticket))).toBe(
      Math.round(loot * 1.5) + content.enemies.get('pickpocket').drops.tickets,
    );
  });

  test('a thief takes nothing from a Performer who is untouchable', () => {
    const world = ring({ content });
    world.players[0].progress.tickets = 100;
    world.players[0].guardedUntilTick = 1e6;
    put(world, 'pickpocket', 0, 6);
    expect(only(playSeconds(world, 5), 'attack-landed')).not.toEqual([]);
    expect(world.players[0].progress.tickets).toBe(100);
  });

  test('a thief that is let go gets away with it', () => {
    const { world, loot } = robbed();
    expect(only(playSeconds(world, 25), 'thief-escaped')).toMatchObject([{ tickets: loot }]);
    expect([kindsIn(world), world.players[0].progress.tickets, world.players[0].tally.kills]).toEqual([
      [],
      100 - loot,
      0,
    ]);
  });

  test('a guard walks its round, fights only near its post, and goes back', () => {
    const world = ring({ content, isInvulnerable: true });
    const post = { x: 0, z: 20 };
    const guard = postGuard(world, 'usher', post.x, post.z, 4);
    const sides = new Set();
    const calm = playSeconds(world, 25, {}, () =>
      sides.add(`${placeOf(world, guard).x > 1},${placeOf(world, guard).z > 21}`),
    );
    expect([only(calm, 'attack-windup'), sides.size]).toEqual([[], 4]);
    teleport(world, 0, 9);
    expect(only(playSeconds(world, 5), 'attack-windup').length).toBeGreaterThan(0);
    teleport(world, 0, -55);
    playSeconds(world, 20);
    expect(distanceTo(world, guard, post)).toBeLessThan(5);
  });

  test('an Act posts guards round each reward that it says', () => {
    const world = startRun(SHIPPED, setupOf());
    const { Brain } = world.components;
    const [{ reward, count }] = SHIPPED.acts.get(SHIPPED.config.run.acts[0]).guards;
    const spots = world.terrain.arena.rewardSpots.filter((spot) => spot.reward === reward);
    const guardsAt = (spot) =>
      world.members.Brain.filter(
        (guard) => Math.hypot(Brain.postX[guard] - spot.x, Brain.postZ[guard] - spot.z) < 0.01,
      );
    expect(spots.length).toBeGreaterThan(0);
    expect(spots.map((spot) => guardsAt(spot).length)).toEqual(spots.map(() => count));
  });
});

describe('elites', () => {
  test('come on time, with as many different affixes as the Act says, and leave a chest', () => {
    const billed = rulebookWith({
      'acts/opening-act.json': set({ elites: [{ atSeconds: 2, elite: 'bouncer', affixCount: 3 }] }),
    });
    const world = ring({ content: billed, isInvulnerable: true });
    const [arrival, ...others] = only(playSeconds(world, 5), 'elite-arrived');
    expect([arrival.tick, others, new Set(affixesOf(world, arrival.entity)).size]).toEqual([120, [], 3]);
    kill(world, arrival.entity);
    expect(world.members.Interactable).toHaveLength(1);
  });

  test.each(SHIPPED.elites.list)('$id drops a chest', ({ drops }) => {
    expect(SHIPPED.rewards.get(drops.reward).payout).toMatchObject({ type: 'item', price: 0 });
  });

  function fightWith(affix?) {
    const world = ring({ content, isInvulnerable: true });
    const elite = spawnElite(world, 0, 30, 'bouncer', 0);
    const bystander = dummy(world, 3, 30);
    if (affix) addAffix(world, elite, affix);
    world.components.Enemy.health[elite] /= 2;
    const events = playSeconds(world, 1.5);
    const shield = vulnerabilityOf(world, bystander);
    events.push(...playSeconds(world, 9));
    const { health, maxHealth } = world.components.Enemy;
    const healthShare = health[elite] / maxHealth[elite];
    kill(world, elite);
    events.push(...playSeconds(world, 3, { choice: 0 }));
    return { shield, healthShare, landings: only(events, 'attack-landed').map(({ tick }) => tick) };
  }

  test.each(content.affixes.list)('the affix $id changes the fight', ({ id }) => {
    expect(fightWith(id)).not.toEqual(fightWith());
  });

  test('a fight with every kind in it plays on alike from a snapshot', () => {
    const world = ring({ content: SHIPPED, weapons: ['cannon'], isInvulnerable: true });
    SHIPPED.enemies.list.forEach(({ id }, index) => put(world, id, 14 * Math.sin(index), 14 * Math.cos(index)));
    SHIPPED.elites.list.forEach(({ id }, index) => spawnElite(world, 8 * index, 20, id, 3));
    playSeconds(world, 3);
    const copy = restoreWorld(world.content, throughJson(takeSnapshot(world)));
    expect(world.members.Mark.length).toBeGreaterThan(2);
    for (const each of [world, copy]) playSeconds(each, 8);
    expect(hashWorld(copy)).toBe(hashWorld(world));
  });
});

describe('taking turns', () => {
  function besieged(id, count) {
    const world = ring({ content: SHIPPED, isInvulnerable: true });
    const enemies = Array.from({ length: count }, (_, at) => put(world, id, 10 * Math.sin(at), 10 * Math.cos(at)));
    return { world, enemies };
  }

  test.each([
    ['heckler', 1],
    ['freeloader', 3],
  ])('a dozen of the %s keep to the limit on marks, and take turns', (id, marksEach) => {
    const { world, enemies } = besieged(id, 12);
    const attackers = new Set();
    let most = 0;
    play(world, 60 * 8, {}, () => {
      most = Math.max(most, world.members.Mark.length);
      for (const mark of world.members.Mark) attackers.add(world.components.Mark.ownerEntity[mark]);
    });
    expect(most).toBeGreaterThanOrEqual(SHIPPED.config.foes.waitsAtMarks);
    expect(most).toBeLessThan(SHIPPED.config.foes.waitsAtMarks + marksEach);
    expect(enemies.filter((enemy) => attackers.has(enemy)).length).toBeGreaterThanOrEqual(6);
  });

  test('an elite does not wait', () => {
    const { world } = besieged('heckler', 12);
    untilMarked(world);
    const elite = put(world, 'bouncer', 0, 12);
    play(world, 2);
    expect(world.members.Mark.length).toBeGreaterThan(SHIPPED.config.foes.waitsAtMarks);
    expect(world.components.Brain.attackPhase[elite]).toBe(AttackPhase.windup);
  });
});
