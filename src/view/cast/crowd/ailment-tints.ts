import { Color } from 'three';

/** By a body's ailment: none, slow, burn, stun. The warm two are brighter than white, or violet would muddy them. */
export const AILMENT_COLOURS = [
  new Color('#ffffff'),
  new Color('#9cc8ff'),
  new Color('#ff7a10').multiplyScalar(2.2),
  new Color('#ffe23c').multiplyScalar(2.2),
];
/** The share by which that colour covers it. */
export const AILMENT_WASH = 0.3;

/** An impostor has one number for both: its flash, plus this for each step in AILMENT_COLOURS. */
export const AILMENT_STEP = 2;

const glslColours = AILMENT_COLOURS.map(({ r, g, b }) => `vec3(${r.toFixed(3)}, ${g.toFixed(3)}, ${b.toFixed(3)})`);

export const IMPOSTOR_WASH_GLSL = /* glsl */ `
vec3 washed(vec3 colour, float marks) {
  const vec3 AILMENTS[${glslColours.length}] = vec3[](${glslColours.join(', ')});
  int ailment = int(marks / ${AILMENT_STEP}.0 + 0.01);
  colour = mix(colour, AILMENTS[ailment], ailment > 0 ? ${AILMENT_WASH} : 0.0);
  return mix(colour, vec3(1.0), max(0.0, marks - ${AILMENT_STEP}.0 * float(ailment)));
}`;
