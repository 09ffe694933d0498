import { valueAt } from '../../content/json-values';
import { CONFIG_FOLDER, pathOf } from '../../content/paths';
import type { FileValues } from '../editing/things';
import { escapeDistanceOf, type RangedBlow } from './floor-plan';

/** How late a player is taken to notice a mark, as in the tests of the shipped attacks. */
const REACTION_SECONDS = 0.35;
/** Of its range. A mark that falls short of this much is taken for a mistake. */
const NEARER_SHARE = 0.6;

/** A rough guide, for a Performer with no bonuses who stands still until they notice the mark. */
export function judgeBlow(values: FileValues, blow: RangedBlow): [text: string, isFair: boolean] {
  const movement = (key: string): number => Number(valueAt(values.get(pathOf(CONFIG_FOLDER, 'movement')), [key]));
  const distance = escapeDistanceOf(blow);
  if (distance === 0) {
    if (blow.range && escapeDistanceOf({ ...blow, range: blow.range * NEARER_SHARE }) > 0)
      return ['It misses a Performer who keeps that distance, and catches one who comes nearer.', true];
    const isPlain = !blow.copies && !blow.volley && !valueAt(blow.hitbox, ['holeRadius']) && blow.range !== undefined;
    return [
      `It misses a Performer who stands still there.${isPlain ? ' Drag the mark over them, or shorten the range.' : ''}`,
      !isPlain,
    ];
  }
  if (blow.height !== undefined && blow.height < movement('jumpHeight')) return ['It is low enough to jump.', true];
  const seconds = REACTION_SECONDS + distance / movement('speed');
  const needs = `A Performer needs about ${seconds.toFixed(1)} s to notice it and run clear, and is warned for ${blow.windupSeconds} s.`;
  const isFair = seconds <= blow.windupSeconds || blow.travel !== undefined;
  return [isFair ? needs : `${needs} Make it smaller, or the windup longer.`, isFair];
}
