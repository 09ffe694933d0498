import { didYouMean } from '../problem';
import { PROP_PAINT_NAMES } from '../prop-paints';
import type { ThingsOf } from './relationships';

export function checkProps(thingsOf: ThingsOf): void {
  for (const { thing, report } of thingsOf('props')) {
    const known = [...Object.keys(thing.paints), ...PROP_PAINT_NAMES];
    thing.parts.forEach((part, index) => {
      if (part.shape === 'rope') return;
      part.paints.forEach((name, place) => {
        if (known.includes(name)) return;
        report(['parts', index, 'paints', place], `There is no paint called "${name}".${didYouMean(name, known)}`);
      });
    });
  }
}
