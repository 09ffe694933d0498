// The page's part of `npm run shots -- --run`: it plays a bot's run on from a snapshot, and measures the frame.
import { MathUtils, Vector3 } from 'three';
import { ticksOf } from '../../core/time';
import { definitionOf, NO_ENTITY, type RunView } from '../../sim/read';
import { restoreWorld, type Snapshot } from '../../sim/snapshot';
import { botSource } from '../flow/command-source';
import { Run } from '../flow/run';
import type { GameParts } from '../scenarios/scenario';
import { countShares, type FrameShares } from './frame-shares';

/** The view follows this much of the play before a frame, so that effects and camera are as a player has them. */
export const LEAD_IN_TICKS = ticksOf(2);

/** A run between two ticks, with the memory of the expert bot that plays it. */
export interface BotSnapshot {
  snapshot: Snapshot;
  botMemory: object;
}

export interface FrameMeasures {
  shares: FrameShares;
  /** From the Performer on the floor plan, in u. Null when there is none. */
  headlinerDistance: number | null;
  /** The extremes of the lead-in. The distance is from the lens to the Performer's middle, in u. */
  camera: { steepestDegrees: number; nearestDistance: number };
}

/** Shares need few pixels, and drawing in software pays for each. */
const MEASURED_WIDTH = 480;

export class SnapshotPlayer {
  private shown: { run: RunView; picture: ImageBitmap; camera: FrameMeasures['camera'] } | undefined;

  constructor(private readonly parts: GameParts) {}

  /** Plays to this tick, and draws one frame. */
  async play(keyframe: BotSnapshot, lastTick: number): Promise<void> {
    const { flow, fastForward, view, overlay } = this.parts;
    const run = this.restore(keyframe);
    const { state, events } = run.world;
    const canPlay = (untilTick: number): boolean =>
      state.tick < untilTick && !run.isOver && state.phase !== 'intermission';
    while (canPlay(lastTick - LEAD_IN_TICKS)) {
      run.tick();
      events.length = 0;
    }
    const camera = { steepestDegrees: 0, nearestDistance: Infinity };
    // Or the browser would lay out and paint the loading screen and the HUD all through the lead-in.
    overlay.style.display = 'none';
    await fastForward.takeOver(async () => {
      flow.setScene(run);
      await flow.whenLoaded();
      while (canPlay(lastTick)) {
        await fastForward.runTicks(1);
        this.noteCamera(run.runView, camera);
      }
    });
    this.shown = { run: run.runView, picture: await view.copyPicture(), camera };
    overlay.style.display = '';
  }

  /** `screenshotUrl` is a picture of the whole window, which a page cannot take of itself. */
  async measure(screenshotUrl: string): Promise<FrameMeasures> {
    if (!this.shown) throw new Error('There is no frame to measure: call playSnapshot first.');
    const { run, picture, camera } = this.shown;
    const screenshot = new Image();
    screenshot.src = screenshotUrl;
    await screenshot.decode();
    const size = { width: MEASURED_WIDTH, height: Math.round((MEASURED_WIDTH * picture.height) / picture.width) };
    const pixels = {
      ...this.parts.view.renderIds(size),
      picture: samplePixels(picture, size),
      window: samplePixels(screenshot, size),
    };
    const { headlinerEntity } = run.state.act;
    if (headlinerEntity === NO_ENTITY) return { shares: countShares(pixels, false), headlinerDistance: null, camera };
    const { Body } = run.components;
    const { motor } = run.player;
    const { model, brain } = definitionOf(run, headlinerEntity);
    const { riders } = run.content.models.get(model);
    return {
      shares: countShares(pixels, riders !== undefined || brain?.carries !== undefined),
      headlinerDistance: Math.hypot(Body.x[headlinerEntity] - motor.x, Body.z[headlinerEntity] - motor.z),
      camera,
    };
  }

  /** Within one Act the ground is kept, and with it the scenery. */
  private restore({ snapshot, botMemory }: BotSnapshot): Run {
    const { content, flow } = this.parts;
    const { setup, act } = snapshot.state;
    const last = flow.run?.world;
    const isSameArena =
      last?.state.setup.seed === setup.seed &&
      last.state.act.index === act.index &&
      last.state.act.bill.venue === act.bill.venue;
    const world = restoreWorld(content, snapshot, isSameArena ? last.walkGraph : undefined);
    return new Run(world, botSource('expert', setup.seed, botMemory));
  }

  private noteCamera({ player: { motor }, content }: RunView, extremes: FrameMeasures['camera']): void {
    const { lens } = this.parts.view.camera;
    const pitch = Math.asin(-lens.getWorldDirection(new Vector3()).y);
    const middle = new Vector3(motor.x, motor.y + content.config.movement.height / 2, motor.z);
    extremes.steepestDegrees = Math.max(extremes.steepestDegrees, MathUtils.radToDeg(pitch));
    extremes.nearestDistance = Math.min(extremes.nearestDistance, lens.position.distanceTo(middle));
  }
}

/** Picks pixels and does not blend them, or a scatter of white sparks would average out to grey. */
function samplePixels(
  image: CanvasImageSource,
  { width, height }: { width: number; height: number },
): Uint8ClampedArray {
  const context = new OffscreenCanvas(width, height).getContext('2d')!;
  context.imageSmoothingEnabled = false;
  context.drawImage(image, 0, 0, width, height);
  return context.getImageData(0, 0, width, height).data;
}
