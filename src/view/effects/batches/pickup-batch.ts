import type { ShaderMaterial } from 'three';
import type { Shading } from '../../shading/shading';
import { type Atlas, ATLAS_GLSL } from '../atlas/atlas';
import type { EffectContext } from '../effect-context';
import { CAPS, RENDER_ORDER } from '../pools/caps';
import { EffectBatch } from '../pools/effect-batch';
import { BILLBOARD_GLSL, PAINT_GLSL, SHOW_PAINT } from './glsl';

/** A row's picture is an atlas cell, or this less a gem's size. */
export const FIRST_GEM = -1;

const VARYINGS = /* glsl */ `
  varying vec2 vPlace;     // in radii
  varying vec3 vLoot; // picture, turn, twinkle`;

/** Gems, Treats and Tickets, a quad each. A gem's turning facets are worked out for each pixel. */
export function createPickupBatch(shading: Shading, atlas: Atlas, context: EffectContext): EffectBatch {
  return new EffectBatch({
    capacity: CAPS.pickups,
    attributes: ['aCentre', 'aColour', 'aRush'],
    material: createMaterial(shading, atlas, context),
    renderOrder: RENDER_ORDER.pickups,
  });
}

function createMaterial(shading: Shading, atlas: Atlas, context: EffectContext): ShaderMaterial {
  return shading.createMaterial({
    name: 'effects loot',
    subject: 'effect',
    isLit: false,
    blend: 'glow',
    uniforms: { uNow: context.clock, uAtlas: atlas.uniform },
    vertexHeader: /* glsl */ `
      attribute vec4 aCentre; // place, radius
      attribute vec4 aColour; // colour, picture
      attribute vec4 aRush;   // how far it is smeared, seed
      uniform float uNow;
      ${VARYINGS}
      ${BILLBOARD_GLSL}`,
    vertexLocal: /* glsl */ `
      float phase = FULL_TURN * unitHash(aRush.w);
      float range = distance(aCentre.xyz, uEye);
      // Far ones are drawn larger, so that they stay visible.
      float radius = aCentre.w * clamp(range / 24.0, 1.0, 1.4) * smoothstep(2.0, 5.0, range) * lensShrink(aCentre.xyz);
      vec3 centre = aCentre.xyz + vec3(0.0, 0.12 + 1.2 * radius + 0.07 * safeSin(3.0 * uNow + phase), 0.0);
      vPlace = 1.45 * position.xy;
      float tilt = (aColour.w < 0.0 ? 0.1 : 0.3) * safeSin(2.3 * uNow + phase);
      vec2 corner = mat2(safeCos(tilt), safeSin(tilt), -safeSin(tilt), safeCos(tilt)) * vPlace * radius;
      vec2 rush = vec2(dot(aRush.xyz, cameraRight()), dot(aRush.xyz, cameraUp()));
      corner += rush * dot(corner, rush);
      localPosition = nearer(centre + cameraRight() * corner.x + cameraUp() * corner.y, 0.3);
      tint = aColour.rgb;
      vLoot = vec3(aColour.w, 2.2 * uNow + phase, max(0.0, 1.0 - 5.0 * abs(mod(uNow + phase, 2.6) - 0.2)));`,
    fragmentHeader: /* glsl */ `
      ${VARYINGS}
      ${PAINT_GLSL}
      ${ATLAS_GLSL}

      // The smallest is a plain diamond; larger ones are broader, and cut with a flat table.
      vec4 cutGem(vec4 paint, float size, float pixel) {
        float girdle = size < 0.5 ? 0.15 : 0.32;
        float width = 0.64 + 0.17 * min(size, 2.0);
        float table = size < 0.5 ? 1.0 : 0.78;
        bool isCrown = vPlace.y > girdle;
        float run = isCrown ? (size < 0.5 ? 1.0 : 1.4) - girdle : 1.0 + girdle;
        float halfWidth = width * (1.0 - abs(vPlace.y - girdle) / run);
        float outside = max((abs(vPlace.x) - halfWidth) * run / length(vec2(run, width)), vPlace.y - table);
        float facetTurn = FULL_TURN / (size < 0.5 ? 4.0 : 7.0);
        float around = asin(clamp(vPlace.x / max(halfWidth, 1e-3), -1.0, 1.0));
        float facing = safeCos((floor((around - vLoot.y) / facetTurn) + 0.5) * facetTurn + vLoot.y + 0.6);
        float lit = max(facing, 0.0);
        vec3 facet = isCrown
          ? mix(vTint * 0.85, vec3(1.0), 0.1 + 0.65 * safePow(lit, 6.0))
          : vTint * mix(vec3(0.15, 0.25, 0.6), vec3(1.05), lit);
        paint = over(paint, vTint * vec3(0.05, 0.04, 0.12), inside(outside - 0.12, pixel));
        return over(paint, facet, inside(outside, pixel));
      }`,
    fragmentSurface: /* glsl */ `
      float pixel = fwidth(vPlace.x) + 1e-4;
      vec4 picture = atlasPaint(max(vLoot.x, 0.0), vPlace, vTint);
      vec4 paint = vec4(vTint, 0.5) * 0.2 * fadeOut(0.4, 1.45, length(vPlace));
      paint = vLoot.x < 0.0 ? cutGem(paint, ${FIRST_GEM}.0 - vLoot.x, pixel) : picture + paint * (1.0 - picture.a);
      vec2 glint = sqrt(abs(vPlace - vec2(-0.35, 0.45)));
      paint = over(paint, vec3(1.0), inside(glint.x + glint.y - vLoot.z, 1.5 * pixel) * step(0.1, vLoot.z));
      ${SHOW_PAINT}`,
  });
}
