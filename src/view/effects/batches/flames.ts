import { DoubleSide, type ShaderMaterial } from 'three';
import type { Flames as FlameLook } from '../../../content/schemas/weapon-look';
import { colourOf } from '../../colours';
import type { Shading } from '../../shading/shading';
import type { EffectContext } from '../effect-context';
import type { Emitter } from '../emitter';
import type { Flight } from '../missiles';
import { CAPS, RENDER_ORDER } from '../pools/caps';
import { EffectBatch } from '../pools/effect-batch';
import { NO_ROOM, putColour, putVector } from '../pools/instance-pool';
import { PAINT_GLSL, SHOW_PAINT } from './glsl';

/** Fire in three flat bands. It covers what is behind it instead of adding to it, so it can never burn out to white. */
export class Flames {
  readonly batch: EffectBatch;

  constructor(shading: Shading, context: EffectContext) {
    this.batch = new EffectBatch({
      capacity: CAPS.flames,
      attributes: ['aCentre', 'aPlane', 'aEdge', 'aBody', 'aCore'],
      material: createMaterial(shading, context),
      renderOrder: RENDER_ORDER.flames,
    });
  }

  /** For this frame. It stands in the upright plane that faces the flight's heading, and leans back from its path. */
  show(look: FlameLook, emitter: Emitter, flight: Flight): void {
    const at = this.batch.claim('essential');
    if (at === NO_ROOM) return;
    const { values } = this.batch;
    const sidewaysX = Math.cos(flight.heading);
    const sidewaysZ = -Math.sin(flight.heading);
    putVector(values, at, emitter.position);
    values[at + 3] = emitter.scale;
    values[at + 4] = sidewaysX;
    values[at + 5] = sidewaysZ;
    values[at + 6] = -(emitter.direction.x * sidewaysX + emitter.direction.z * sidewaysZ);
    values[at + 7] = flight.serial % 97;
    putColour(values, at + 8, colourOf(look.edge));
    values[at + 11] = look.ringShare;
    putColour(values, at + 12, colourOf(look.body));
    values[at + 15] = look.height;
    putColour(values, at + 16, colourOf(look.core));
    values[at + 19] = emitter.opacity;
  }
}

const VARYINGS = 'varying vec4 vPlace; varying vec4 vEdge, vBody, vCore;';

function createMaterial(shading: Shading, context: EffectContext): ShaderMaterial {
  return shading.createMaterial({
    name: 'effects flames',
    subject: 'effect',
    isLit: false,
    blend: 'glow',
    side: DoubleSide,
    uniforms: { uNow: context.clock },
    vertexHeader: /* glsl */ `
      attribute vec4 aCentre; // place, radius
      attribute vec4 aPlane;  // sideways on the floor plan, lean, seed
      attribute vec4 aEdge;   // colour, the ring's share of the radius
      attribute vec4 aBody;   // colour, height
      attribute vec4 aCore;   // colour, opacity
      ${VARYINGS}`,
    vertexLocal: /* glsl */ `
      vec2 place = vec2(position.x * (1.35 + 0.5 * aBody.w), position.y < 0.0 ? -1.3 : 1.3 + aBody.w);
      localPosition = aCentre.xyz + aCentre.w * vec3(aPlane.x * place.x, place.y, aPlane.y * place.x);
      vPlace = vec4(place, aPlane.zw);
      vEdge = aEdge;
      vBody = aBody;
      vCore = aCore;`,
    fragmentHeader: `uniform float uNow; ${VARYINGS} ${PAINT_GLSL}`,
    fragmentSurface: /* glsl */ `
      vec2 place = vPlace.xy;
      vec2 rise = vec2(0.45 * vPlace.z, 1.0) * vBody.w;
      vec2 flow = vec2(place.x - 0.45 * vPlace.z * place.y, place.y) + 7.0 * vPlace.w;
      flow.x += 0.1 * safeSin(4.0 * place.y - 9.0 * uNow + vPlace.w);
      float tongues = 0.68 * smoothNoise(flow * vec2(4.2, 1.5) - vec2(0.0, 5.0 * uNow))
        + 0.32 * smoothNoise(flow * vec2(8.5, 3.6) - vec2(0.0, 13.0 * uNow));

      // Heat is the fuel found below this place, cooled by how far it has had to rise.
      float thickness = mix(0.9, 0.3, vEdge.w);
      float heat = 0.0;
      for (int i = 0; i < 7; i++) {
        float risen = float(i) / 6.0;
        vec2 below = place - rise * risen * (0.25 + 0.85 * tongues);
        float fuel = 1.0 - safePow(abs(length(below) - vEdge.w) / thickness, 2.0);
        // The eye of a hoop stays open, or it would not read as a hoop.
        heat = max(heat, fuel * (1.0 - 0.72 * risen));
      }
      heat *= mix(1.0, smoothstep(0.25, 0.85, length(place)), vEdge.w);
      float halo = fadeOut(0.0, 0.38, abs(length(place) - vEdge.w));
      heat -= 0.55 * (1.0 - tongues);

      float pixel = fwidth(heat) + 1e-3;
      vec4 paint = vec4(vBody.rgb, 0.7) * 0.2 * halo;
      paint = over(paint, vEdge.rgb, inside(0.1 - heat, pixel));
      paint = over(paint, vBody.rgb, inside(0.27 - heat, pixel));
      paint = over(paint, vCore.rgb, inside(0.6 - heat, pixel));
      alpha = min(1.0, vCore.a / 0.8) * clearOfPerformer(vWorldPosition);
      ${SHOW_PAINT}`,
  });
}
