import { Color } from 'three';
import { describe, expect, it } from 'vitest';
import { Catalog } from '../../src/content/catalog';
import { landingTickOf, markHurts } from '../../src/sim/brains/hitbox';
import { MarkTravel, PickupKind } from '../../src/sim/ecs/components';
import { burn, slow, stun } from '../../src/sim/rules/ailments';
import { reindex } from '../../src/sim/rules/bodies';
import { setBuild } from '../../src/sim/rules/build';
import { dropPickup } from '../../src/sim/rules/drops';
import { spawnEnemy } from '../../src/sim/rules/spawn';
import { hashWorld } from '../../src/sim/snapshot';
import { createHeldWeapon } from '../../src/sim/state/build';
import { FIRST_GLYPH_CELL, SPRITE_CELLS } from '../../src/view/effects/atlas/atlas';
import { BAR } from '../../src/view/effects/batches/overlay';
import { CAPS, MISSILE_MESH_CAPS } from '../../src/view/effects/pools/caps';
import { AttackBand } from '../../src/view/effects/presenters/attack-band';
import { lookAtLevel } from '../../src/view/effects/weapon-looks';
import { contentWithArms, DELIVERIES } from '../support/arms';
import { retuned } from '../support/rulebook';
import { dummy, only, play, put, QUIET, stage } from '../support/stage';
import { costOf, rowsOf, watch } from './rig';
import { IS_LONG } from '../support/long';

const WEAPONS = QUIET.weapons.list.map(({ id }) => id);
const cheats = (...names) => ({ cheats: names.map((name) => ({ name })) });
const topLevel = (weapons) => ({ cheats: weapons.map((name) => ({ name, amount: 8 })) });
const digits = (effects) => rowsOf(effects.overlay.batch).filter(({ aAnchor }) => aAnchor[3] >= FIRST_GLYPH_CELL);
const badges = (effects, cell) => rowsOf(effects.overlay.batch).filter(({ aAnchor }) => aAnchor[3] === cell);

function throng(world, count, fields = {}) {
  const kind = world.content.bestiary.indexOf('spectator');
  for (let i = 0; i < count; i++) {
    const reach = Math.sqrt(9 + 0.4 * i);
    const enemy = spawnEnemy(world, kind, reach * Math.sin(2.4 * i), reach * Math.cos(2.4 * i));
    for (const [field, value] of Object.entries({ gait: 1, ...fields })) world.components.Enemy[field][enemy] = value;
  }
  reindex(world);
  return world;
}

describe('500 deaths in one tick', () => {
  const content = retuned(QUIET, { pickups: { maxGems: 600, mergeFromCount: 600 } });
  const world = throng(stage({ content, isInvulnerable: true }), 500);
  const { effects, run } = watch(world);
  const places = world.members.Enemy.map((enemy) => [world.components.Body.x[enemy], world.components.Body.z[enemy]]);
  const events = run(1, cheats('kill-all'));
  const sprites = rowsOf(effects.sprites.batch);
  const gems = effects.pickups.count;
  run(1, cheats('damage'));

  it('share the confetti out evenly, and show every gem', () => {
    expect(only(events, 'enemy-killed')).toHaveLength(500);
    const popped = ([x, z]) => sprites.some(({ aStart }) => Math.hypot(aStart[0] - x, aStart[2] - z) < 0.3);
    expect(places.slice(0, 100).filter(popped).length).toBeGreaterThan(90);
    expect(places.slice(-100).filter(popped).length).toBeGreaterThan(90);
    expect(gems).toBeGreaterThanOrEqual(500);
  });

  it("leave room for the player's hurt", () => {
    expect(sprites.length).toBeLessThanOrEqual(CAPS.sprites * 0.75);
    expect(effects.sprites.batch.count).toBeGreaterThan(sprites.length);
  });
});

describe('each weapon', () => {
  const signatureOf = (weapon) => {
    const world = stage({ isInvulnerable: true });
    dummy(world, 0, Math.min(10, QUIET.arms.get(weapon).targeting.range));
    const { effects, run } = watch(world, { showDamageNumbers: false });
    const seen = new Set<string>();
    run(1, cheats(weapon));
    run(70, { moveZ: 40 }, () => {
      effects.missileMeshes.listBatches().forEach((batch, index) => batch.count > 0 && seen.add(`model ${index}`));
      for (const { aEndColour } of rowsOf(effects.sprites.batch)) seen.add(`sprite ${aEndColour[3]}`);
      for (const { aShape } of rowsOf(effects.strokes.batch)) seen.add(`stroke ${aShape[2]}`);
    });
    return [...seen].sort().join();
  };

  it.runIf(IS_LONG)('@long draws something that no other does', () => {
    const arms = [...WEAPONS, ...QUIET.showstoppers.list.map(({ id }) => id)];
    const signatures = arms.map(signatureOf);
    expect(signatures).not.toContain('');
    expect(new Set(signatures).size).toBe(arms.length);
  });

  it.each(QUIET.weapons.list)('$id looks different at its top level', (weapon) => {
    const look = QUIET['weapon-looks'].get(weapon.look);
    const partsAt = (level) => ({ ...lookAtLevel(look, level), growth: 0 });
    expect(partsAt(8)).not.toEqual(partsAt(1));
  });

  it('works with any look', () => {
    const arms = Object.entries(DELIVERIES).map(([type, delivery]) => [`any-${type}`, { range: 5, delivery }]);
    const content = contentWithArms(Object.fromEntries(arms));
    const looks = content['weapon-looks'].list;
    // The looks that have every optional part, and the one that has the fewest.
    const tried = ['swing', 'patch', 'link', 'companion'].map((part) => looks.find((look) => look[part]));
    for (const { id } of [...tried, looks.find((look) => !look.swing && !look.patch && !look.link)]) {
      const dressed = new Catalog(content.arms.list.map((arm) => ({ ...arm, look: id })));
      const world = throng(stage({ content: { ...content, arms: dressed }, isInvulnerable: true }), 20, {
        health: 1e6,
      });
      const { effects, run } = watch(world, { showDamageNumbers: false });
      for (const [weapon] of arms) {
        setBuild(world, world.players[0], { ...world.players[0].build, weapons: [createHeldWeapon(weapon)] });
        run(20);
        for (const batch of effects.batches)
          expect(batch.values.subarray(0, batch.count * batch.stride).every(Number.isFinite)).toBe(true);
      }
      expect(effects.sprites.batch.count).toBeGreaterThan(0);
    }
  });
});

it('draws a patch at its true radius for exactly as long as it hurts, however long a card waits', () => {
  const content = contentWithArms({ puddle: { intervalSeconds: 9, delivery: DELIVERIES.patch, look: 'whip' } });
  const world = stage({ content, weapons: ['puddle'] });
  dummy(world, 0, 6);
  const { effects, run, draw } = watch(world);
  const radii = () => rowsOf(effects.patches.batch).map(({ aCentre }) => aCentre[3]);
  run(60);
  world.state.phase = 'level-up';
  for (let frame = 0; frame < 200; frame++) draw();
  world.state.phase = 'playing';
  run(59);
  expect(radii()).toEqual([DELIVERIES.patch.radius, DELIVERIES.patch.radius]);
  run(1);
  expect(radii()).toEqual([]);
});

it('shows each ailment by a sign of its own, and no more of them in a crowd of thousands', () => {
  const signsOf = (count, afflict) => {
    const world = throng(stage({ isInvulnerable: true }), count, { speed: 0, health: 1e6 });
    for (const enemy of world.members.Enemy) afflict(world, enemy);
    const { effects, run } = watch(world);
    run(25);
    return rowsOf(effects.sprites.batch).map(({ aEndColour }) => aEndColour[3]);
  };
  const alight = (world, enemy) => burn(world, enemy, 1, 600, { owner: world.players[0], billed: 0 });
  expect(new Set(signsOf(9, alight))).toEqual(new Set([SPRITE_CELLS.flame]));
  expect(new Set(signsOf(9, (world, enemy) => slow(world, enemy, 0.5, 600)))).toEqual(new Set([SPRITE_CELLS.drop]));
  expect(new Set(signsOf(9, (world, enemy) => stun(world, enemy, 600)))).toEqual(new Set([SPRITE_CELLS.star]));
  expect(signsOf(3000, alight).length).toBeLessThan(600);
});

describe('the worst crush', () => {
  const crush = () => {
    const world = throng(stage({ isInvulnerable: true }), 1500, { health: 1e6, maxHealth: 1e6 });
    for (let i = 0; i < 12; i++) put(world, 'heckler', i - 6, 9, { health: 1e6, maxHealth: 2e6 });
    return world;
  };
  const arm = topLevel(WEAPONS.slice(0, 4));

  it("stays in budget, fades the player's effects, and leaves the run as it would have been", () => {
    const world = crush();
    const { layer, effects, run } = watch(world);
    run(1, arm);
    run(150, {}, () => {
      const { drawCalls, triangles } = costOf(layer);
      expect(drawCalls).toBeLessThanOrEqual(15);
      expect(triangles).toBeLessThan(MISSILE_MESH_CAPS.triangles + 35_000);
    });
    expect(effects.context.ownOpacity).toBeLessThan(0.8);
    expect(effects.context.ownOpacity).toBeGreaterThanOrEqual(QUIET.config.feel.restraint.faintestShare);
    const unwatched = crush();
    play(unwatched, 1, arm);
    play(unwatched, 150);
    expect(hashWorld(world)).toBe(hashWorld(unwatched));
  });

  it('is forgotten at a reset', () => {
    const { layer, run } = watch(crush());
    run(20, arm);
    expect(costOf(layer).drawCalls).toBeGreaterThan(3);
    layer.reset();
    expect(costOf(layer).drawCalls).toBe(0);
  });

  it('leaves no shot, hoop or mark hanging over the end of the run', () => {
    const { effects, run } = watch(crush());
    const hanging = () =>
      [...effects.missileMeshes.listBatches(), effects.flames.batch, effects.dangerMarks.batch].filter(
        ({ count }) => count > 0,
      );
    run(40, arm);
    expect(hanging().length).toBeGreaterThan(1);
    run(1, { cheats: [{ name: 'damage', amount: 1e6 }] });
    expect(hanging()).toHaveLength(0);
  });

  it('holds still while play is paused', () => {
    const { effects, frame, run, draw } = watch(crush());
    run(1, arm);
    run(40);
    frame.playDeltaSeconds = 0;
    const picture = (frames) => {
      for (let i = 0; i < frames; i++) draw();
      return effects.batches.map(rowsOf);
    };
    expect(picture(30)).toEqual(picture(2));
  });
});

describe('a danger mark', () => {
  const attacked = (enemy, settings = {}) => {
    const world = stage({ isInvulnerable: true });
    const attacker = put(world, enemy, 3, 6);
    const rig = watch(world, settings);
    while (world.members.Mark.length === 0) rig.run(1);
    return { ...rig, world, attacker, mark: world.members.Mark[0] };
  };

  it.each(['heckler', 'superfan'])("of a %s is the attack's own hitbox, full as it lands", (enemy) => {
    const { world, mark, effects, run } = attacked(enemy);
    const { Body, Mark } = world.components;
    const [{ aPlace, aHitbox, aTime }] = rowsOf(effects.dangerMarks.batch);
    expect(aPlace).toEqual([Body.x[mark], Body.z[mark], Body.facingX[mark], Body.facingZ[mark]]);
    expect(aHitbox.slice(0, 3)).toEqual([Mark.shape[mark], Mark.reach[mark], Mark.width[mark]]);
    expect(aTime[0]).toBeLessThan(0.05);
    while (only(run(1), 'attack-landed').length === 0);
    expect(rowsOf(effects.dangerMarks.batch)[0].aTime[0]).toBe(1);
  });

  it('goes, with its missile, when the attacker dies', () => {
    const { world, mark, effects, run } = attacked('heckler');
    const inTheAir = () => [
      effects.dangerMarks.batch.count,
      effects.missileMeshes.listBatches().filter(({ count }) => count > 0).length,
    ];
    run(Math.floor(world.components.Mark.windupTicks[mark] * 0.7));
    expect(inTheAir()).toEqual([1, 1]);
    run(1, cheats('kill-all'));
    expect(inTheAir()).toEqual([0, 0]);
  });

  it.each(['usher', 'superfan', 'bouncer'])('of a %s has its wake where the band hurts', (enemy) => {
    const { world, run } = attacked(enemy);
    const { Mark } = world.components;
    const travelling = () => world.members.Mark.find((mark) => Mark.travel[mark] !== MarkTravel.none);
    while (travelling() === undefined) run(1);
    const [mark, band, point] = [travelling(), new AttackBand(), { x: 0, z: 0 }];
    for (const ticks of [5, 15, 30]) {
      band.follow(world, mark, ticks + 0.5);
      const hurtsAt = (share, tick) => {
        band.readPoint(share, point);
        return markHurts(world, mark, point.x, point.z, landingTickOf(world, mark) + tick);
      };
      expect([hurtsAt(0.4, ticks), hurtsAt(0.9, ticks), hurtsAt(0.9, (ticks + 18) % 36)]).toEqual([true, true, false]);
    }
  });

  it("takes the player's colour", () => {
    expect(attacked('heckler', { dangerColour: '#ffee00' }).effects.dangerMarks.colour.value).toEqual(
      new Color('#ffee00'),
    );
  });
});

describe('settings', () => {
  const fight = (settings, weapon = 'spotlight-bolt') => {
    const world = stage({ weapons: [weapon] });
    dummy(world, 4, 5);
    const { effects, run } = watch(world, settings);
    while (only(run(1), 'enemy-hit').length === 0);
    return effects;
  };
  const opacities = (effects) => rowsOf(effects.strokes.batch).map(({ aColour }) => aColour[3]);

  it('turn damage numbers off', () => {
    expect(digits(fight({}))).toHaveLength(2);
    expect(digits(fight({ showDamageNumbers: false }))).toHaveLength(0);
  });

  it("dim the player's own effects", () => {
    expect(opacities(fight({ ownEffectsOpacity: 0.5 }))).toEqual(opacities(fight({})).map((opacity) => opacity / 2));
  });

  it('remove flashes, and leave the weapon visible', () => {
    const { length } = opacities(fight({ flashes: 0 }));
    expect(length).toBeGreaterThan(0);
    expect(length).toBeLessThan(opacities(fight({})).length);
  });
});

describe('what stands out from the crowd', () => {
  it('has a bar only when it is a hurt specialist', () => {
    const world = stage();
    put(world, 'spectator', 0, 20, { health: 1 });
    put(world, 'heckler', 4, 20);
    put(world, 'heckler', 8, 20, { health: 25, maxHealth: 100 });
    const { effects, run } = watch(world);
    run(1);
    expect(badges(effects, BAR).map(({ aBar }) => aBar[0])).toEqual([0.25]);
  });

  it('is marked while looking singles it out', () => {
    const world = stage({ weapons: ['juggling-ball'] });
    const heckler = dummy(world, 1, 12, 'heckler');
    const { effects, run } = watch(world);
    run(2);
    expect(world.players[0].markedEntity).toBe(heckler);
    expect(badges(effects, SPRITE_CELLS.reticle)[0].aAnchor[2]).toBeCloseTo(12, 1);
    run(1, cheats('kill-all'));
    expect(badges(effects, SPRITE_CELLS.reticle)).toEqual([]);
  });
});

it("damage numbers are the local player's own", () => {
  const world = stage({ partners: ['clown'] });
  const partner = world.players[1];
  setBuild(world, partner, { ...partner.build, weapons: [createHeldWeapon('spotlight-bolt')] });
  dummy(world, 4, 5);
  const { effects, run } = watch(world);
  expect(only(run(90), 'enemy-hit').map(({ owner }) => owner)).toContain(1);
  run(90, {}, () => expect(digits(effects)).toEqual([]));
});

it('an entrance is warned of once', () => {
  const world = stage();
  const { effects, run } = watch(world);
  spawnEnemy(world, world.content.bestiary.indexOf('spectator'), 0, 22);
  run(20);
  expect(rowsOf(effects.decals.batch).map(({ aCentre }) => aCentre.slice(0, 3))).toEqual([[0, 0, 22]]);
});

it('a gem is larger for each size, and larger again when merged', () => {
  const world = stage();
  const source = dummy(world, 0, 30);
  for (const value of [...QUIET.config.pickups.gemValues, 1000]) dropPickup(world, source, PickupKind.gem, value);
  const { effects, run } = watch(world);
  run(20);
  const radii = rowsOf(effects.pickups).map(({ aCentre }) => aCentre[3]);
  expect(new Set(radii).size).toBe(4);
  expect(radii).toEqual(radii.toSorted((a, b) => a - b));
});

it("a level's ceremony plays on while the cards wait", () => {
  const world = stage();
  const { effects, frame, run, draw } = watch(world);
  run(1, cheats('xp'));
  expect([world.state.phase, effects.sprites.batch.count > 0]).toEqual(['level-up', true]);
  frame.playDeltaSeconds = 0;
  for (let i = 0; i < 180; i++) draw();
  expect(effects.sprites.batch.count).toBe(0);
});
