import type { NamedRejection } from '../sim/read';

/** Why the arena's generator refused a place to a reward or a set piece. */
export const REJECTION_TEXTS: Record<NamedRejection['reason'], string> = {
  unreachable: 'It could not be walked to and back from.',
  slope: 'The ground slopes.',
  reserved: 'Something else has reserved the ground.',
  scenery: 'It would touch a wall, a ledge, a ramp, a prop or the barrier.',
  'no-room': 'At its distance from the start, no ground is a lane away from everything else.',
  steep: "Its ramps are steeper than the controller's slope limit.",
};
