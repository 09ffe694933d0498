// Endless scenes that demonstrate a thing. This code runs in the preview's frame.
import type { GameParts } from '../../app/scenarios/scenario';
import type { ScenarioDriver } from '../../app/scenarios/scenario-driver';
import { disarm, forceAttack, surround } from '../../app/scenarios/scenario-setup';
import { degreesOf, lerp } from '../../core/maths';
import { secondsOf } from '../../core/time';
import { createProgress } from '../../save/career/progress';
import { createFlatArena } from '../../sim/arena/arena';
import { createSetPieceArena } from '../../sim/arena/set-piece-arena';
import { setMove } from '../../sim/command';
import { usualBill } from '../../sim/rules/bill';
import { orderStrike } from '../../sim/rules/strike-orders';
import { beginAct, billAct } from '../../sim/run/act-change';
import type { World } from '../../sim/state/world';
import { closeUp, type Pose } from '../../view/camera/poses';
import { ENTRANCE_DISTANCE, GRANTS, performerFor, type Subject } from './grants';

const FLOOR_RADIUS = 44;
const CROWD = { size: 32, wave: 10, innerRadius: 11, outerRadius: 16 };
const WAVE_TICKS = 45;
const STRIKE_TICKS = 90;
const MARK_WAIT = { looks: 10, everySeconds: 0.5 };
const STROLL = { radiansPerSecond: 0.9, pace: 0.5 };
const TURNTABLE_RADIANS_PER_SECOND = 0.7;

/** A bare floor on which the Act's clock, its spawns and the Performer's level stand still. `follow` runs every tick. */
async function openFloor(
  driver: ScenarioDriver,
  subject: Subject,
  pose: Pose,
  follow: Parameters<ScenarioDriver['setScript']>[0],
): Promise<void> {
  await driver.openRun({ performer: performerFor(driver.content, subject), arena: createFlatArena(FLOOR_RADIUS) });
  const { act } = driver.world.state;
  const { ticks } = act;
  driver.fixCamera(pose);
  driver.setScript((command, world, player) => {
    Object.assign(act, { ticks, spawnCredit: 0 });
    player.progress.xp = 0;
    follow(command, world, player);
  });
}

export const DEMOS = {
  /** The Performer strolls in a circle, with the thing, and the crowd keeps coming. */
  async fight(driver: ScenarioDriver, subject: Subject): Promise<void> {
    const pose = { eye: { x: 0, y: 8.5, z: -12 }, target: { x: 0, y: 0, z: 1 }, fieldOfViewDegrees: 46 };
    await openFloor(driver, subject, pose, (command, world) => {
      const { tick } = world.state;
      const [player] = world.players;
      const heading = secondsOf(tick) * STROLL.radiansPerSecond;
      const { x, z } = player.motor;
      const homeward = 1 / FLOOR_RADIUS;
      setMove(command, Math.sin(heading) * STROLL.pace - x * homeward, Math.cos(heading) * STROLL.pace - z * homeward);
      Object.assign(pose.eye, { x: x * 0.8, z: z * 0.8 - 12 });
      Object.assign(pose.target, { x: x * 0.8, z: z * 0.8 + 1 });
      if (tick % WAVE_TICKS === 0 && world.members.Enemy.length < CROWD.size)
        surround(world, CROWD.wave, CROWD.innerRadius, CROWD.outerRadius);
      if (subject.kind === 'strikes' && tick % STRIKE_TICKS === 0) orderStrike(world, player, subject.id);
    });
    const { world } = driver;
    if (subject.kind === 'strikes') disarm(world);
    GRANTS[subject.kind]?.(world, subject);
    surround(world, CROWD.size, CROWD.innerRadius * 0.7, CROWD.outerRadius);
    await driver.play(1.5);
  },

  /** The enemy goes for an unarmed Performer, who now and then walks off. */
  async attack(driver: ScenarioDriver, subject: Subject): Promise<void> {
    const pose: Pose = { eye: { x: 0, y: 0, z: 0 }, target: { x: 0, y: 0, z: 0 }, fieldOfViewDegrees: 44 };
    await openFloor(driver, subject, pose, (command, world) => {
      const { Body, Enemy } = world.components;
      const { motor } = world.players[0];
      if (world.members.Enemy.length === 0) GRANTS[subject.kind]?.(world, subject);
      const enemy = world.members.Enemy.at(0);
      if (enemy === undefined) return;
      const seconds = secondsOf(world.state.tick);
      const goal = ENTRANCE_DISTANCE * 0.4 * (Math.floor(seconds / 6) % 2 === 0 ? -1 : 1);
      setMove(command, 0, Math.abs(goal - motor.z) > 0.5 ? Math.sign(goal - motor.z) : 0);
      const { id, height, brain } = world.content.bestiary.list[Enemy.kind[enemy]];
      const { attack } = subject;
      if (attack && id === subject.id && brain?.phases[attack[0]]?.attacks[attack[1]])
        forceAttack(world, enemy, ...attack);
      const [middleX, middleZ] = [(Body.x[enemy] + motor.x) / 2, (Body.z[enemy] + motor.z) / 2];
      const away = 2.5 + height * 1.6 + Math.hypot(Body.x[enemy] - motor.x, Body.z[enemy] - motor.z) * 0.75;
      const share = pose.eye.y === 0 ? 1 : 0.03;
      const approach = (point: Pose['eye'], x: number, y: number, z: number): void =>
        void Object.assign(point, {
          x: lerp(point.x, x, share),
          y: lerp(point.y, y, share),
          z: lerp(point.z, z, share),
        });
      approach(pose.eye, middleX - away, away * 0.42, middleZ - away * 0.3);
      approach(pose.target, middleX, height * 0.4, middleZ);
    });
    const { members, content } = driver.world;
    disarm(driver.world);
    await driver.play(1.5);
    // A preview that is paused should stand on the mark.
    const hasMarks = subject.kind === 'affixes' || content.bestiary.get(subject.id).brain !== undefined;
    for (let looks = 0; hasMarks && members.Mark.length === 0 && looks < MARK_WAIT.looks; looks++)
      await driver.play(MARK_WAIT.everySeconds);
  },

  /** An unarmed Performer stands still, with room round them for whatever their passive plays. */
  async alone(driver: ScenarioDriver, subject: Subject): Promise<void> {
    const pose = { eye: { x: 0, y: 3.5, z: -7.5 }, target: { x: 0, y: 1, z: 0 }, fieldOfViewDegrees: 44 };
    await openFloor(driver, subject, pose, () => undefined);
    disarm(driver.world);
    await driver.play(1.5);
    await driver.play(0.1);
  },

  /** A wagon alone in the title's parade, which always drives on the far side of the ring from the camera. */
  async parade(driver: ScenarioDriver, { id }: Subject): Promise<void> {
    const { radius, spacing } = driver.content.config.caravan.parade;
    await driver.showSave({ progress: { ...createProgress(), wagons: { [id]: 0 } } });
    await driver.openMenu('title');
    const fieldOfViewDegrees = degreesOf(2 * Math.atan((0.75 * spacing) / radius));
    driver.fixCamera({
      eye: { x: 0, y: spacing, z: -1 },
      target: { x: 0, y: 0.6 * spacing, z: radius },
      fieldOfViewDegrees,
    });
    driver.idle(0.5);
  },

  /** The camera goes round a Performer. A model is shown on the placeholder Performer. */
  async turntable(driver: ScenarioDriver, subject: Subject): Promise<void> {
    const { performers, models, config } = driver.content;
    const { height, radius } = models.get(performers.get(performerFor(driver.content, subject)).model);
    const framed = config.movement.height * Math.max(1.2, (1.7 * radius) / height);
    const poseAt = (world: World): Pose =>
      closeUp(world.players[0].motor, framed, secondsOf(world.state.tick) * TURNTABLE_RADIANS_PER_SECOND);
    const pose = closeUp({ x: 0, y: 0, z: 0 }, framed, 0);
    await openFloor(driver, subject, pose, (_, world) => Object.assign(pose, poseAt(world)));
    disarm(driver.world);
    await driver.play(0.5);
  },
};

export type Demo = keyof typeof DEMOS;

/** A real run, for a person to play, that has the thing in it from the start. */
export async function playWith({ content, flow, runFactory }: GameParts, subject: Subject): Promise<void> {
  const { kind, id } = subject;
  const performer = performerFor(content, subject);
  const run =
    kind === 'challenges' ? runFactory.createChallengeRun(id, performer) : runFactory.createLinkedRun(performer);
  const { world } = run;
  if (kind !== 'challenges') {
    const index = kind === 'acts' ? Math.max(0, content.config.run.acts.indexOf(id)) : 0;
    const own = kind === 'venues' ? { venue: id } : kind === 'house-rules' ? { houseRule: id } : {};
    billAct(world, index, { ...usualBill(content, world.acts[index]), ...own });
  }
  if (kind === 'set-pieces') beginAct(world, createSetPieceArena(content, id));
  flow.setScene(run);
  await flow.whenLoaded();
  world.state.cheats.wereUsed = true;
  GRANTS[kind]?.(world, subject);
}
