import { createContext, type VNode } from 'preact';
import { useContext } from 'preact/hooks';
import type { z } from 'zod';
import type { Unchecked } from '../../content/fields';
import type { FieldPath, Problem } from '../../content/problem';
import type { Suggester } from './fill-in';
import type { Shape } from './shape';

/** The group or list that a field stands in. */
export type ParentField = Pick<FieldBinding, 'field' | 'value' | 'set'>;

export interface FieldProps {
  parent: ParentField;
  schema: z.core.$ZodType;
  field: FieldPath;
  label: string;
  /** Buttons for its row or heading, such as those that move it in a list. */
  actions?: VNode;
  startsFolded?: boolean;
}

/** A field's schema, value and setter. */
export interface FieldBinding extends Omit<FieldProps, 'schema'>, Shape {
  /** What the file says, or else the default. */
  value: unknown;
  set: (value: unknown) => void;
  /** The last key on its path that is a name. */
  name: string;
}

/** What every field of one file's form shares. */
export interface Form {
  path: string;
  file: Unchecked;
  original: unknown;
  problems: readonly Problem[];
  /** The field that a link has asked for. */
  target: string | undefined;
  shows: ((field: FieldPath, shape: Shape) => boolean) | undefined;
  /** Passed through the context to avoid an import cycle with groups and lists. */
  Field: (props: FieldProps) => VNode | null;
  listChoices: (shape: Shape) => unknown[];
  suggest: Suggester;
}

export const FormContext = createContext<Form | null>(null);

export function useForm(): Form {
  return useContext(FormContext)!;
}

/** Whether one place, as `formatPath` writes it, is the other or lies inside it. */
export function isWithin(inner: string, outer: string): boolean {
  return outer === '' || inner === outer || inner.startsWith(`${outer}.`) || inner.startsWith(`${outer}[`);
}
