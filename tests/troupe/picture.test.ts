// What is drawn of partners, read from the instance buffers.
import { expect, test } from 'vitest';
import { PickupKind } from '../../src/sim/ecs/components';
import { viewRun } from '../../src/sim/read';
import { dropPickup } from '../../src/sim/rules/drops';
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
