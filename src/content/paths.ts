// Where a thing is filed, and what a place in the content folder holds.
import type { z } from 'zod';
import { CONFIGS, KINDS } from './kinds';

export const CONFIG_FOLDER = 'config';

export function pathOf(folder: string, id: string): string {
  return `${folder}/${id}.json`;
}

export function folderOf(path: string): string {
  return path.split('/')[0];
}

export function stemOf(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1).replace(/\.json$/, '');
}

export function schemaOf(path: string): z.ZodType | undefined {
  const isTuning = folderOf(path) === CONFIG_FOLDER;
  const schemas: Record<string, z.ZodType> = isTuning ? CONFIGS : KINDS;
  const name = isTuning ? stemOf(path) : folderOf(path);
  return Object.hasOwn(schemas, name) ? schemas[name] : undefined;
}

/** A plain path to a file of a known kind. It cannot lead out of the content folder. */
export function isContentPath(path: string): boolean {
  return path.length <= 200 && /^([\w-]+\/)+[\w-]+\.json$/.test(path) && schemaOf(path) !== undefined;
}
