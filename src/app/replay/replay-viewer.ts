import { createStore } from 'zustand/vanilla';
import { clamp } from '../../core/maths';
import { ticksOf } from '../../core/time';
import { findKeyframeBefore, type Keyframe } from '../../save/replay/keyframe';
import type { Action } from '../../save/replay/recording';
import { describeMismatch } from '../../save/replay/replay-player';
import { pointAt } from '../../save/replay/track';
import { createCommand } from '../../sim/command';
import { describeCard } from '../../text/describe-card';
import type { ViewerActions, ViewerState } from '../../ui/replay/viewer-actions';
import { download } from '../../ui/sharing';
import type { Playback } from '../flow/scene';
import type { BackgroundCheck } from './background-check';
import { FreeCamera } from './free-camera';
import { ReplayScene } from './replay-scene';
import type { OpenedReplay, ReplayParts } from './replays';
import { seek } from './seek';

const PICK_SHOWN_TICKS = ticksOf(4);
/** The clock and the slider need no more. */
const TICKS_BETWEEN_UPDATES = 6;
const CHECK_WAIT_MILLISECONDS = 50;

/** Plays, pauses and seeks one replay, and moves its cameras. */
export class ReplayViewer implements ViewerActions, Playback {
  readonly state;
  readonly firstTick: number;
  readonly lastTick: number;
  private scene: ReplayScene | undefined;
  private freeCamera: FreeCamera | undefined;
  private seekCount = 0;
  private wasInteractHeld = false;
  private readonly command = createCommand();

  constructor(
    private readonly parts: ReplayParts,
    private readonly replay: OpenedReplay & { action: Action },
    private readonly check: BackgroundCheck,
    private readonly onFailure: (error: unknown) => void,
  ) {
    this.firstTick = replay.action.segments[0].tick;
    this.lastTick = replay.action.segments.at(-1)!.tick;
    this.state = createStore<ViewerState>(() => ({
      tick: this.firstTick,
      isSeeking: true,
      isPlaying: true,
      speed: 1,
      isCameraFree: false,
      isSteering: false,
      isPhotoMode: false,
      fieldOfViewDegrees: 0,
      pick: null,
      problem: null,
    }));
  }

  get speed(): number {
    const { isPlaying, isSeeking, speed } = this.state.getState();
    const isHeld = !isPlaying || isSeeking || this.isAtEnd || this.scene!.world.state.tick >= this.playableTick;
    return isHeld ? 0 : speed;
  }

  get isSteered(): boolean {
    return this.state.getState().isSteering;
  }

  get isPhotoMode(): boolean {
    return this.state.getState().isPhotoMode;
  }

  release(): void {
    this.state.setState({ isSteering: false });
  }

  togglePlay(): void {
    const isPlaying = !this.state.getState().isPlaying;
    if (isPlaying && this.isAtEnd) this.seekTo(this.firstTick);
    this.state.setState({ isPlaying });
  }

  setSpeed(speed: number): void {
    this.state.setState({ speed });
  }

  /** A later seek overtakes an earlier one. */
  seekTo(wantedTick: number): void {
    const count = ++this.seekCount;
    const tick = clamp(Math.round(wantedTick), this.firstTick, this.lastTick);
    this.state.setState({ tick, isSeeking: true, pick: null });
    this.goTo(tick, () => count === this.seekCount).catch(this.onFailure);
  }

  setCameraFree(isCameraFree: boolean): void {
    const { camera } = this.parts.view;
    this.freeCamera = isCameraFree ? (this.freeCamera ?? new FreeCamera(camera.lens)) : undefined;
    camera.fixPose(this.freeCamera ?? null);
    if (!isCameraFree) camera.settle();
    const fieldOfViewDegrees = this.freeCamera?.fieldOfViewDegrees ?? 0;
    this.state.setState({ isCameraFree, isSteering: isCameraFree, fieldOfViewDegrees });
    this.parts.flow.refresh();
  }

  setPhotoMode(isPhotoMode: boolean): void {
    this.state.setState({ isPhotoMode, isPlaying: false });
    this.setCameraFree(isPhotoMode);
  }

  setFieldOfView(fieldOfViewDegrees: number): void {
    if (this.freeCamera) this.freeCamera.fieldOfViewDegrees = fieldOfViewDegrees;
    this.state.setState({ fieldOfViewDegrees });
  }

  async takePhoto(): Promise<void> {
    const { view, actions } = this.parts;
    // The canvas keeps its pixels only until the end of the task that drew them.
    view.render();
    const picture = await view.copyPicture();
    const canvas = new OffscreenCanvas(picture.width, picture.height);
    canvas.getContext('2d')!.drawImage(picture, 0, 0);
    actions.playCue('reveal');
    download(`circussy-one-photo-${this.state.getState().tick}.png`, await canvas.convertToBlob());
  }

  /** Once for each refresh of the display, after the controls have been polled. */
  poll(realDeltaSeconds: number): void {
    const { scene, freeCamera } = this;
    if (!scene || this.parts.flow.screen !== 'replay') return;
    const { camera } = this.parts.view;
    if (!freeCamera) {
      const pitchDegrees = pointAt(this.replay.ghost.track, scene.world.state.tick)?.pitchDegrees;
      if (pitchDegrees) camera.aim(camera.heading, pitchDegrees);
    } else if (this.isSteered) this.steer(freeCamera, scene, realDeltaSeconds);
    if (!this.state.getState().isSeeking) this.publish(scene);
  }

  close(): void {
    this.seekCount++;
    this.release();
    this.parts.view.camera.fixPose(null);
  }

  /** Only what the check has found true is shown. The run that was just played here needs none. */
  private get playableTick(): number {
    const { goodTick, verdict } = this.check.state.getState();
    if (verdict) return verdict.mismatch?.lastGoodTick ?? Infinity;
    return this.replay.keyframes ? Infinity : goodTick;
  }

  private get isAtEnd(): boolean {
    const { scene } = this;
    const lastGoodTick = this.check.state.getState().verdict?.mismatch?.lastGoodTick ?? Infinity;
    return scene !== undefined && (scene.replayPlayer.isDone || scene.world.state.tick >= lastGoodTick);
  }

  private async findKeyframe(tick: number, isWanted: () => boolean): Promise<Keyframe | undefined> {
    const { check } = this;
    const own = findKeyframeBefore(this.replay.keyframes ?? [], tick);
    if (own || tick === this.firstTick) return own;
    while (isWanted() && !check.state.getState().verdict && check.state.getState().goodTick < tick)
      await new Promise((resolve) => setTimeout(resolve, CHECK_WAIT_MILLISECONDS));
    return isWanted() ? check.findKeyframeBefore(Math.min(tick, this.playableTick)) : undefined;
  }

  private async goTo(wantedTick: number, isWanted: () => boolean): Promise<void> {
    const { content, flow, view } = this.parts;
    const keyframe = await this.findKeyframe(wantedTick, isWanted);
    await flow.whenLoaded();
    if (!isWanted()) return;
    const tick = Math.min(wantedTick, this.playableTick);
    // The run on the end screen has the same arenas as its replay. The title's backdrop does not.
    const shown = (this.scene ?? (this.replay.keyframes && flow.run))?.world;
    const { seat } = this.replay.ghost;
    const player = await seek(content, this.replay.action, { tick, keyframe, seat, shown, isWanted });
    if (!player) return;
    const { phase, act } = player.world.state;
    const needsLoading = phase === 'intermission' || act.index !== shown?.state.act.index;
    this.scene = new ReplayScene(player, this, seat);
    if (!needsLoading) view.cutTo(this.scene.runView);
    this.state.setState({ tick: player.world.state.tick, isSeeking: false });
    flow.swapScene(this.scene, needsLoading);
  }

  private steer(freeCamera: FreeCamera, { world }: ReplayScene, seconds: number): void {
    const { controls } = this.parts;
    const { command } = this;
    freeCamera.look(controls.look.yaw, controls.look.pitch);
    controls.fill(command, freeCamera.heading, false);
    freeCamera.fly(command, world.terrain.arena, seconds);
    const isPressed = command.interactHeld && !this.wasInteractHeld;
    this.wasInteractHeld = command.interactHeld;
    if (isPressed && this.isPhotoMode) this.takePhoto().catch(this.onFailure);
    else if (isPressed) this.togglePlay();
  }

  private publish({ world, runView, lastPick, replayPlayer: { mismatch } }: ReplayScene): void {
    const shown = this.state.getState();
    const { tick } = world.state;
    const isPlaying = shown.isPlaying && !this.isAtEnd;
    const isBehind = Math.abs(tick - shown.tick) >= (isPlaying ? TICKS_BETWEEN_UPDATES : 1);
    if (!isBehind && isPlaying === shown.isPlaying) return;
    const pick = lastPick && tick - lastPick.tick < PICK_SHOWN_TICKS ? describeCard(runView, lastPick.card).name : null;
    this.state.setState({ tick, isPlaying, pick, problem: mismatch ? describeMismatch(mismatch) : null });
  }
}
