import type { Mood } from '../../content/schemas/mood';
import { radians } from '../../core/maths';
import type { Point3 } from '../../core/vectors';
import type { SharedUniforms } from '../shading/uniforms';

/** A unit vector toward the key light. */
export function keyDirectionOf({ light }: Mood): Point3 {
  const [heading, elevation] = [radians(light.keyHeadingDegrees), radians(light.keyElevationDegrees)];
  return {
    x: Math.sin(heading) * Math.cos(elevation),
    y: Math.sin(elevation),
    z: Math.cos(heading) * Math.cos(elevation),
  };
}

/** Lights everything in the game, the cast included. */
export function applyMoodLight(mood: Mood, uniforms: SharedUniforms): void {
  const { light } = mood;
  uniforms.uSkyLight.value.set(light.sky);
  uniforms.uGroundLight.value.set(light.bounce);
  uniforms.uKeyLight.value.set(light.key);
  uniforms.uKeyDirection.value.copy(keyDirectionOf(mood));
  uniforms.uRimLight.value.set(light.rim);
  uniforms.uSpotLight.value.set(light.spot);
  uniforms.uPoolLightA.value.set(light.pools[0]);
  uniforms.uPoolLightB.value.set(light.pools[1]);
  uniforms.uFogColour.value.set(light.haze);

  uniforms.uVignette.value = light.vignette;
}
