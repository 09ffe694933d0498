// Edits to a model's file. Each takes the file as written and its parsed form, and returns the new file.
import { Color, Vector3 } from 'three';
import type { Unchecked } from '../../content/fields';
import { isSameValue, valueAt, withValueAt } from '../../content/json-values';
import type { FieldPath } from '../../content/problem';
import type { Model } from '../../content/schemas/model';
import type { Part } from '../../content/schemas/model-part';
import { PALETTE } from '../../core/palette';
import { REFLEXES } from '../../view/cast/models/mesh-builder';
import { boundsOf, type Held, type Placing } from './transforms';

export interface PartPlace {
  joint: number;
  part: number;
}

const UNPLACED: Placing = { at: [0, 0, 0], turn: [0, 0, 0], scale: [1, 1, 1] };
const FIRST_PAINT = 'gold';
/** A new part's size, as a share of the model's radius. */
const NEW_SHARE = 0.4;

export const fieldOf = ({ joint, part }: PartPlace): FieldPath => ['joints', joint, 'parts', part];

export function partAt(model: Model, place: PartPlace | undefined): Part | undefined {
  return place && model.joints.at(place.joint)?.parts.at(place.part);
}

export function listParts(model: Model): PartPlace[] {
  return model.joints.flatMap(({ parts }, joint) => parts.map((_, part) => ({ joint, part })));
}

/** A joint that turns about the part's own origin, as an eye does, goes with it. */
export function withPlacing(file: unknown, model: Model, place: PartPlace, placing: Placing): unknown {
  const { at, parts } = model.joints[place.joint];
  const carriesPivot = place.part === 0 && isSameValue(at, parts[0].at) && !isSameValue(at, UNPLACED.at);
  const pivoted = carriesPivot ? withValueAt(file, ['joints', place.joint, 'at'], placing.at) : file;
  return (['at', 'turn', 'scale'] as const)
    .filter((key) => !isSameValue(placing[key], parts[place.part][key]))
    .reduce(
      (changed, key) =>
        withValueAt(
          changed,
          [...fieldOf(place), key],
          isSameValue(placing[key], UNPLACED[key]) ? undefined : placing[key],
        ),
      pivoted,
    );
}

const sized = (size: number, share: number): number => Number((size * share).toFixed(3));

export const NEW_PARTS: Readonly<Record<string, (size: number) => Unchecked>> = {
  Ball: (size) => ({ shape: 'sphere', radius: size }),
  Cone: (size) => ({ shape: 'cylinder', radius: size, topRadius: 0, height: sized(size, 2.4) }),
  Drum: (size) => ({ shape: 'cylinder', radius: size, height: sized(size, 1.5) }),
  Box: (size) => ({ shape: 'box', size: Array<number>(3).fill(sized(size, 1.6)), rounding: sized(size, 0.15) }),
  Stick: (size) => ({ shape: 'capsule', from: [0, 0, 0], to: [0, sized(size, 2.5), 0], radius: sized(size, 0.25) }),
  Ring: (size) => ({ shape: 'torus', radius: sized(size, 1.4), thickness: sized(size, 0.3) }),
  Star: (size) => ({ shape: 'star', radius: sized(size, 1.4) }),
};

export interface Added {
  file: unknown;
  place: PartPlace;
}

function withPart(file: unknown, model: Model, joint: number, part: unknown): Added {
  const place = { joint, part: model.joints[joint].parts.length };
  return { file: withValueAt(file, fieldOf(place), part), place };
}

/** It stands on top of `base`, and moves with it, unless that is on a joint that would paint it as an eye or shrink it. */
export function withNewPart(file: unknown, model: Model, name: string, base: Held & { joint: number }): Added {
  const box = boundsOf(base.part).applyMatrix4(base.placement);
  const { x, z } = box.getCenter(new Vector3());
  const { role, parent } = model.joints[base.joint];
  const carrier = Math.max(
    0,
    model.joints.findIndex((joint) => (joint.name ?? joint.role) === parent),
  );
  const at = [x, box.max.y, z].map((each) => sized(each, 1));
  const part = {
    ...NEW_PARTS[name](sized(model.radius, NEW_SHARE)),
    paint: FIRST_PAINT,
    at,
    ...(base.part.looks && { looks: base.part.looks }),
  };
  return withPart(file, model, role in REFLEXES ? carrier : base.joint, part);
}

/** The copy stands a little higher, so that it can be seen. */
export function withCopiedPart(file: unknown, model: Model, place: PartPlace): Added {
  const [x, y, z] = partAt(model, place)!.at;
  const at = [x, sized(y + model.radius * NEW_SHARE, 1), z];
  return withPart(file, model, place.joint, withValueAt(valueAt(file, fieldOf(place)), ['at'], at));
}

/** Without the parts of its other variants. */
export function withOnlyLook(file: unknown, model: Model, look: number): unknown {
  return listParts(model).reduceRight(
    (changed, place) => {
      const isKept = partAt(model, place)!.looks?.includes(look) ?? true;
      return withValueAt(changed, isKept ? [...fieldOf(place), 'looks'] : fieldOf(place), undefined);
    },
    withValueAt(file, ['looks'], undefined),
  );
}

/** As an average wearer has it. */
export function colourOf({ paints, tints }: Model, name: string): string {
  if (!Object.hasOwn(paints, name)) return PALETTE[name as keyof typeof PALETTE] ?? PALETTE.gold;
  const { colour, tint } = paints[name];
  const wearer = new Color(tints[0]).lerp(new Color(tints[1]), 0.5);
  return `#${new Color(colour).multiply(new Color(1, 1, 1).lerp(wearer, tint)).getHexString()}`;
}

export function countPainted(model: Model, paint: string): number {
  return model.joints.flatMap(({ parts }) => parts).filter((part) => part.paint === paint).length;
}

/** The paint loses its tint, or the wearer's own colour would change the one that was chosen. */
export function withPaintColour(file: unknown, name: string, colour: string): unknown {
  return withValueAt(withValueAt(file, ['paints', name, 'tint'], undefined), ['paints', name, 'colour'], colour);
}

/** A part that shares its paint gets a copy of its own first. */
export function withPartColour(file: unknown, model: Model, place: PartPlace, colour: string): unknown {
  const { paint } = partAt(model, place)!;
  if (Object.hasOwn(model.paints, paint) && countPainted(model, paint) === 1)
    return withPaintColour(file, paint, colour);
  let number = 1;
  while (Object.hasOwn(model.paints, `paint ${number}`)) number++;
  const name = `paint ${number}`;
  const copied = withValueAt(file, ['paints', name], valueAt(file, ['paints', paint]));
  return withValueAt(withPaintColour(copied, name, colour), [...fieldOf(place), 'paint'], name);
}
