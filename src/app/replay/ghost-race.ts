import { MathUtils } from 'three';
import type { ScreenPoint } from '../../core/vectors';
import { courseKeyOf, isSolo } from '../../save/replay/ghost';
import type { StoredGhost } from '../../save/replay/replay-library';
import { findWhereabouts, readStanding } from '../../save/replay/standing';
import { pointAt, type TrackPoint } from '../../save/replay/track';
import type { SettingsStore } from '../../settings/settings-store';
import type { RunView } from '../../sim/read';
import type { CastLayer } from '../../view/cast/cast-layer';
import { FADE_DISTANCE } from '../../view/cast/ghost-renderer';
import type { Run } from '../flow/run';
import type { FrameListener } from '../loop/frame-presenter';
import type { Replays } from './replays';

/** Often enough to follow, and seldom enough to read. */
const TICKS_BETWEEN_STANDINGS = 20;
/** Over the ghost's feet, in Performers' heights. */
const TAG_HEIGHT = 1.4;
/** The name of a ghost that is out of sight waits at these bounds of the picture, clear of the HUD. */
const TAG_BOUNDS = { x: 0.9, y: 0.72 };

/** Finds the ghost that a run races, and hands it to the picture and the HUD. It also gives the run's own recording the camera's pitch. */
export class GhostRace implements FrameListener {
  private run: Run | undefined;
  private standingTick = -Infinity;
  /** Where the picture has drawn the ghost in this frame. */
  private drawnPoint: TrackPoint | undefined;
  private readonly projected: ScreenPoint = { x: 0, y: 0, isBehind: false };

  constructor(
    private readonly replays: Replays,
    private readonly cast: Pick<CastLayer, 'ghost'>,
    private readonly settings: SettingsStore,
  ) {
    // At once, so that the ghost is found while the arena loads.
    replays.parts.flow.subscribe(() => {
      const { run } = replays.parts.flow;
      if (run?.recorder && run !== this.run) void this.begin(run);
    });
  }

  update(runView: RunView): void {
    const { state, parts } = this.replays;
    const { run } = parts.flow;
    if (run?.recorder) run.recorder.pitchDegrees = MathUtils.radToDeg(parts.view.camera.pitch);
    const { race, standing, ghostTag } = state.getState();
    const ghost = run && run === this.run && this.settings.getState().showGhosts ? race?.ghost : undefined;
    if (!ghost) {
      this.cast.ghost = undefined;
      if (standing ?? ghostTag) state.setState({ standing: null, ghostTag: null });
      return;
    }
    this.cast.ghost ??= {
      performer: ghost.entry.setup.performer,
      find: (tick) => {
        const point = pointAt(ghost.track, tick);
        return (this.drawnPoint = findWhereabouts(ghost, point, runView) === null ? point : undefined);
      },
    };
    if (!standing || runView.state.tick - this.standingTick >= TICKS_BETWEEN_STANDINGS) {
      this.standingTick = runView.state.tick;
      state.setState({ standing: readStanding(ghost, runView) ?? null });
    }
    const tag = this.placeTag(runView);
    if (tag?.x !== ghostTag?.x || tag?.y !== ghostTag?.y) state.setState({ ghostTag: tag });
  }

  private async begin(run: Run): Promise<void> {
    const { state, rival, parts } = this.replays;
    const { setup } = run.world.state;
    this.run = run;
    this.cast.ghost = this.drawnPoint = undefined;
    state.setState({ race: null, standing: null, ghostTag: null, hasFinishedReplay: false });
    if (!isSolo(setup)) return;
    const isRivals = rival && courseKeyOf(rival.ghost.entry.setup) === courseKeyOf(setup);
    const rulePacks = parts.autosaver.current?.papers.rulePacks ?? [];
    const race: StoredGhost | undefined = isRivals
      ? { ...rival, role: 'rival' }
      : await parts.library.findGhost({ setup, rulePacks }).catch(() => undefined);
    if (race && this.run === run) state.setState({ race });
  }

  private placeTag({ content, player: { motor } }: RunView): { x: number; y: number } | null {
    const point = this.drawnPoint;
    if (!point || Math.hypot(point.x - motor.x, point.z - motor.z) < FADE_DISTANCE) return null;
    const height = content.config.movement.height * content.config.feel.performerScale * TAG_HEIGHT;
    const { x, y, isBehind } = this.replays.parts.view.project({ ...point, y: point.y + height }, this.projected);
    const way = { x, y: isBehind ? -Math.max(Math.abs(y), TAG_BOUNDS.y) : y };
    const excess = Math.max(1, Math.abs(way.x) / TAG_BOUNDS.x, Math.abs(way.y) / TAG_BOUNDS.y);
    return { x: way.x / excess, y: way.y / excess };
  }
}
