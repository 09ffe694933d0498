import type { Content } from '../../content/catalog';
import { nestsDeeperThan } from '../../content/document';
import { BadBytesError, ByteReader, fromBase64Url } from '../../core/bytes';
import { unpackText } from '../../core/packed-text';
import type { WalkGraph } from '../../sim/arena/walk-graph';
import type { Command } from '../../sim/command';
import { CommandDecoder } from '../../sim/command-codec';
import { createWorld } from '../../sim/create-world';
import { passIntermission } from '../../sim/headless';
import { restoreWorld } from '../../sim/snapshot';
import { hashParts, listDifferingParts } from '../../sim/state-hashes';
import type { World } from '../../sim/state/world';
import { step } from '../../sim/step';
import { MAX_NESTING } from '../record-codec';
import { checkSnapshot } from '../run/run-record';
import { listMissingTerms } from '../strangers-setup';
import { type Keyframe, restoreKeyframe, takeKeyframe } from './keyframe';
import { REPLAY_LIMITS } from './limits';
import type { Action } from './recording';
import { parseJson, refuseBadBytes, ReplayError } from './replay-error';

/** Where a replay stopped reproducing its hashes. */
export interface Mismatch {
  /** The first tick whose hashes differ, and the last one whose hashes agreed. */
  tick: number;
  lastGoodTick: number;
  /** Of STATE_PARTS, or `commands` if the steps themselves could not be played. */
  parts: string[];
}

export function describeMismatch({ tick, lastGoodTick, parts }: Mismatch): string {
  const agreed = lastGoodTick < tick ? ` It agreed at tick ${lastGoodTick}.` : '';
  return `This replay does not reproduce its run: at tick ${tick} it differs in ${parts.join(', ')}.${agreed}`;
}

async function createFirstWorld(content: Content, { setup, snapshot }: Action): Promise<World> {
  const bytes = snapshot !== null && (await unpackText(snapshot, REPLAY_LIMITS.unpackedBytes));
  const json = bytes && new TextDecoder().decode(bytes);
  try {
    if (json && nestsDeeperThan(json, MAX_NESTING)) throw new Error('It nests too deep.');
    const start = json === false ? undefined : checkSnapshot(parseJson(json));
    const missing = listMissingTerms(content, start?.state.setup ?? setup);
    if (missing.length > 0) throw new ReplayError(`This replay is damaged: there is no such thing as ${missing[0]}.`);
    return start ? restoreWorld(content, start) : createWorld(content, setup);
  } catch (error) {
    throw error instanceof ReplayError ? error : new BadBytesError('its first moment cannot be set up');
  }
}

/** Plays an action into a world of its own, and stops at the first hashes that it does not reproduce. */
export class ReplayPlayer {
  mismatch: Mismatch | undefined;
  /** Of the last step. */
  commands: readonly Command[] = [];
  private reader!: ByteReader;
  private decoder!: CommandDecoder;
  private stepCount = 0;

  private constructor(
    readonly world: World,
    private readonly action: Action,
    private segmentIndex: number,
  ) {
    this.openSegment();
    this.checkHashes();
  }

  /** Rejects with a ReplayError. */
  static start(content: Content, action: Action): Promise<ReplayPlayer> {
    return refuseBadBytes('replay', async () => new ReplayPlayer(await createFirstWorld(content, action), action, 0));
  }

  static resume(content: Content, action: Action, keyframe: Keyframe, walkGraph?: WalkGraph): ReplayPlayer {
    return new ReplayPlayer(restoreKeyframe(content, keyframe, walkGraph), action, keyframe.segmentIndex);
  }

  get isDone(): boolean {
    return this.mismatch !== undefined || this.segmentIndex === this.action.segments.length;
  }

  /** The last tick whose hashes have agreed. */
  get goodTick(): number {
    return this.action.segments[Math.max(0, this.segmentIndex - 1)].tick;
  }

  /** Only where the hashes have just agreed, within an Act. */
  takeKeyframe(): Keyframe | undefined {
    const isPossible = this.stepCount === 0 && !this.mismatch && this.world.state.phase !== 'intermission';
    return isPossible ? takeKeyframe(this.world, this.segmentIndex) : undefined;
  }

  /** In an Intermission it does nothing, until the host has begun the next Act. */
  step(): void {
    this.checkHashes();
    if (this.isDone || this.world.state.phase === 'intermission') return;
    this.guard(() => {
      if (++this.stepCount > REPLAY_LIMITS.stepsInSegment) throw new BadBytesError('a segment is too long');
      this.commands = this.decoder.read(this.reader);
      step(this.world, this.commands);
    });
    this.checkHashes();
  }

  /** For a host with no loading screen, before each step. */
  passIntermission(): void {
    if (this.isDone) return;
    this.guard(() => passIntermission(this.world));
    this.checkHashes();
  }

  /** Forged steps can ask for what no run could do. */
  private guard(job: () => void): void {
    try {
      job();
    } catch {
      this.stop(['commands']);
    }
  }

  private checkHashes(): void {
    while (!this.isDone && this.reader.isAtEnd) {
      const { hashes, isIntermission, tick } = this.action.segments[this.segmentIndex];
      if (this.world.state.phase === 'intermission' && !isIntermission) return;
      const parts = listDifferingParts(hashParts(this.world), hashes);
      if (parts.length > 0 || tick !== this.world.state.tick) return this.stop(parts.length > 0 ? parts : ['run']);
      this.segmentIndex++;
      this.openSegment();
    }
  }

  private openSegment(): void {
    this.reader = new ByteReader(fromBase64Url(this.action.segments.at(this.segmentIndex)?.steps ?? ''));
    this.decoder = new CommandDecoder();
    this.stepCount = 0;
  }

  private stop(parts: string[]): void {
    this.mismatch = { tick: this.action.segments[this.segmentIndex].tick, lastGoodTick: this.goodTick, parts };
  }
}
