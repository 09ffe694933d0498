// What is drawn of house rules and of the doors that offer them.
import { afterEach, describe, expect, test, vi } from 'vitest';
import { AttackPhase } from '../../src/sim/ecs/components';
import { viewRun } from '../../src/sim/read';
import { killEnemy } from '../../src/sim/rules/enemies';
import { openDoors } from '../../src/sim/run/doors';
import { SPRITE_CELLS } from '../../src/view/effects/atlas/atlas';
import { BAR } from '../../src/view/effects/batches/overlay';
import { DoorPosters } from '../../src/view/house/door-posters';
import { Shading } from '../../src/view/shading/shading';
import { drawn, watch as watchCast } from '../cast/rig';
import { rowsOf, watch as watchEffects } from '../effects/rig';
import { put, QUIET, stage } from '../support/stage';

describe('on stilts', () => {
  const { stiltHeight } = QUIET['house-rules'].get('stilt-night');

  /** How much higher something is drawn than under no rule. */
  function liftOf(readHeight, setup = {}) {
    const [plain, raised] = [null, 'stilt-night'].map((houseRule) =>
      readHeight(stage({ ...setup, bills: [{ houseRule }], isInvulnerable: true })),
    );
    return raised - plain;
  }

  /** Of the last playing of a flourish, once `act` has been done to an enemy. */
  const flourishHeight = (id, flourish, act) => (world) => {
    const { effects, run, draw } = watchEffects(world);
    const heights = [];
    effects.flourishes.play = (played, { position }) => played === flourish && heights.push(position.y);
    const enemy = put(world, id, 0, 10);
    run(1);
    for (let frame = 0; frame < 10 && heights.length === 0; frame++) {
      act(world, enemy);
      draw();
    }
    return heights[0];
  };

  test.each([BAR, SPRITE_CELLS.reticle])('the badge %i rises with its enemy', (cell) => {
    const heightOf = (world) => {
      const heckler = put(world, 'heckler', 0, 12, { health: 25, maxHealth: 100 });
      world.players[0].markedEntity = heckler;
      const { effects, draw } = watchEffects(world);
      draw();
      return rowsOf(effects.overlay.batch).find(({ aAnchor }) => aAnchor[3] === cell).aAnchor[1];
    };
    expect(liftOf(heightOf)).toBeCloseTo(stiltHeight);
  });

  test('a pop and the stars of a daze are where the body is drawn, and a Headliner has none', () => {
    const { moments, foes } = QUIET.config.feel;
    const kill = (world, enemy) => killEnemy(world, world.players[0], enemy);
    const daze = ({ components }, enemy) => (components.Brain.attackPhase[enemy] = AttackPhase.recovery);
    expect(liftOf(flourishHeight('spectator', moments.pop, kill))).toBeCloseTo(stiltHeight);
    expect(liftOf(flourishHeight('heckler', foes.punishable, daze))).toBeCloseTo(stiltHeight);
    expect(liftOf(flourishHeight(QUIET.headliners.list[0].id, foes.punishable, daze))).toBeCloseTo(0);
  });

  test('what an enemy throws leaves from its raised hand', () => {
    const heightOf = (world) => {
      put(world, 'heckler', 0, 8);
      const { effects, run } = watchEffects(world);
      const heights = [];
      effects.missileMeshes.show = (_model, _look, _emitter, { origin }) => heights.push(origin.y);
      for (let tick = 0; tick < 300 && heights.length === 0; tick++) run(1);
      return heights[0];
    };
    expect(liftOf(heightOf)).toBeCloseTo(stiltHeight);
  });

  test('the bearers stand as much higher as the partner whom they carry', () => {
    const heightOf = (world) => {
      world.players[1].motor.x = 6;
      world.players[1].health = 0;
      watchCast(world).run(70);
      return drawn(QUIET.enemies.get(QUIET.config.troupe.fall.bearer).model)[0].aPlace[1];
    };
    expect(liftOf(heightOf, { partners: ['juggler'] })).toBeCloseTo(stiltHeight);
    expect(drawn('stilts')).toHaveLength(2 + QUIET.config.troupe.fall.bearers);
  });
});

afterEach(() => vi.unstubAllGlobals());

test('a door’s poster is painted on a canvas that has no reset(), and faces the camera', () => {
  vi.stubGlobal('document', { createElement: () => ({ getContext: () => ({}) }) });
  const paint = vi.fn();
  const posters = new DoorPosters(new Shading(), { size: { width: 30, height: 40 }, paint });
  const world = stage();
  openDoors(world, { x: 0, y: 0, z: 10 });
  const [door] = world.state.act.doors;
  const { x, z } = world.components.Body;
  const camera = { position: { x: x[door] + 20, y: 7, z: z[door] } };
  posters.update({ world: viewRun(world), camera, realDeltaSeconds: 0 });
  expect(paint).toHaveBeenCalledOnce();
  expect(posters.root.children[0].rotation.y).toBeCloseTo(Math.PI / 2);
});
