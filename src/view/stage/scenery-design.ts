import { Color } from 'three';
import type { Content } from '../../content/catalog';
import type { GroundType } from '../../content/schemas/ground';
import type { Mood } from '../../content/schemas/mood';
import type { PropDesign } from '../../content/schemas/prop';
import type { Shell } from '../../content/schemas/shell';
import type { ArenaView } from '../../sim/read';

/** All the content that an arena's scenery is made from, as plain data for the workers. */
export interface SceneryDesign {
  /** The Act's, in the venue's colours. */
  mood: Mood;
  shell: Shell;
  props: Record<string, PropDesign>;
  /** Those of the arena's patches, in the order of their swatches. */
  grounds: GroundType[];
}

/** The Act keeps its key light, its sky, its beams and its fireworks. */
function moodWithin(mood: Mood, { decor: { tint, confetti = mood.air.confetti, ...kept } }: Shell): Mood {
  const { light } = mood;
  // Only the hue comes from the tint, so that a dark Act stays dark.
  const tinted = (hex: string): string => {
    if (!tint) return hex;
    const [own, hue] = [new Color(hex), new Color(tint.colour)];
    hue.multiplyScalar(luminanceOf(own) / Math.max(luminanceOf(hue), 1e-3));
    return `#${own.lerp(hue, tint.share).getHexString()}`;
  };
  return {
    ...mood,
    ...kept,
    light: { ...light, sky: tinted(light.sky), bounce: tinted(light.bounce), haze: tinted(light.haze) },
    air: { ...mood.air, confetti },
  };
}

function luminanceOf({ r, g, b }: Color): number {
  return 0.25 * r + 0.65 * g + 0.1 * b;
}

export function designScenery(content: Content, arena: ArenaView, moodId: string): SceneryDesign {
  const shell = content.shells.get(content.venues.get(arena.venue ?? content.config.run.homeVenue).shell);
  return {
    mood: moodWithin(content.moods.get(moodId), shell),
    shell,
    props: Object.fromEntries(content.props.list.map((prop) => [prop.id, prop])),
    grounds: [...new Set(arena.patches.map(({ ground }) => ground))].map((id) => content.grounds.get(id)),
  };
}
