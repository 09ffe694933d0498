// The blows of an enemy, an elite, a Headliner or an affix as they are being edited, and new ones to add.
import type { z } from 'zod';
import type { Unchecked } from '../../content/fields';
import { valueAt, withValueAt } from '../../content/json-values';
import type { FieldPath } from '../../content/problem';
import { attackSchema, blowSchema } from '../../content/schemas/attack';
import { MAX_ATTACKS, traitsSchema } from '../../content/schemas/brain';
import { asList } from '../editing/parsed';
import { type FileValues, listThings } from '../editing/things';

export interface BlowPlace {
  field: FieldPath;
  schema: z.ZodType;
  label: string;
}

export function listBlows(file: unknown, kind: string): BlowPlace[] {
  const brain = kind === 'affixes' ? [] : ['brain'];
  const phases = asList(valueAt(file, [...brain, 'phases']));
  const attacks = phases.flatMap((phase, at) =>
    asList(valueAt(phase, ['attacks'])).map((_, index) => ({
      field: [...brain, 'phases', at, 'attacks', index],
      schema: attackSchema,
      note: phases.length > 1 ? ` (phase ${at + 1})` : '',
    })),
  );
  const traits = [
    { field: [...brain, 'habit'], schema: traitsSchema.shape.habit.unwrap(), note: ' (a habit)' },
    { field: [...brain, 'farewell'], schema: blowSchema, note: ' (as it dies)' },
  ];
  return [...attacks, ...traits]
    .filter(({ field }) => valueAt(file, field) !== undefined)
    .map(({ field, schema, note }) => ({
      field,
      schema,
      label: `${String(valueAt(file, [...field, 'name']))}${note}`,
    }));
}

/** The phase and the attack in a place as `formatPath` writes it. */
export function attackAt(place = ''): [phaseIndex: number, attackIndex: number] | undefined {
  const found = /phases\[(\d+)]\.attacks\[(\d+)]$/.exec(place);
  return found ? [Number(found[1]), Number(found[2])] : undefined;
}

const TIMES = { damage: 12, windupSeconds: 1, activeSeconds: 0.2, recoverySeconds: 2 };

export const CIRCLE_ATTACK = {
  name: 'Throw',
  range: 10,
  origin: 'target',
  hitbox: { shape: 'circle', radius: 2 },
  ...TIMES,
};

/** Each can be dodged as it stands. */
export const NEW_ATTACKS: Readonly<Record<string, Unchecked>> = {
  'A circle under the Performer': CIRCLE_ATTACK,
  'A cone in front of it': {
    name: 'Shout',
    range: 5,
    origin: 'self',
    hitbox: { shape: 'cone', radius: 7, arcDegrees: 60 },
    ...TIMES,
  },
  'A charge down a lane': {
    name: 'Charge',
    range: 9,
    origin: 'self',
    hitbox: { shape: 'lane', length: 12, width: 2 },
    travel: { way: 'outward', thickness: 2 },
    ...TIMES,
    activeSeconds: 0.8,
    dashSpeed: 15,
  },
  'A wave to jump': {
    name: 'Stamp',
    range: 8,
    origin: 'self',
    hitbox: { shape: 'circle', radius: 12 },
    height: 0.6,
    travel: { way: 'outward', thickness: 1 },
    ...TIMES,
    activeSeconds: 1.2,
  },
};

/** The sound and the look of the most similar attack that the game has. */
function borrowDressing(values: FileValues, attack: Unchecked): Unchecked {
  const traits = [['origin'], ['hitbox', 'shape'], ['travel', 'way']];
  const likenessOf = (other: unknown): number =>
    traits.filter((key) => valueAt(other, key) === valueAt(attack, key)).length;
  const others = ['enemies', 'elites', 'headliners'].flatMap((wanted) =>
    listThings(values)
      .filter(({ kind, availability }) => kind === wanted && availability === 'available')
      .flatMap(({ path, kind }) =>
        listBlows(values.get(path), kind).map(({ field }) => valueAt(values.get(path), field)),
      ),
  );
  const [nearest] = others.sort((a, b) => likenessOf(b) - likenessOf(a));
  const look = valueAt(nearest, ['look']);
  return { ...(look !== undefined && { look }), sound: valueAt(nearest, ['sound']) };
}

export function createBrain(attacks: readonly Unchecked[]): Unchecked {
  return { sightRange: 50, memorySeconds: 10, phases: [{ fromHealthShare: 1, attacks }] };
}

/** An enemy without a brain gets one. Undefined if the phase is full. */
export function withNewAttack(
  values: FileValues,
  path: string,
  phaseIndex: number,
  attack: Unchecked,
): { file: unknown; field: FieldPath } | undefined {
  const before = values.get(path);
  const brain = valueAt(before, ['brain']) ?? createBrain([]);
  const { length } = asList(valueAt(brain, ['phases', phaseIndex, 'attacks']));
  const field = ['brain', 'phases', phaseIndex, 'attacks', length];
  if (length >= MAX_ATTACKS) return undefined;
  return {
    file: withValueAt(withValueAt(before, ['brain'], brain), field, { ...attack, ...borrowDressing(values, attack) }),
    field,
  };
}
