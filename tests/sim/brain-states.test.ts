import { describe, expect, test } from 'vitest';
import { stepBrain } from '../../src/sim/brains/states';
import { AttackPhase, BrainState, COMPONENT_SPECS } from '../../src/sim/ecs/components';
import { attack, RULEBOOK } from '../support/rulebook';

const nameOf = (names, value) => Object.keys(names).find((name) => names[name] === value);
const [JAB, HOOK, BITE, ROAR] = ['Jab', 'Hook', 'Bite', 'Roar'].map((name) => attack({ name, dashSpeed: 0 }));
const FLEES = { belowHealthShare: 0.3, recoverSeconds: 3, healShare: 0.4, cooldownSeconds: 20 };
const UNAWARE = { seesPlayer: false, isAlert: false };
const FAR = { seesPlayer: true, isAlert: true, playerDistance: 20 };
const NEAR = { ...FAR, playerDistance: 8 };
/** Windup, active and recovery. */
const ATTACK_TICKS = 60 + 30 + 90;

/** A brain with no world: senses are set by hand, and actions are only written down. */
function fakeBrain(definition = {}, remembered = {}) {
  const done = [];
  const memory = Object.fromEntries(
    Object.entries(COMPONENT_SPECS.Brain).map(([field, { initial }]) => [field, [remembered[field] ?? initial]]),
  );
  const context = {
    definition: { phases: [{ fromHealthShare: 1, attacks: [JAB] }], ...definition },
    tuning: RULEBOOK.config.combat,
    memory,
    entity: 0,
    senses: {
      ...UNAWARE,
      playerDistance: 50,
      healthShare: 1,
      isAtGoal: false,
      hasLoot: false,
      isLevelWithPlayer: true,
    },
    actions: new Proxy(
      {},
      {
        get: (_, action) => (what) => done.push(what === undefined ? action : `${String(action)} ${what.name ?? what}`),
      },
    ),
  };
  return {
    done,
    /** Returns the state that it ends in. */
    think(ticks, senses = {}) {
      Object.assign(context.senses, senses);
      done.length = 0;
      for (let i = 0; i < ticks; i++) stepBrain(context);
      return nameOf(BrainState, memory.state[0]);
    },
    attackPhase: () => nameOf(AttackPhase, memory.attackPhase[0]),
    attacksBegun: () => done.filter((action) => action.startsWith('beginAttack')).map((action) => action.split(' ')[1]),
  };
}

function chasing(definition = {}) {
  const brain = fakeBrain(definition);
  brain.think(1, FAR);
  return brain;
}

describe('Idle and Patrol', () => {
  test('with no patrol it stands until it is alert', () => {
    const brain = fakeBrain();
    expect([brain.think(1000), new Set(brain.done)]).toEqual(['idle', new Set(['stand'])]);
    expect(brain.think(1, { isAlert: true })).toBe('chase');
  });

  function patrolling() {
    const brain = fakeBrain({}, { patrolRadius: 8 });
    expect(brain.think(120)).toBe('patrol');
    expect(brain.done.filter((action) => action === 'choosePatrolGoal')).toHaveLength(1);
    expect(brain.done.at(-1)).toBe('strollToGoal');
    return brain;
  }

  test('a guard goes back to its post though it has no round', () => {
    expect(fakeBrain({}, { isGuard: 1 }).think(120)).toBe('patrol');
  });

  test('it rests at its goal', () => expect(patrolling().think(1, { isAtGoal: true })).toBe('idle'));

  test('it breaks off when alert', () => expect(patrolling().think(1, { isAlert: true })).toBe('chase'));

  test('it gives up a goal that it cannot reach', () => {
    const brain = patrolling();
    brain.think(600);
    expect(brain.done).toContain('choosePatrolGoal');
  });
});

describe('Chase', () => {
  test.each([
    ['pursues out of range', { playerDistance: 8.1 }, 'chase'],
    ['attacks in range', NEAR, 'attack'],
    ['does not attack what it only remembers', { ...NEAR, seesPlayer: false }, 'chase'],
    ['rests once it has forgotten', UNAWARE, 'idle'],
    ['fights on at low health unless it is a coward', { healthShare: 0.01 }, 'chase'],
  ])('%s', (_name, senses, state) => {
    const brain = chasing();
    expect(brain.think(1, senses)).toBe(state);
    expect(brain.done.includes('pursue')).toBe(state === 'chase');
  });

  test.each([
    [0, 'attack'],
    [20, 'chase'],
  ])('below a ledge, an attack with a dash of %d leads to %s', (dashSpeed, state) => {
    const brain = chasing({ phases: [{ fromHealthShare: 1, attacks: [{ ...JAB, dashSpeed }] }] });
    expect(brain.think(1, { ...NEAR, isLevelWithPlayer: false })).toBe(state);
  });

  test('an attack that cannot get in range gives way to the next', () => {
    const brain = chasing({ phases: [{ fromHealthShare: 1, attacks: [JAB, { ...ROAR, range: 30 }] }] });
    expect(brain.think(179)).toBe('chase');
    brain.think(2);
    expect(brain.attacksBegun()).toEqual(['Roar']);
  });
});

describe('Attack', () => {
  test('runs windup, active and recovery to their end, whatever happens meanwhile', () => {
    const brain = chasing({ flees: FLEES });
    brain.think(1, NEAR);
    expect(brain.attacksBegun()).toEqual(['Jab']);
    const ticksIn = { windup: 0, active: 0, recovery: 0 };
    do ticksIn[brain.attackPhase()]++;
    while (brain.think(1, { ...UNAWARE, healthShare: 0.1 }) === 'attack' && brain.done.join() === 'stand');
    expect(ticksIn).toEqual({ windup: 60, active: 30, recovery: 90 });
  });

  test('a volley is active until its last beat is over', () => {
    const brain = chasing({
      phases: [{ fromHealthShare: 1, attacks: [{ ...JAB, volley: { count: 3, gapSeconds: 1 } }] }],
    });
    brain.think(60 + 30 + 120, NEAR);
    expect(brain.attackPhase()).toBe('active');
    brain.think(1);
    expect(brain.attackPhase()).toBe('recovery');
  });

  test('dashes only while it is active', () => {
    const brain = chasing({ phases: [{ fromHealthShare: 1, attacks: [{ ...JAB, dashSpeed: 20 }] }] });
    brain.think(1, NEAR);
    brain.think(ATTACK_TICKS - 1);
    expect([brain.done.indexOf('dash Jab'), brain.done.lastIndexOf('dash Jab')]).toEqual([59, 88]);
  });

  test.each([
    [{ playerDistance: 10 }, 'attack'],
    [{ playerDistance: 10.1 }, 'chase'],
    [{ seesPlayer: false }, 'chase'],
    [{ healthShare: 0.3 }, 'flee'],
  ])('with a range of 8, %j afterwards leads to %s', (senses, state) => {
    const brain = chasing({ flees: FLEES });
    brain.think(1, NEAR);
    expect(brain.think(ATTACK_TICKS, senses)).toBe(state);
  });
});

describe('phases', () => {
  const phases = [
    { fromHealthShare: 1, attacks: [JAB, HOOK] },
    { fromHealthShare: 0.6, attacks: [BITE, JAB, ROAR] },
    { fromHealthShare: 0.2, attacks: [ROAR] },
  ];

  test('each cycles its own list from the top, and none comes back', () => {
    const brain = chasing({ phases });
    const attacksAt = (healthShare, count) =>
      brain.think(count * ATTACK_TICKS, { ...NEAR, healthShare }) && brain.attacksBegun();
    expect(attacksAt(0.61, 3)).toEqual(['Jab', 'Hook', 'Jab']);
    expect(attacksAt(0.6, 4)).toEqual(['Bite', 'Jab', 'Roar', 'Bite']);
    expect(attacksAt(1, 2)).toEqual(['Jab', 'Roar']);
    expect(attacksAt(0.2, 2)).toEqual(['Roar', 'Roar']);
  });

  test('one with an opening poses for that long, between two attacks, before it fights', () => {
    const brain = chasing({ phases: [phases[0], { ...phases[1], opening: { seconds: 2 } }] });
    brain.think(1, NEAR);
    brain.think(ATTACK_TICKS - 1, { healthShare: 0.5 });
    expect(brain.attackPhase()).toBe('recovery');
    brain.think(120);
    expect([brain.attackPhase(), brain.attacksBegun()]).toEqual(['opening', []]);
    brain.think(1);
    expect(brain.attacksBegun()).toEqual(['Bite']);
  });

  test("the first one's opening is an entrance, made at any distance and only once", () => {
    const brain = chasing({ phases: [{ ...phases[0], opening: { seconds: 2 } }] });
    expect([brain.think(120), brain.attackPhase()]).toEqual(['attack', 'opening']);
    expect([brain.think(600), brain.attackPhase()]).toEqual(['chase', 'none']);
  });

  test('a big blow skips one', () => {
    const brain = chasing({ phases });
    brain.think(1, { ...NEAR, healthShare: 0.1 });
    expect(brain.attacksBegun()).toEqual(['Roar']);
  });
});

describe('a coward', () => {
  function fleeing() {
    const brain = chasing({ flees: FLEES });
    expect(brain.think(1, { healthShare: 0.31 })).toBe('chase');
    expect(brain.think(1, { healthShare: 0.3 })).toBe('flee');
    return brain;
  }

  test('runs while it is seen, even past the Performer', () => {
    const brain = fleeing();
    expect([brain.think(120, NEAR), new Set(brain.done)]).toEqual(['flee', new Set(['runAway'])]);
  });

  test('recovers out of sight, ignoring the Performer meanwhile, and cannot flee again for a while', () => {
    const brain = fleeing();
    expect(brain.think(1, { seesPlayer: false })).toBe('recover');
    expect([brain.think(179, NEAR), new Set(brain.done)]).toEqual(['recover', new Set(['stand'])]);
    expect([brain.think(1), brain.done]).toEqual(['idle', ['stand', 'heal 0.4']]);
    expect(brain.think(20 * 60 - 1, FAR)).toBe('chase');
    expect(brain.done).not.toContain('runAway');
    expect(brain.think(1)).toBe('flee');
  });

  test('with loot runs at full health, and gets away instead of healing', () => {
    const brain = chasing({ flees: FLEES });
    expect(brain.think(1, { hasLoot: true })).toBe('flee');
    expect(brain.think(1, { seesPlayer: false })).toBe('recover');
    brain.think(180);
    expect(brain.done.filter((action) => action !== 'stand')).toEqual(['getAway']);
  });

  test('that cannot get out of sight does not heal, and turns to fight', () => {
    const brain = fleeing();
    brain.think(15 * 60, NEAR);
    expect(brain.done).not.toContain('heal 0.4');
    expect(brain.attacksBegun().length).toBeGreaterThan(1);
  });
});
