// What is drawn of partners, read from the instance buffers.
import { expect, test } from 'vitest';
import { ticksOf } from '../../src/core/time';
import { NO_ENTITY, PickupKind } from '../../src/sim/ecs/components';
import { viewRun } from '../../src/sim/read';
import { dropPickup } from '../../src/sim/rules/drops';
import { TOWER_ROWS } from '../../src/sim/state/run';
import { drawn, watch as watchCast } from '../cast/rig';
import { rowsOf, watch as watchEffects } from '../effects/rig';
import { arm, playEach } from '../support/party';
import { dummy, QUIET, stage } from '../support/stage';

const { model } = QUIET.performers.get('juggler');
const posesDrawn = () => [...new Set(drawn(model).map(({ aPlace, aPose }) => `${aPose[0]} at ${aPlace[0]}`))];

function twins() {
  const world = stage({ partners: ['juggler'], isInvulnerable: true });
  arm(world, world.players[1]);
  return world;
}

test('two of one Performer each have a pose and a place, until one is away', () => {
  const world = twins();
  const { draw, run } = watchCast(world);
  run(2);
  expect(posesDrawn()).toEqual(['0 at 0', '1 at 1.5']);
  playEach(world, 1, [{}, { isAway: true }]);
  draw();
  expect(posesDrawn()).toEqual(['0 at 0']);
});

test('a fallen partner lies over their bearers, who are all drawn', () => {
  const world = twins();
  world.players[1].motor.x = 6;
  world.players[1].health = 0;
  watchCast(world).run(70);
  const { bearer, bearers } = QUIET.config.troupe.fall;
  expect(drawn(QUIET.enemies.get(bearer).model)).toHaveLength(bearers);
  expect(drawn(model).find(({ aPose }) => aPose[0] === 1).aPlace[1]).toBeGreaterThan(QUIET.enemies.get(bearer).height);
});

test('a Performer who was being carried when a run ended starts the next on the floor', () => {
  const lost = twins();
  lost.players[1].health = 0;
  watchCast(lost).run(70);
  watchCast(twins()).run(1);
  expect(
    drawn(model)
      .find(({ aPose }) => aPose[0] === 1)
      .aPlace.slice(0, 3),
  ).toEqual([1.5, 0, 0]);
});

test('the same orbiters are drawn for their owner and, fainter, for a partner', () => {
  const [own, partners] = [1, 0].map((seat) => {
    const world = twins();
    arm(world, world.players[1], 'fire-hoop');
    const { effects, frame, run } = watchEffects(world);
    frame.world = viewRun(world, seat);
    const show = effects.missileMeshes.show.bind(effects.missileMeshes);
    const opacities = [];
    effects.missileMeshes.show = (...given) => opacities.push(given[2].opacity) && show(...given);
    run(1);
    return opacities;
  });
  expect([own.length > 0, partners.length]).toEqual([true, own.length]);
  expect(Math.max(...partners)).toBeLessThanOrEqual(Math.max(...own) * QUIET.config.feel.troupe.partnerOpacity + 0.05);
});

test('a partner’s Tickets are not drawn', () => {
  const world = twins();
  const source = dummy(world, 0, 20);
  for (const owner of [0, 1, 1]) dropPickup(world, source, PickupKind.ticket, 1, owner);
  const { effects, run } = watchEffects(world);
  run(1);
  expect(rowsOf(effects.pickups)).toHaveLength(1);
});

test('a surge’s arrows point at the player whom it will charge', () => {
  const world = twins();
  world.players[1].motor.x = 30;
  world.state.act.surge = { x: 15, z: 0, tick: world.state.tick, target: 1 };
  const { effects, draw } = watchEffects(world);
  draw();
  const tips = rowsOf(effects.strokes.batch).map(({ aFrom }) => aFrom[0]);
  expect(tips.length).toBeGreaterThan(0);
  expect(Math.min(...tips)).toBeGreaterThan(15);
});

test.each([
  { isAway: false, side: 1 },
  { isAway: true, side: -1 },
])('a tower leans and points at the nearest player on stage: %o', ({ isAway, side }) => {
  const world = twins();
  const top = dummy(world, 4, 8);
  const cast = watchCast(world);
  cast.run(1);
  const { Body, Enemy } = world.components;
  const { riseSeconds, standSeconds } = QUIET.config.crowd.towers;
  const [x, z] = [Body.x[top], Body.z[top]];
  Body.y[top] = Body.previousY[top] = 5;
  Enemy.towerRow[top] = TOWER_ROWS[0];
  const tick = world.state.tick - ticksOf(riseSeconds + standSeconds - 0.1);
  world.state.act.towers = [{ x, y: 0, z, row: TOWER_ROWS[0], prize: NO_ENTITY, tick }];
  Object.assign(world.players[1].motor, { x: x + 5, z });
  world.players[1].troupe.isAway = isAway;
  cast.draw();
  const { effects, draw } = watchEffects(world);
  draw();
  const places = [drawn('spectator')[0].aPlace, ...rowsOf(effects.strokes.batch).map(({ aFrom }) => aFrom)];
  expect(places.length).toBeGreaterThan(1);
  expect(new Set(places.map(([placeX]) => Math.sign(placeX - x)))).toEqual(new Set([side]));
});
