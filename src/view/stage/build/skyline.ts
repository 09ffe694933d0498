import { SphereGeometry } from 'three';
import type { SkylineRing } from '../../../content/schemas/shell';
import { TAU } from '../../../core/maths';
import { nextBetween } from '../../../core/random';
import { type BuildContext, facingIn } from './build-context';
import { drawProp } from './draw-prop';
import { inTurn, times } from './shapes';

/** Within the camera's far plane. The sky's material keeps it centred on the lens. */
const SKY_RADIUS = 560;
/** At full scatter: in u, and as shares of a prop's size and of its height above the floor. */
const SCATTER = { distance: 16, size: 0.45, height: 0.5 };

function standRing(context: BuildContext, ring: SkylineRing): void {
  const { arena, random } = context;
  const { count, turnsPerMinute } = ring;
  const writer = turnsPerMinute === 0 ? context.writer : context.writer.circling(turnsPerMinute);
  const stray = (most: number): number => ring.scatter * nextBetween(random, -most, most);
  times(count, (index) => {
    const share = (ring.bearingDegrees + (ring.arcDegrees * (index + stray(0.5))) / count) / 360;
    const distance = arena.radius + ring.distance + stray(SCATTER.distance);
    const place = facingIn(writer, distance, share, ring.height * (1 + stray(SCATTER.height)));
    // What travels has its front ahead, and its side to the ring.
    const heading = (-Math.sign(turnsPerMinute) * TAU) / 4;
    drawProp(
      context,
      place.at(0, 0, 0, heading).scaled(ring.scale * (1 + stray(SCATTER.size))),
      inTurn(ring.props, index),
    );
  });
}

/** The rings of props round the arena and, where there is no roof, the sky. */
export function buildSkyline(context: BuildContext): void {
  for (const ring of context.shell.skyline) standRing(context, ring);
  if (!context.shell.canopy) context.writer.on('sky').solid(new SphereGeometry(SKY_RADIUS, 16, 8), {});
}
