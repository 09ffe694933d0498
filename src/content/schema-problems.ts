// Puts zod's findings into words that a non-programmer can act on.
import { z } from 'zod';
import type { ContentDocument } from './document';
import { didYouMean, formatPath } from './problem';
import { walkFields } from './references';

const TYPE_NAMES: Record<string, string> = {
  string: 'text in double quotes',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list in [ ]',
  tuple: 'a list in [ ]',
  object: 'a group of keys in { }',
  record: 'a group of keys in { }',
};

/** The parsed value, or undefined once every reason against it has been reported. */
export function parseWithSchema(schema: z.ZodType, value: unknown, document: ContentDocument): unknown {
  // Each file is read once, so compiling its schema would cost more than it saved.
  const result = schema.safeParse(value, { reportInput: true, jitless: true });
  if (result.success) return result.data;
  const keysByPlace = listKnownKeys(schema, value);
  for (const issue of result.error.issues) {
    if (document.isFull) break;
    if (issue.code !== 'unrecognized_keys') {
      document.report(issue.path, describe(issue));
      continue;
    }
    const known = keysByPlace.get(formatPath(issue.path)) ?? [];
    for (const key of issue.keys)
      document.report([...issue.path, key], `Unknown key "${key}".${didYouMean(key, known)}`);
  }
  return undefined;
}

function listKnownKeys(schema: z.ZodType, value: unknown): Map<string, string[]> {
  const keysByPlace = new Map<string, string[]>();
  walkFields(schema, value, (field, _value, path) => {
    if (field instanceof z.ZodObject) keysByPlace.set(formatPath(path), Object.keys(field.shape));
  });
  return keysByPlace;
}

function describe(issue: z.core.$ZodIssue): string {
  if (issue.input === undefined && issue.code !== 'custom') return 'This key is missing.';
  switch (issue.code) {
    case 'invalid_type':
      return `Must be ${TYPE_NAMES[issue.expected] ?? issue.expected}, but is ${show(issue.input)}.`;
    case 'too_small':
      return describeLimit('at least', issue.minimum, issue.input);
    case 'too_big':
      return describeLimit('at most', issue.maximum, issue.input);
    case 'invalid_value':
      return describeChoice(issue.input, issue.values.map(String));
    case 'invalid_union':
      if (!issue.discriminator || !('options' in issue) || !issue.options) return issue.message;
      return describeChoice((issue.input as Record<string, unknown>)[issue.discriminator], issue.options.map(String));
    case 'invalid_format':
      return `${show(issue.input)} ${issue.message}.`;
    default:
      return issue.message;
  }
}

function describeLimit(relation: string, limit: number | bigint, input: unknown): string {
  if (limit === 1 && relation === 'at least' && typeof input !== 'number') return 'Must not be empty.';
  if (Array.isArray(input)) return `Must have ${relation} ${limit} entries, but has ${input.length}.`;
  if (typeof input === 'string') return `Must have ${relation} ${limit} characters, but has ${input.length}.`;
  return `Out of range: must be ${relation} ${limit}, but is ${show(input)}.`;
}

function describeChoice(input: unknown, options: string[]): string {
  if (typeof input === 'string' && options.includes(input)) return `Write ${input} without the quotes.`;
  const hint = typeof input === 'string' ? didYouMean(input, options) : '';
  return `${show(input)} is not allowed here.${hint || ` Choose from: ${options.join(', ')}.`}`;
}

function show(value: unknown): string {
  const written = typeof value === 'number' ? String(value) : (JSON.stringify(value) ?? 'nothing');
  return written.length > 60 ? `${written.slice(0, 57)}...` : written;
}
