// The player's own effects leave the picture to what matters more.
import { Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { SECONDS_PER_TICK } from '../../src/core/time';
import { CoverageBudget } from '../../src/view/effects/coverage-budget';
import { ON_TOP_SEED } from '../../src/view/effects/batches/stroke-material';
import { Emitter } from '../../src/view/effects/emitter';
import { contentWithArms, DELIVERIES } from '../support/arms';
import { dummy, QUIET, stage } from '../support/stage';
import { rowsOf, watch } from './rig';

const { largest } = QUIET.config.feel;

describe('a budget of coverage', () => {
  const afterAsking = (pictureShare, budget = new CoverageBudget(0.05)) => {
    for (let frame = 0; frame < 240; frame++) {
      budget.ask(pictureShare, SECONDS_PER_TICK);
      budget.advance(SECONDS_PER_TICK);
    }
    return budget;
  };

  it('gives all that fits, cuts a larger demand down to itself, and recovers', () => {
    expect(afterAsking(0.04).share).toBe(1);
    expect(afterAsking(0.5).share).toBeCloseTo(0.1, 2);
    expect(afterAsking(0, afterAsking(0.5)).share).toBe(1);
  });

  it('spreads its turns evenly', () => {
    const budget = new CoverageBudget(1);
    expect(Array.from({ length: 8 }, () => Number(budget.takeTurn(0.25))).join('')).toBe('00010001');
  });
});

describe('blasts', () => {
  const blasted = (places, radius) => {
    const world = stage();
    const rig = watch(world);
    for (const [x, z] of places)
      world.events.push({ type: 'weapon-blast', weapon: 'cannon', radius, x, y: 0, z, owner: 0 });
    rig.draw();
    return rig.effects;
  };
  const radiiOf = ({ decals }) => [...new Set(rowsOf(decals.batch).map(({ aCentre }) => aCentre[3]))];

  it('show their true reach on the ground, while smoke and scorch stop growing', () => {
    const effects = blasted([[0, 10]], 9);
    expect(radiiOf(effects)).toEqual([largest.stainRadius, 9]);
    const widths = rowsOf(effects.sprites.batch).flatMap(({ aBody }) => aBody.slice(0, 2));
    const widestAuthored = Math.max(...QUIET.flourishes.get('blast').sprays.map(({ size, growth }) => size * growth));
    expect(Math.max(...widths)).toBeLessThanOrEqual(Math.max(largest.spriteWidth, widestAuthored) + 1e-5);
  });

  it('merge where they overlap, and not elsewhere', () => {
    const centresOf = ({ decals }) => [...new Set(rowsOf(decals.batch).map(({ aCentre }) => aCentre[0]))];
    expect(
      centresOf(
        blasted(
          [0, 1, -1, 8].map((x) => [x, 10]),
          3,
        ),
      ),
    ).toEqual([0, 8]);
  });
});

describe('a hail of sparks', () => {
  const hail = (perFrame, z = 5) => {
    const { effects, draw } = watch(stage());
    const emitter = new Emitter();
    for (let frame = 0; frame < 120; frame++) {
      draw();
      for (let i = 0; i < perFrame; i++) effects.flourishes.play('colour-burst', emitter.at({ x: 0, y: 1, z }));
    }
    return effects;
  };

  it('takes little more of the picture when it is five times as thick', () => {
    expect(hail(10).sprites.batch.count).toBeLessThan(1.5 * hail(2).sprites.batch.count);
  });

  it('costs the pops nothing, and behind the lens costs nothing at all', () => {
    const shares = ({ context: { budgets } }) => [budgets.sprites.share < 0.2, budgets.pops.share];
    expect(shares(hail(10))).toEqual([true, 1]);
    expect(hail(10, -40).context.budgets.sprites.share).toBe(1);
  });
});

it('an orbiter of any size is drawn small, over a ring of its true radius', () => {
  const world = stage({ weapons: ['fire-hoop'] });
  world.players[0].stats.weapons[0].sizeMultiplier = 8;
  const { effects, draw } = watch(world);
  draw();
  const [{ aCentre }] = rowsOf(effects.flames.batch);
  expect(aCentre[3]).toBeLessThan(1.5 * largest.shotRadius);
  const trueRadius = Math.fround(8 * QUIET.weapons.get('fire-hoop').delivery.radius);
  expect(rowsOf(effects.decals.batch).map((row) => row.aCentre[3])).toContain(trueRadius);
});

it('every filling of a patch is drawn before any rim, so that patches share one outline', () => {
  const content = contentWithArms({ puddle: { intervalSeconds: 0.3, delivery: DELIVERIES.patch, look: 'whip' } });
  const world = stage({ content, weapons: ['puddle'] });
  dummy(world, 0, 6);
  const { effects, run } = watch(world);
  run(60);
  expect(
    rowsOf(effects.patches.batch)
      .map(({ aLife }) => aLife[3])
      .join(''),
  ).toMatch(/^0{2,}1{2,}$/);
});

it('effects fade between the lens and a Headliner, and not beside or behind it', () => {
  const world = stage({ isInvulnerable: true });
  const { effects, frame, run } = watch(world);
  run(1, { cheats: [{ name: 'headliner' }] });
  const { x, y, z, previousX, previousZ } = world.components.Body;
  const headliner = world.state.act.headlinerEntity;
  x[headliner] = previousX[headliner] = 0;
  z[headliner] = previousZ[headliner] = 12;
  run(1);
  const chest = new Vector3(0, y[headliner] + 3, 12);
  const along = (share) => frame.camera.position.clone().lerp(chest, share);
  const places = [along(0.7), along(1.5), along(0.7).setX(8)];
  expect(places.map((place) => effects.context.screen.opacityAt(place) < 0.5)).toEqual([true, false, false]);
});

it("draws a surge's arrows over whatever stands in front of them", () => {
  const world = stage();
  const { effects, draw } = watch(world);
  const countOnTop = () => rowsOf(effects.strokes.batch).filter(({ aShape }) => aShape[3] === ON_TOP_SEED).length;
  draw();
  expect(countOnTop()).toBe(0);
  world.state.act.surge = { x: 0, z: 15, tick: world.state.tick, target: 0 };
  draw();
  expect(countOnTop()).toBeGreaterThanOrEqual(4);
  expect(countOnTop()).toBe(effects.strokes.batch.count);
});

it('a few wires are drawn in full, and a hundred thin and faint', () => {
  const [wire] = QUIET['weapon-looks'].get('tightrope').line;
  const [few, many] = [2, 100].map((count) => {
    const rig = watch(stage());
    const { strokes } = rig.effects;
    const emitter = new Emitter();
    for (let frame = 0; frame < 60; frame++) {
      rig.draw();
      for (let index = 0; index < count; index++)
        strokes.show(wire, emitter.at(new Vector3(4, 1, 0)), new Vector3(12, 1, index / 10));
    }
    const { values } = strokes.batch;
    return { opacity: values[15], width: values[16] };
  });
  expect(few).toMatchObject({ opacity: 1, width: expect.closeTo(wire.width) });
  expect(many.opacity).toBeLessThan(0.6);
  expect(many.width).toBeLessThan(wire.width / 2);
});
