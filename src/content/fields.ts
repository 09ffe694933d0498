// The building blocks of every schema. Each field carries its range, its unit and its help text.
import { z } from 'zod';
import type { Frozen } from '../core/freeze';

/** The frozen, typed form of whatever a schema accepts. */
export type Defined<Schema extends z.ZodType> = Frozen<z.output<Schema>>;

export function amount(min: number, max: number, help: string): z.ZodNumber {
  return z.number().min(min).max(max).describe(help);
}

export function whole(min: number, max: number, help: string): z.ZodNumber {
  return z.number().int().min(min).max(max).describe(help);
}

export function chance(help: string): z.ZodNumber {
  return amount(0, 1, `${help} From 0 (never) to 1 (always).`);
}

export function text(maxLength: number, help: string): z.ZodString {
  return z.string().trim().min(1).max(maxLength).describe(help);
}

export function colour(help: string): z.ZodString {
  return z
    .string()
    .regex(/^#[0-9a-f]{6}$/i, 'must be a colour such as "#f5b83d"')
    .meta({ description: help, isColour: true });
}

/** The id of a thing in the folder `kind`. The loader checks that it exists. */
export function ref(kind: string, help: string): z.ZodString {
  return z.string().meta({ description: help, refersTo: kind });
}

/** A `ref` to the thing that this one is a part of. When that is disabled or a draft, this leaves the game with it. */
export function owner(kind: string, help: string): z.ZodString {
  return z.string().meta({ description: help, refersTo: kind, isOwner: true });
}

/** A `ref` that only talks about the thing. Something else must bring it into play. */
export function mention(kind: string, help: string): z.ZodString {
  return z.string().meta({ description: help, refersTo: kind, isMention: true });
}

/** A group of fields as it is being edited: any of them may be missing or wrong. */
export type Unchecked = Readonly<Record<string, unknown>>;

/** Forms hide the field unless the test passes for the group that holds it. Defaults are filled in for the test. */
export function onlyWhen<Field extends z.ZodType>(
  hasEffect: (group: Unchecked, file: Unchecked) => unknown,
  field: Field,
): Field {
  return field.meta({ hasEffect });
}

/** Forms offer only these of the field's choices, or these in place of a text to type. Undefined offers them all. */
export function offering<Field extends z.ZodType>(
  listChoices: (file: Unchecked, find: (kind: string, id: unknown) => Unchecked | undefined) => unknown,
  field: Field,
): Field {
  return field.meta({ listChoices });
}

/** The names in a group that is being edited, for a field that must give one of them. */
export function namesIn(group: unknown): string[] {
  return Object.keys(group ?? {});
}

export const id = z
  .string()
  .max(48)
  .regex(/^[a-z0-9]+(-[a-z0-9]+)*$/, 'must be lower-case words joined by hyphens, such as "knife-fan"')
  .describe('How other files and saves refer to this.');

export const icon = ref('icons', 'Its picture, from the game-icons set.');

export const iconColours = z
  .strictObject({
    top: colour('The top of the icon.'),
    bottom: colour('The bottom of the icon.'),
    ground: colour('The tile behind it.'),
  })
  .describe('Paints its picture. If left out, it is cream and gold, on a tile whose colour follows from the icon.');
export type IconColours = Defined<typeof iconColours>;

/** What every thing that players see on a card or a map has. */
export const identity = {
  id,
  name: text(40, 'The name that players see.'),
  blurb: text(140, 'One line of description.'),
  icon,
};

/** What a weapon, a Talent or an item has. */
export const paintedIdentity = { ...identity, iconColours: iconColours.optional() };

/** A list of `count` numbers, each within `limit` of 0. */
export const numbers = (count: number, limit: number, help: string): z.ZodArray<z.ZodNumber> =>
  z
    .array(amount(-limit, limit, help))
    .length(count)
    .describe(help);
