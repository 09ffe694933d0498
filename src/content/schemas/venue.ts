import { z } from 'zod';
import { type Defined, identity, ref } from '../fields';

/** Where an Act is played. The Act keeps its size, its rewards and its light. */
export const venueSchema = z.strictObject({
  ...identity,
  shell: ref('shells', 'Its roof or sky, its skyline and its colours.'),
  layout: ref('layouts', "Its platforms, ground and set pieces. The Act's own, if left out.").optional(),
  music: ref('music', "Its tune. The Act's own, if left out.").optional(),
});

export type Venue = Defined<typeof venueSchema>;
