// A component is declared once, field by field. Its storage, its resetting and its snapshots all follow from that.

/** Entity ids stay below this, because the caps of all the pools together do. */
export const ENTITY_CAPACITY = 26_240;

export const ARRAY_TYPES = { float: Float32Array, double: Float64Array, int: Int32Array, byte: Uint8Array };

export type IndexedCatalog = 'bestiary' | 'arms' | 'rewards' | 'affixes';

export interface FieldSpec<Type extends keyof typeof ARRAY_TYPES = keyof typeof ARRAY_TYPES> {
  readonly type: Type;
  /** Its value in a new entity, and in a snapshot that lacks the field. */
  readonly initial: number;
  /** Values for each entity; entity e owns `e * width` onward. */
  readonly width: number;
  /** The field is an index into this catalog, so snapshots hold the id instead. */
  readonly catalog?: IndexedCatalog;
}

export type ComponentSpec = Readonly<Record<string, FieldSpec>>;

export type Component<Spec extends ComponentSpec> = {
  readonly [Field in keyof Spec]: InstanceType<(typeof ARRAY_TYPES)[Spec[Field]['type']]>;
};

export const float = (initial = 0): FieldSpec<'float'> => ({ type: 'float', initial, width: 1 });
export const double = (initial = 0): FieldSpec<'double'> => ({ type: 'double', initial, width: 1 });
export const int = (initial = 0, width = 1): FieldSpec<'int'> => ({ type: 'int', initial, width });
export const byte = (initial = 0): FieldSpec<'byte'> => ({ type: 'byte', initial, width: 1 });
/** Each value is -1 until it names something. */
export const optionalIndexInto = (catalog: IndexedCatalog, width = 1): FieldSpec<'int'> => ({
  ...int(-1, width),
  catalog,
});
export const indexInto = (catalog: IndexedCatalog): FieldSpec<'int'> => ({ ...int(), catalog });

/** A field that has an address is stored there in `buffer`. */
export function createComponent<Spec extends ComponentSpec>(
  spec: Spec,
  buffer: ArrayBuffer,
  addresses: Readonly<Record<string, number>> = {},
): Component<Spec> {
  const fields = Object.entries(spec).map(([name, { type, width }]) => [
    name,
    name in addresses
      ? new ARRAY_TYPES[type](buffer, addresses[name], ENTITY_CAPACITY * width)
      : new ARRAY_TYPES[type](ENTITY_CAPACITY * width),
  ]);
  return Object.fromEntries(fields) as Component<Spec>;
}
