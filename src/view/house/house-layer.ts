import { BufferAttribute, BufferGeometry, Color, Points, Vector3 } from 'three';
import { AIR_SHAPES, type HouseRule } from '../../content/schemas/house-rule';
import { createRandom, nextUnit } from '../../core/random';
import { isFrozen, isOver, lightRadiusOf, zoneOf } from '../../sim/read';
import { ease } from '../ease';
import type { Frame, ViewLayer } from '../layer';
import { QUALITY_PRESETS } from '../render/quality';
import type { Shading } from '../shading/shading';

const SPECKS = 700;
const LIGHT_EASE_SECONDS = 0.3;
/** How gradually the light ends, in u. */
const EDGE_WIDTHS = { zone: 0.6, ownLight: 3 };

/** A box of specks that stay where they are in the world, yet always surround the camera. */
const AIR_VERTEX = /* glsl */ `
float phase = uSeconds * (0.6 + position.y) + position.x * 90.0;
vec3 drift = vec3(0.5 * safeSin(phase), uAir.z * (0.6 + 0.8 * position.z) * uSeconds, 0.5 * safeCos(phase * 0.7));
vec3 box = vec3(52.0, 18.0, 52.0);
worldPosition = uEye + (fract(position + (drift - uEye) / box) - 0.5) * box;
tint = uAirColour;
float away = distance(worldPosition, uEye);
vSpeck = vec3(smoothstep(5.0, 9.0, away) * fadeOut(20.0, 26.0, away), 2.0 * phase, uAir.x);`;

const AIR_FRAGMENT = /* glsl */ `
vec2 spot = 2.0 * gl_PointCoord - 1.0;
float from = length(spot);
vec2 turned = mat2(safeCos(vSpeck.y), safeSin(vSpeck.y), -safeSin(vSpeck.y), safeCos(vSpeck.y)) * spot;
float bubble = fadeOut(0.85, 1.0, from) * (0.08 + 0.6 * smoothstep(0.6, 0.9, from)) + fadeOut(0.1, 0.2, length(spot + 0.35));
float spark = fadeOut(0.2, 1.0, from);
float scrap = fadeOut(0.85, 1.0, length(turned / vec2(1.0, 0.25 + 0.35 * abs(safeSin(vSpeck.y * 0.7)))));
alpha = vSpeck.x * vec3(${AIR_SHAPES.join(', ')})[int(vSpeck.z + 0.5)];`;

/** What house rules look like: their light, their zone, and what drifts in their air. */
export class HouseLayer implements ViewLayer {
  readonly root: Points;
  /** The shape's index, the size and the speed of rising. */
  private readonly air = new Vector3();
  private readonly airColour = new Color();
  private readonly goal = new Color();
  private readonly each = new Color();

  constructor(private readonly shading: Shading) {
    const random = createRandom('house air');
    const seeds = Float32Array.from({ length: SPECKS * 3 }, () => nextUnit(random));
    const material = shading.createMaterial({
      name: 'house air',
      blend: 'alpha',
      isLit: false,
      isFogged: false,
      uniforms: { uAir: { value: this.air }, uAirColour: { value: this.airColour } },
      vertexHeader: 'uniform vec3 uAir, uAirColour; varying vec3 vSpeck;',
      vertexWorld: AIR_VERTEX,
      vertexClip:
        'gl_PointSize = max(uAir.y * (0.6 + 0.6 * position.y) * 0.5 * uViewport.y * uProjection[1][1] / gl_Position.w, 2.0);',
      fragmentHeader: 'varying vec3 vSpeck;',
      fragmentSurface: AIR_FRAGMENT,
    });
    this.root = new Points(new BufferGeometry().setAttribute('position', new BufferAttribute(seeds, 3)), material);
    this.root.frustumCulled = this.root.visible = false;
  }

  reset(): void {
    this.shading.uniforms.uHouseLight.value.setScalar(1);
  }

  update(frame: Frame): void {
    const rules = frame.mode === 'play' && !isOver(frame.world) ? frame.world.house.rules : [];
    this.light(frame, rules);
    const air = rules.find(({ look }) => look.air)?.look.air;
    this.root.visible = air !== undefined;
    if (!air) return;
    this.air.set(AIR_SHAPES.indexOf(air.shape), air.size, air.riseSpeed);
    this.airColour.set(air.colour);
    this.root.geometry.drawRange.count = Math.round(SPECKS * QUALITY_PRESETS[frame.quality].airShare);
  }

  private light({ world, playerPosition, realDeltaSeconds }: Frame, rules: readonly HouseRule[]): void {
    const { uHouseLight, uHousePool, uHouseEdge } = this.shading.uniforms;
    const { goal, each } = this;
    const zone = rules.length > 0 ? zoneOf(world) : undefined;
    goal.setScalar(1);
    for (const rule of rules) {
      // The light of a rule with a zone or a freeze goes with it.
      if ((!rule.zone || zone) && (!rule.freeze || isFrozen(world))) goal.multiply(each.set(rule.look.light));
    }
    uHouseLight.value.lerp(goal, ease(0, 1, LIGHT_EASE_SECONDS, realDeltaSeconds));
    if (zone) uHousePool.value.set(zone.x, zone.z, zone.radius, EDGE_WIDTHS.zone);
    else
      uHousePool.value.set(
        playerPosition.x,
        playerPosition.z,
        lightRadiusOf(world, world.player),
        EDGE_WIDTHS.ownLight,
      );
    uHouseEdge.value.set((zone && world.house.zone?.colour) ?? 0);
  }
}
