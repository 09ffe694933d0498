import type { Concern, FieldPath } from '../problem';

export interface Finding {
  concern: Concern;
  folder: string;
  id: string;
  path: FieldPath;
  message: string;
}
