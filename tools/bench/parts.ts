import { InvalidArgumentError } from 'commander';

/** What `--only` can name, in the order in which they run. */
export const BROWSER_PARTS = ['download', 'loading', 'start', 'drawing', 'saving', 'frames', 'finale', 'heap'] as const;
export const PARTS = ['crowd', 'procs', 'relay', 'troupe', ...BROWSER_PARTS] as const;
/** `troupe` plays a whole show in real time. */
export const DEFAULT_PARTS = PARTS.filter((part) => part !== 'troupe');

export type BrowserPart = (typeof BROWSER_PARTS)[number];
export type Part = (typeof PARTS)[number];

export function parseParts(text: string): Part[] {
  const names = text.split(',').map((name) => name.trim());
  const parts = PARTS.filter((part) => names.includes(part));
  if (parts.length < new Set(names).size) throw new InvalidArgumentError(`The parts are ${PARTS.join(', ')}.`);
  return parts;
}
