import { Vector3 } from 'three';
import type { FeelTuning, Moment } from '../../../content/schemas/config/feel';
import { clamp, TAU } from '../../../core/maths';
import { ticksOf } from '../../../core/time';
import {
  fallWarningOf,
  type GameEvent,
  groundHeightAt,
  isOver,
  NO_ENTITY,
  showtimeApproachOf,
  showtimeAt,
} from '../../../sim/read';
import { fallHeadingOf, surgeHeadingOf } from '../../crowd-headings';
import type { Frame } from '../../layer';
import type { EffectBatches } from '../effect-batches';
import { Emitter } from '../emitter';
import type { Presenter } from './presenter';

const PULSES_PER_SECOND = 7;
/** A collapse of this many bodies plays at a scale of 1. */
const USUAL_COLLAPSE_BODIES = 35;
/** A pile comes down about this far from its foot, in u, and this much later. */
const LANDING_DISTANCE = 6;
const LANDING_SECONDS = 0.55;
/** Arrows that float over the crowd's heads, and show through its heaps. Lengths are in u. */
const ARROWS = { count: 3, gap: 2.8, halfWidth: 1.1, depth: 1.9, height: 2.1, perSecond: 1.6 };
/** Where the first arrow starts, in u from the middle of each. */
const SURGE_ARROWS_FROM = 3;
const TOWER_ARROWS_FROM = 1.5;
/** A Showtime's lights stand this far off, this far apart and this tall, in u. Its arrows start this far off. */
const SHOWTIME = { distance: 20, lights: 5, gap: 5, height: 22, arrowsFrom: 12 };
/** A ring closes from every side. */
const RING_SIDES = 4;

/** Surges, towers, avalanches, and the side that a Showtime comes from. */
export class CrowdMoments implements Presenter {
  private readonly emitter = new Emitter();
  private readonly start = new Vector3();
  private readonly end = new Vector3();
  private readonly tip = new Vector3();

  constructor(
    private readonly feel: FeelTuning,
    private readonly effects: EffectBatches,
  ) {}

  onEvent(event: GameEvent): void {
    const emitter = this.emitter.at(event, 'essential');
    switch (event.type) {
      case 'surge-warning':
        return this.play('surgeWarning');
      case 'surge':
        emitter.direction.set(Math.sin(event.heading), 0, Math.cos(event.heading));
        return this.play('surge');
      case 'tower-rising':
        return this.play(event.isLadder ? 'ladderRising' : 'towerRising');
      case 'avalanche':
      case 'tower-fell':
        emitter.scale = clamp(Math.sqrt(event.bodies / USUAL_COLLAPSE_BODIES), 0.5, 1.3);
        emitter.direction.set(Math.sin(event.heading), 0, Math.cos(event.heading));
        if (event.type === 'avalanche') this.play('avalanche');
        emitter.position.addScaledVector(emitter.direction, LANDING_DISTANCE * emitter.scale);
        emitter.delaySeconds = LANDING_SECONDS;
        return this.play('collapse');
      default:
    }
  }

  show(frame: Frame): void {
    const { world } = frame;
    if (isOver(world)) return;
    const { emitter } = this;
    const { surge, towers } = world.state.act;
    const { towers: tuning } = world.content.config.crowd;
    const { arrow } = this.feel.warnings;
    if (surge) this.showArrows(surge.x, surge.z, surgeHeadingOf(world, surge), SURGE_ARROWS_FROM, arrow, 1);
    for (const tower of towers) {
      const warning = fallWarningOf(world, tower);
      if (warning > 0)
        this.showArrows(
          tower.x,
          tower.z,
          fallHeadingOf(world, tower),
          TOWER_ARROWS_FROM,
          arrow,
          Math.min(1, 4 * warning),
        );
      const isRising = tower.prize === NO_ENTITY && world.state.tick - tower.tick < ticksOf(tuning.riseSeconds);
      if (!isRising && warning === 0) continue;
      emitter.at(tower);
      if (this.effects.context.pulses(PULSES_PER_SECOND, tower.row) > 0) this.play('towerDust');
    }
    this.showShowtime(frame);
  }

  private showShowtime(frame: Frame): void {
    const { world } = frame;
    const share = showtimeApproachOf(world);
    if (share === 0) return;
    const { ticks, showtimeHeading } = world.state.act;
    const showtime =
      showtimeAt(world, ticks) ?? showtimeAt(world, ticks + ticksOf(world.content.config.run.showtimeWarningSeconds));
    const sides = showtime?.formation === 'ring' ? RING_SIDES : 1;
    for (let side = 0; side < sides; side++) this.showSide(frame, showtimeHeading + (TAU * side) / sides, share);
  }

  private showSide({ playerPosition: { x, z } }: Frame, heading: number, share: number): void {
    const { emitter, end } = this;
    const { context, strokes } = this.effects;
    const { showtimeLight, showtimeArrow } = this.feel.warnings;
    const [outX, outZ] = [Math.sin(heading), Math.cos(heading)];
    for (let light = 0; light < SHOWTIME.lights; light++) {
      const aside = (light - (SHOWTIME.lights - 1) / 2) * SHOWTIME.gap;
      const swept = aside + 1.5 * Math.sin(context.now * 2.4 + light * 2);
      end.set(x + outX * SHOWTIME.distance + outZ * swept, 0, z + outZ * SHOWTIME.distance - outX * swept);
      end.y = groundHeightAt(context.arena, end.x, end.z);
      emitter
        .at(end, 'essential')
        .position.set(end.x - outZ * aside * 0.6, SHOWTIME.height, end.z + outX * aside * 0.6);
      emitter.opacity = share;
      strokes.show(showtimeLight, emitter, end);
    }
    this.showArrows(x, z, heading + Math.PI, -SHOWTIME.arrowsFrom, showtimeArrow, share);
  }

  /** They march along a heading, starting `from` u past a place. */
  private showArrows(
    x: number,
    z: number,
    heading: number,
    from: number,
    stroke: FeelTuning['warnings']['arrow'],
    opacity: number,
  ): void {
    const { emitter, start, end, tip } = this;
    const { context, strokes } = this.effects;
    const [wayX, wayZ] = [Math.sin(heading), Math.cos(heading)];
    const march = (context.now * ARROWS.perSecond) % 1;
    for (let arrow = 0; arrow < ARROWS.count; arrow++) {
      const along = from + (arrow + march) * ARROWS.gap;
      start.set(x + wayX * along, 0, z + wayZ * along);
      start.y = groundHeightAt(context.arena, start.x, start.z) + ARROWS.height;
      const fade = Math.min(1, 2 * Math.sin((Math.PI * (arrow + march)) / ARROWS.count));
      for (let side = -ARROWS.halfWidth; side <= ARROWS.halfWidth; side += 2 * ARROWS.halfWidth) {
        end.set(start.x - wayX * ARROWS.depth + wayZ * side, start.y, start.z - wayZ * ARROWS.depth - wayX * side);
        // Each arm runs on past the tip by a little, which closes the corner.
        tip.lerpVectors(start, end, -stroke.width / 4 / start.distanceTo(end));
        emitter.at(tip, 'essential').opacity = opacity * fade;
        strokes.showOnTop(stroke, emitter, end);
      }
    }
  }

  private play(moment: Moment): void {
    this.effects.flourishes.play(this.feel.moments[moment], this.emitter);
  }
}
