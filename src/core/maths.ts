// Math.sin and its kin give different bits in different engines. These use only + - * / and sqrt, which do not.

export const TAU = Math.PI * 2;
const HALF_PI = Math.PI / 2;

export function clamp(value: number, min: number, max: number): number {
  return value < min ? min : value > max ? max : value;
}

export function lerp(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

export function radians(degrees: number): number {
  return (degrees * Math.PI) / 180;
}

export function degreesOf(angle: number): number {
  return (angle * 360) / TAU;
}

export function length2(x: number, z: number): number {
  return Math.sqrt(x * x + z * z);
}

export function length3(x: number, y: number, z: number): number {
  return Math.sqrt(x * x + y * y + z * z);
}

/** The same direction, within -pi to pi. */
export function wrapAngle(angle: number): number {
  return angle - TAU * Math.round(angle / TAU);
}

export function turnToward(angle: number, target: number, maxTurn: number): number {
  return wrapAngle(angle + clamp(wrapAngle(target - angle), -maxTurn, maxTurn));
}

/** Within 1e-9 of the true sine. */
export function sin(angle: number): number {
  let x = wrapAngle(angle);
  if (x > HALF_PI) x = Math.PI - x;
  else if (x < -HALF_PI) x = -Math.PI - x;
  const s = x * x;
  return x * (1 - (s / 6) * (1 - (s / 20) * (1 - (s / 42) * (1 - (s / 72) * (1 - (s / 110) * (1 - s / 156))))));
}

export function cos(angle: number): number {
  return sin(angle + HALF_PI);
}

export function tan(angle: number): number {
  return sin(angle) / cos(angle);
}

/** Within 1e-8 of the true angle. */
export function atan2(y: number, x: number): number {
  const across = Math.abs(x);
  const up = Math.abs(y);
  if (across === 0 && up === 0) return 0;
  // Halving the angle twice brings it where a short series is enough.
  let t = up > across ? across / up : up / across;
  t /= 1 + Math.sqrt(1 + t * t);
  t /= 1 + Math.sqrt(1 + t * t);
  const s = t * t;
  let angle = 4 * t * (1 - s * (1 / 3 - s * (1 / 5 - s * (1 / 7 - s / 9))));
  if (up > across) angle = HALF_PI - angle;
  if (x < 0) angle = Math.PI - angle;
  return y < 0 ? -angle : angle;
}

/** The heading whose forward vector, (sin, cos), points along (x, z). */
export function headingOf(x: number, z: number): number {
  return atan2(x, z);
}

export function wholePower(base: number, exponent: number): number {
  let result = 1;
  for (let i = 0; i < exponent; i++) result *= base;
  return result;
}

/** Rounds down without letting float error cost a point: 114.99999999999 is 115. */
export function floorExactly(value: number): number {
  return Math.floor(value + 1e-9);
}
