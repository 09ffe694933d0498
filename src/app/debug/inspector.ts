import type { AudioReport, GameAudio } from '../../audio/game-audio';
import { describeUnknown } from '../../content/problem';
import { listCheats } from '../../sim/cheats';
import { listBills } from '../../sim/rules/bill';
import { closenessMultiplier } from '../../sim/rules/closeness';
import { rewardOf } from '../../sim/rules/rewards';
import { hashWorld } from '../../sim/snapshot';
import type { StageTiming } from '../../ui/store';
import { FatalError } from '../fatal-error';
import type { StageLog } from '../loading/stage-log';
import { profileSaves } from '../saving/profile-saves';
import type { GameParts } from '../scenarios/scenario';
import { type DebugApi, type DebugState, type ScenarioSummary, stateOutsideRun, type Surroundings } from './debug-api';
import type { FrameMeasures, BotSnapshot, SnapshotPlayer } from './snapshot-player';

/** Implements `window.circussy` once the game is assembled. */
export class Inspector implements DebugApi {
  private snapshotPlayer: SnapshotPlayer | undefined;

  constructor(
    readonly parts: GameParts,
    private readonly log: StageLog,
    private readonly audio: GameAudio,
  ) {}

  state(): DebugState {
    const { screen, scene } = this.parts.flow;
    const run = scene?.playback ? scene : this.parts.flow.run;
    const { drawCalls, triangles, programs, geometries, textures } = this.parts.view.renderStats();
    const render = { drawCalls, triangles, programs, geometries, textures };
    if (!run) return { ...stateOutsideRun(), screen, render };
    const { tick, act } = run.world.state;
    const { progress, motor, health, tally } = run.player;
    return {
      screen,
      tick,
      hash: hashWorld(run.world),
      act: act.index + 1,
      bill: listBills(run.world),
      level: progress.level,
      tickets: progress.tickets,
      multiplier: closenessMultiplier(run.world, run.player),
      boxOffice: tally.boxOffice,
      enemies: run.world.members.Enemy.length,
      player: { x: motor.x, y: motor.y, z: motor.z, health },
      troupe: run.world.players.map(({ motor: { x, z }, isDown, troupe: { isAway } }) => ({ x, z, isDown, isAway })),
      damageByWeapon: { ...tally.damageByWeapon },
      render,
    };
  }

  async advance(ticks: number): Promise<void> {
    if (!Number.isInteger(ticks) || ticks < 0) throw new Error('advance needs a whole number of ticks, 0 or more.');
    const { fastForward } = this.parts;
    await fastForward.takeOver(() => fastForward.runTicks(ticks));
  }

  cheat(name: string, amount?: number): void {
    const { content, flow } = this.parts;
    const known = listCheats(content);
    if (!known.includes(name)) throw new Error(describeUnknown('cheat', String(name), known));
    if (amount !== undefined && !(Number.isFinite(amount) && amount >= 0)) {
      throw new Error('The amount of a cheat must be a number, 0 or more.');
    }
    if (!flow.run) throw new Error('There is no run to cheat in.');
    flow.run.cheat({ name, amount });
  }

  loadingTimings(): StageTiming[] {
    return this.log.timings;
  }

  playFrames(count: number): Promise<void> {
    const { fastForward } = this.parts;
    return fastForward.takeOver(() => fastForward.playFrames(count));
  }

  async rehearseSaves(count: number): Promise<void> {
    const { flow, fastForward } = this.parts;
    const { run } = flow;
    if (!run) throw new Error('There is no run to save.');
    await profileSaves(run, count, () => fastForward.runTicks(1));
  }

  async playSnapshot(keyframeJson: string, lastTick: number): Promise<void> {
    await (await this.loadSnapshotPlayer()).play(JSON.parse(keyframeJson) as BotSnapshot, lastTick);
  }

  async measureFrame(screenshotUrl: string): Promise<FrameMeasures> {
    return (await this.loadSnapshotPlayer()).measure(screenshotUrl);
  }

  async surroundings(): Promise<Surroundings> {
    const { flow, view } = this.parts;
    const world = flow.run?.world;
    const rewards = world?.members.Interactable.map((entity) => {
      const { x, y, z } = world.components.Body;
      return { id: rewardOf(world, entity).id, x: x[entity], y: y[entity], z: z[entity] };
    });
    const setPieces = world?.terrain.arena.setPieces.map(({ id, x, z }) => ({ id, x, z })) ?? [];
    const marks = world?.members.Mark.map((mark) => {
      const { Body, Mark } = world.components;
      return { attacker: world.content.bestiary.list[Mark.attacker[mark]].id, x: Body.x[mark], z: Body.z[mark] };
    });
    return { cameraHeading: view.camera.heading, rewards: rewards ?? [], setPieces, marks: marks ?? [] };
  }

  async soundReport(): Promise<AudioReport> {
    return this.audio.report();
  }

  async audition(soundId?: string): Promise<void> {
    const known = this.parts.content.sounds.list.map(({ id }) => id);
    if (soundId !== undefined && !known.includes(soundId)) throw new Error(describeUnknown('sound', soundId, known));
    await this.audio.audition(soundId);
  }

  async listScenarios(): Promise<ScenarioSummary[]> {
    const { listScenarios } = await import('../scenarios/catalog');
    return listScenarios(this.parts.content).map(({ name, strip }) => ({ name, strip }));
  }

  showScenario(name: string): Promise<void> {
    return this.parts.fastForward.takeOver(async () => {
      const { listScenarios, stageScenario } = await import('../scenarios/catalog');
      const scenarios = listScenarios(this.parts.content);
      const scenario = scenarios.find((candidate) => candidate.name === name);
      if (scenario) return stageScenario(scenario, this.parts);
      const names = scenarios.map((candidate) => candidate.name);
      throw new FatalError({ kind: 'address', messages: [describeUnknown('scenario', name, names)] });
    });
  }

  private async loadSnapshotPlayer(): Promise<SnapshotPlayer> {
    const { SnapshotPlayer } = await import('./snapshot-player');
    return (this.snapshotPlayer ??= new SnapshotPlayer(this.parts));
  }
}
