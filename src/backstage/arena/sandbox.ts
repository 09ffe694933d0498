// An arena without scheduled spawns. This code runs in the preview's frame.
import type { CommandSource } from '../../app/flow/command-source';
import { Run } from '../../app/flow/run';
import { stagedSetup } from '../../app/flow/staged-setup';
import type { GameParts } from '../../app/scenarios/scenario';
import { disarm, placePerformer } from '../../app/scenarios/scenario-setup';
import { defaultPerformer } from '../../content/billing';
import { Catalog, type Content } from '../../content/catalog';
import { radians } from '../../core/maths';
import { ticksOf } from '../../core/time';
import type { Point2, Point3 } from '../../core/vectors';
import { cellCentreX, cellCentreZ, CellKind } from '../../sim/arena/arena';
import { createCommand, setAim } from '../../sim/command';
import { createWorld } from '../../sim/create-world';
import { crouch } from '../../sim/crowd/surges';
import { NO_ENTITY } from '../../sim/ecs/components';
import { MAX_SCHEDULED_ENEMIES } from '../../sim/ecs/entities';
import { callTower } from '../../sim/procs/crowd-outcomes';
import { usualBill } from '../../sim/rules/bill';
import { runningOrderOf } from '../../sim/rules/running-order';
import { hasRoomFor, spawnEnemy } from '../../sim/rules/spawn';
import { findSpawnSpot } from '../../sim/rules/spawn-spot';
import { billAct } from '../../sim/run/act-change';
import type { World } from '../../sim/state/world';
import type { ArenaChoice } from './arena-choice';
import { ContactLog } from './contacts';
import type { Projection } from './picking';
import { Stopwatch } from './stopwatch';

const NEVER_SECONDS = 1e6;
/** Long enough for the Act's entrance and its banner to be over. */
const OPENING_TICKS = ticksOf(5);
/** In u. Overlays are not depth-tested, so distant ones would clutter the picture. */
const FARTHEST_OVERLAY = 55;
const NEAREST_OVERLAY = 1.5;

/** Removes every scheduled spawn, surge and tower. The arenas stay the same. */
export function withoutSpawns(content: Content): Content {
  const acts = content.acts.list.map((act) => ({
    ...act,
    schedule: [{ ...act.schedule[0], perSecond: 0 }],
    opening: undefined,
    surgeEverySeconds: 0,
    towerEverySeconds: 0,
    showtimes: [],
    elites: [],
    headlinerAtSeconds: NEVER_SECONDS,
  }));
  return { ...content, acts: new Catalog(acts) };
}

/** In the Intermission before the chosen Act. A show lends only its Acts, and none of its rules. */
export function createSandboxWorld(content: Content, { seed, show, actIndex, venue }: ArenaChoice): World {
  const run = { ...content.config.run, acts: [...runningOrderOf(content, { challenge: show })] };
  const quiet = withoutSpawns({ ...content, config: { ...content.config, run } });
  const world = createWorld(quiet, stagedSetup({ seed, performer: defaultPerformer(content) }));
  billAct(world, actIndex, { ...usualBill(content, world.acts[actIndex]), venue });
  disarm(world);
  return world;
}

export class Sandbox {
  readonly contacts: ContactLog;
  readonly stopwatch = new Stopwatch();
  /** Called in each of the game's frames, after it has drawn, so that an overlay keeps step with the camera. */
  onFrame: (() => void) | undefined;

  private constructor(
    private readonly parts: GameParts,
    readonly world: World,
  ) {
    this.contacts = new ContactLog(world);
  }

  static async open(parts: GameParts, choice: ArenaChoice): Promise<Sandbox> {
    const { content, flow, fastForward, view, overlay } = parts;
    // The HUD would count down to a Headliner who never comes.
    overlay.style.opacity = '0';
    const world = createSandboxWorld(content, choice);
    const idle: CommandSource = {
      makesOwnChoices: true,
      decide: (_, command) => setAim(Object.assign(command, createCommand(), { choice: 0 }), view.camera.heading),
    };
    const run = new Run(world, idle);
    await fastForward.takeOver(async () => {
      flow.setScene(run);
      await fastForward.runTicks(1);
      fastForward.idle(OPENING_TICKS);
    });
    // Only now: loading the arena replaces `world.crowd`, which the contact log listens to.
    const sandbox = new Sandbox(parts, world);
    run.stopwatch = sandbox.stopwatch;
    requestAnimationFrame(function follow() {
      if (flow.run !== run) return;
      requestAnimationFrame(follow);
      sandbox.onFrame?.();
    });
    return sandbox;
  }

  /** Spawns enemies by the game's own placement rules. Returns how many there was room for. */
  release(enemyId: string, count: number): number {
    const { world } = this;
    const kind = world.content.bestiary.indexOf(enemyId);
    const { radius } = world.content.bestiary.list[kind];
    const crowdSize = Math.min(world.members.Enemy.length + count, MAX_SCHEDULED_ENEMIES);
    let released = 0;
    for (let tries = 0; tries < count * 3 && released < count && world.members.Enemy.length < crowdSize; tries++) {
      const spot = hasRoomFor(world, kind) && findSpawnSpot(world, world.players[0], radius, crowdSize);
      if (spot && spawnEnemy(world, kind, spot.x, spot.z) !== NO_ENTITY) released++;
    }
    return released;
  }

  /** False when there are too few enemies about, or there is no room. */
  buildTower(): boolean {
    return callTower(this.world, this.world.players[0]);
  }

  /** False when no patch of the crowd has enough enemies. */
  surge(): boolean {
    const { world } = this;
    if (!world.state.act.surge) crouch(world, world.players[0]);
    return world.state.act.surge !== null;
  }

  clear(): Promise<void> {
    const { members, components, entities } = this.world;
    for (const enemy of members.Enemy) {
      components.Enemy.health[enemy] = 0;
      entities.removeLater(enemy);
    }
    return this.step();
  }

  step(): Promise<void> {
    const { fastForward } = this.parts;
    return fastForward.takeOver(() => fastForward.runTicks(1));
  }

  standAt({ x, z }: Point2): Promise<void> {
    placePerformer(this.world, x, z, this.world.players[0].motor.heading);
    this.parts.view.camera.settle();
    return this.redraw();
  }

  /** The nearest place on top of a platform, which a crowd must climb to. */
  findLedge(): Point2 | undefined {
    const { walkGraph } = this.world;
    const { arena } = walkGraph;
    const { x, z } = this.world.players[0].motor;
    return [...arena.cellKinds.keys()]
      .filter((cell) => arena.cellKinds[cell] === CellKind.platform && walkGraph.isRoomy(cell))
      .map((cell) => ({ x: cellCentreX(arena, cell), z: cellCentreZ(arena, cell) }))
      .sort((a, b) => Math.hypot(a.x - x, a.z - z) - Math.hypot(b.x - x, b.z - z))[0];
  }

  turnCamera(yawRadians: number, pitchRadians: number): void {
    const { view, runner } = this.parts;
    view.camera.look(yawRadians, pitchRadians);
    if (!runner.isPaused) return;
    view.camera.settle();
    void this.redraw();
  }

  /** Projects through the game's current camera onto a canvas of this size. */
  projectionOnto(width: number, height: number): Projection {
    const { view } = this.parts;
    const { position, fov } = view.camera.lens;
    const pixelsAtOneUnit = height / (2 * Math.tan(radians(fov / 2)));
    return (point: Point3) => {
      const distance = position.distanceTo(point);
      if (distance > FARTHEST_OVERLAY || distance < NEAREST_OVERLAY) return undefined;
      const { x, y, isBehind } = view.project(point);
      return isBehind
        ? undefined
        : { x: ((1 + x) * width) / 2, y: ((1 - y) * height) / 2, scale: pixelsAtOneUnit / distance };
    };
  }

  private redraw(): Promise<void> {
    return this.parts.fastForward.takeOver(async () => undefined);
  }
}
