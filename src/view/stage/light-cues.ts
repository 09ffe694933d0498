// How the run changes the light: a tint for each of the show's moments, and the ring round the Performer.
import { Color, MathUtils } from 'three';
import type { FeelTuning } from '../../content/schemas/config/feel';
import { lerp } from '../../core/maths';
import { secondsOf } from '../../core/time';
import {
  closenessMultiplier,
  lightRadiusOf,
  isOver,
  NO_ENTITY,
  type RunView,
  showtimeAt,
  showtimeApproachOf,
} from '../../sim/read';
import { ease } from '../ease';
import type { Frame } from '../layer';
import type { StageUniforms } from './materials/stage-uniforms';

type Cue = keyof FeelTuning['lights']['cues'];

const TINT_EASE_SECONDS = 0.45;
const RING_EASE_SECONDS = 0.3;
/** Once a Showtime has arrived, the lights keep this share of its tint. */
const SHOWTIME_HELD_SHARE = 0.6;
const WHITE = new Color(1, 1, 1);

/** The cue in force, and how strongly. */
export function lightCueOf(world: RunView): { cue: Cue; share: number } | undefined {
  const { act } = world.state;
  const sinceArrival = secondsOf(act.ticks - act.headlinerArrivedTick);
  if (act.headlinerEntity !== NO_ENTITY && sinceArrival < world.content.config.camera.ceremony.entranceSeconds)
    return { cue: 'entrance', share: 1 };
  if (world.player.tricks.ovationTicksLeft > 0) return { cue: 'ovation', share: 1 };
  const share = Math.max(showtimeApproachOf(world), showtimeAt(world, act.ticks) ? SHOWTIME_HELD_SHARE : 0);
  return share > 0 ? { cue: 'showtime', share } : undefined;
}

export class LightCues {
  private readonly goal = new Color();
  private warmth = 0;

  constructor(private readonly uniforms: StageUniforms) {}

  reset(): void {
    this.uniforms.uCueTint.value.copy(WHITE);
    this.warmth = 0;
  }

  update({ world, mode, realDeltaSeconds }: Frame): void {
    const { goal } = this;
    const { uCueTint, uRingLight, uRingRadius } = this.uniforms;
    const { feel, tricks } = world.content.config;
    const isPlaying = mode === 'play' && !isOver(world);
    const lit = isPlaying ? lightCueOf(world) : undefined;
    goal.copy(WHITE);
    if (lit) {
      const { colour, brightness } = feel.lights.cues[lit.cue];
      goal
        .set(colour)
        .multiplyScalar(brightness)
        .lerp(WHITE, 1 - lit.share);
    }
    uCueTint.value.lerp(goal, ease(0, 1, TINT_EASE_SECONDS, realDeltaSeconds));

    const { ring } = feel.lights;
    const fullest = 1 + tricks.closeness.nearnessBonus + tricks.closeness.flairBonus;
    const warmth = Math.min(1, MathUtils.inverseLerp(1, fullest, closenessMultiplier(world, world.player)));
    this.warmth = ease(this.warmth, warmth, RING_EASE_SECONDS, realDeltaSeconds);
    uRingRadius.value = ease(
      uRingRadius.value,
      lightRadiusOf(world, world.player),
      RING_EASE_SECONDS,
      realDeltaSeconds,
    );
    uRingLight.value
      .set(ring.colour)
      .lerp(goal.set(ring.warmColour), Math.sqrt(this.warmth))
      .multiplyScalar(isPlaying ? lerp(ring.brightness, ring.warmBrightness, this.warmth) : 0);
  }
}

export const LIGHT_CUES_GLSL = 'uniform vec3 uCueTint, uRingLight; uniform float uRingRadius;';

/** For lit scenery. The Performer's own circle keeps most of its light. */
export const TINT_SCENERY = /* glsl */ `
colour *= mix(vec3(1.0), uCueTint, 0.35 + 0.65 * smoothstep(0.9, 1.1, distance(vWorldPosition.xz, uSpot.xz) / uRingRadius));`;

/** For the ground: a thin line, with a glow inside it. */
export const RING_ON_GROUND = /* glsl */ `
float pastRing = distance(vWorldPosition.xz, uSpot.xz) - uRingRadius;
float onRing = step(0.5, surfaceNormal.y) * (fadeOut(0.04, 0.1, abs(pastRing)) + 0.22 * smoothstep(-2.2, 0.0, pastRing) * step(pastRing, 0.0));
// It hides the paint as it brightens, or a blue floor would turn it pink.
colour = colour * max(0.0, 1.0 - 1.6 * uRingLight.r * onRing) + uRingLight * onRing;`;
