import { isSameValue } from '../../content/json-values';
import { BadBytesError, ByteWriter, fromBase64Url, toBase64Url } from '../../core/bytes';
import { JobQueue } from '../../core/job-queue';
import { unpackLists } from '../../core/number-list';
import { packText } from '../../core/packed-text';
import { ticksOf } from '../../core/time';
import type { Command } from '../../sim/command';
import { CommandEncoder } from '../../sim/command-codec';
import { playFingerprintsOf } from '../../sim/fingerprints';
import { takeSnapshot } from '../../sim/snapshot';
import { hashParts } from '../../sim/state-hashes';
import type { World } from '../../sim/state/world';
import { type Keyframe, takeKeyframe } from './keyframe';
import { REPLAY_LIMITS } from './limits';
import { type Action, isFull, readTrack, type Recording, type SavedAction, unpackAction } from './recording';
import { addSample, createTrack, encodeTrack, sliceTrack, nextSampleTick, type Track } from './track';

/** Together they reach back past the last ten seconds. */
const KEYFRAMES_KEPT = 3;
const TICKS_BETWEEN_KEYFRAMES = ticksOf(8);

/** What a run's papers say of its past. */
interface Past {
  recording: Recording | null;
  /** Null for a run that has never been saved. */
  checkpoint: object | null;
}

function resumeTrack(recording: Recording | null, tick: number): Track {
  try {
    return recording ? readTrack(recording, tick) : createTrack(tick);
  } catch (error) {
    if (!(error instanceof BadBytesError)) throw error;
    return createTrack(tick);
  }
}

/** The part of a recording that led to this very state, under these very rules. So a retry drops the failed try. */
function resumeAction(recording: Recording | null, world: World): SavedAction | undefined {
  if (!recording?.action || !isSameValue(recording.fingerprints, playFingerprintsOf(world.content))) return undefined;
  const { segments } = recording.action;
  const now = hashParts(world);
  const last = segments.findLastIndex(({ hashes }) => isSameValue(hashes, now));
  return last < 0 ? undefined : { ...recording.action, segments: segments.slice(0, last + 1) };
}

/** Records one world from now on. Where the past cannot be carried on, the action begins anew from a snapshot. */
export class Recorder {
  /** Of the camera, for the host to keep up to date. */
  pitchDegrees = 0;
  /** The latest few, in order. */
  readonly keyframes: Keyframe[] = [];
  readonly track: Track;
  private readonly action: SavedAction;
  private readonly writer = new ByteWriter();
  private encoder = new CommandEncoder();
  private stepCount = 0;
  private isStartMissing = false;
  private readonly packing = new JobQueue();
  private readonly trackPieces: string[] = [];
  private samplesInPieces = 0;
  /** The segments before this need no packing. */
  private packedCount: number;

  /** The track is that of the player in this seat. */
  constructor(
    private readonly world: World,
    { recording, checkpoint }: Past,
    readonly seat = 0,
  ) {
    const { tick, setup } = world.state;
    const resumed = resumeAction(recording, world);
    this.track = resumeTrack(recording, tick);
    this.action = resumed ?? { setup: structuredClone(setup) as Action['setup'], snapshot: null, segments: [] };
    this.packedCount = this.action.segments.length;
    if (!resumed && (tick > 0 || checkpoint)) {
      this.isStartMissing = true;
      const json = JSON.stringify(takeSnapshot(world), unpackLists);
      void this.packing.add(async () => {
        this.action.snapshot = await packText(new TextEncoder().encode(json));
        this.isStartMissing = false;
      });
    }
    this.closeSegment();
    if (world.state.phase !== 'intermission') this.keepKeyframe();
  }

  /** Call before each step of the world. */
  record(commands: readonly Command[]): void {
    if (this.world.state.phase === 'intermission' || isFull(this.action.segments)) return;
    if (this.stepCount === REPLAY_LIMITS.stepsInSegment) {
      this.closeSegment();
      if (isFull(this.action.segments)) return;
      this.keepKeyframe();
    }
    this.sample();
    this.encoder.write(this.writer, commands);
    this.stepCount++;
  }

  /** A starting snapshot takes a moment to pack, and until then `flush` gives no action. */
  whenReady(): Promise<void> {
    return this.packing.whenIdle();
  }

  /** The recording up to this moment, from which a run that is saved now can go on. It works only on what is new. */
  flush(): Recording {
    const { action, track, trackPieces } = this;
    this.closeSegment();
    if (track.columns.x.length > this.samplesInPieces)
      trackPieces.push(toBase64Url(encodeTrack(sliceTrack(track, this.samplesInPieces))));
    this.samplesInPieces = track.columns.x.length;
    void this.packing.add(() => this.packSegments());
    return {
      fingerprints: playFingerprintsOf(this.world.content),
      action: this.isStartMissing ? null : { ...action, segments: [...action.segments] },
      track: [...trackPieces],
    };
  }

  /** The action up to this moment, ready to be played. Rejects with a BadBytesError if a save's part of it was forged. */
  async finish(): Promise<Action> {
    this.closeSegment();
    const segments = [...this.action.segments];
    if (this.isStartMissing) await this.whenReady();
    return unpackAction({ ...this.action, segments });
  }

  /** For the next save. */
  private async packSegments(): Promise<void> {
    const { segments } = this.action;
    for (; this.packedCount < segments.length; this.packedCount++) {
      const segment = segments[this.packedCount];
      segments[this.packedCount] = { ...segment, steps: await packText(fromBase64Url(segment.steps)), isPacked: true };
    }
  }

  private closeSegment(): void {
    const { tick, phase } = this.world.state;
    const { segments } = this.action;
    const isIntermission = phase === 'intermission';
    // With no step, only the beginning of an Act changes a world.
    if (isFull(segments) || (this.stepCount === 0 && segments.at(-1)?.isIntermission === isIntermission)) return;
    const steps = toBase64Url(this.writer.take());
    segments.push({ steps, isPacked: false, tick, isIntermission, hashes: hashParts(this.world) });
    this.encoder = new CommandEncoder();
    this.stepCount = 0;
  }

  private keepKeyframe(): void {
    const { keyframes, world } = this;
    if (world.state.tick - (keyframes.at(-1)?.state.tick ?? -Infinity) < TICKS_BETWEEN_KEYFRAMES) return;
    const spare = keyframes.length === KEYFRAMES_KEPT ? keyframes.shift() : undefined;
    keyframes.push(takeKeyframe(world, this.action.segments.length, spare));
  }

  private sample(): void {
    const { track, pitchDegrees } = this;
    const { state, players } = this.world;
    // A guest has no Performer until their first step.
    const { motor, tally } = players[this.seat] ?? players[0];
    while (nextSampleTick(track) <= Math.min(state.tick, track.firstTick + REPLAY_LIMITS.ticks)) {
      const { x, y, z } = motor;
      addSample(track, { x, y, z, actIndex: state.act.index, score: tally.boxOffice, pitchDegrees });
    }
  }
}
