import { isRecord } from '../../content/json-values';
import { PLAYER_STATS, type StatInfo, WEAPON_STATS } from '../../content/stats';
import { toLabel } from '../text';

/** Keys carry their units at the end. */
const UNITS_BY_ENDING: readonly (readonly [ending: RegExp, unit: string])[] = [
  [/PerSecond$/, '/s'],
  [/Milliseconds$/, 'ms'],
  [/Seconds$/, 's'],
  [/Degrees$/, '°'],
  [/Db$/, 'dB'],
  [/Hz$/, 'Hz'],
];

/** Keys that are short in a file, and say too little on a form. */
const LABELS: Readonly<Record<string, string>> = {
  on: 'When',
  if: 'Conditions',
  do: 'Outcomes',
  hz: 'Frequency',
  q: 'Resonance',
};

export function labelOf(key: string): string {
  if (Object.hasOwn(LABELS, key)) return LABELS[key];
  const ending = UNITS_BY_ENDING.find(([pattern]) => pattern.test(key))?.[0];
  const words = toLabel(ending && !ending.test('PerSecond') ? key.replace(ending, '') : key);
  return words.replace(/^Is (.)/, (_, first: string) => first.toUpperCase());
}

/** "schedule[2].perSecond" gives "Schedule 3 › Per second". */
export function nameOfField(place: string): string {
  return place
    .split('.')
    .map((step) => step.replace(/^[^[]+/, labelOf).replace(/\[(\d+)]/g, (_, index) => ` ${Number(index) + 1}`))
    .join(' › ');
}

/** From the key, or failing that from the help, which says "in u" of a length. */
export function unitOf(key: string, help = ''): string {
  const capitalised = key.charAt(0).toUpperCase() + key.slice(1);
  const byKey = UNITS_BY_ENDING.find(([pattern]) => pattern.test(capitalised))?.[1];
  const byHelp = /\bin (u\/s each second|u\/s|u|Hz|dB|LUFS)\b/i.exec(help)?.[1];
  return byHelp?.replace(' each second', '²') ?? byKey ?? '';
}

/** A stat goes by the name that players see. */
export function labelOfChoice(choice: unknown, key: string): string {
  const stats: Record<string, StatInfo> = { ...PLAYER_STATS, ...WEAPON_STATS };
  const text = String(choice);
  return /^(stat|supports)$/.test(key) && Object.hasOwn(stats, text) ? stats[text].label : toLabel(text);
}

/** Help of the form "a, b: this. c: that." is cut down to the part about the choice that has been made. */
export function helpOfChoice(
  help: string | undefined,
  choices: readonly unknown[],
  chosen: unknown,
): string | undefined {
  const any = `(?:${choices.map(String).join('|')})`;
  const parts = help?.split(new RegExp(`(?:^|\\s)(${any}(?:, ${any})*): `)) ?? [];
  const heading = parts.findIndex((part, index) => index % 2 === 1 && part.split(', ').includes(String(chosen)));
  if (heading < 0) return help;
  const about = parts[heading + 1];
  return `${parts[0]} ${about.charAt(0).toUpperCase()}${about.slice(1)}`.trim();
}

const MOST_SUMMARISED = 3;

/** A few of the values in a folded group, to tell it from its neighbours. */
export function summarise(value: unknown): string {
  if (Array.isArray(value)) return value.length === 1 ? '1 entry' : `${value.length} entries`;
  const said = Object.entries(isRecord(value) ? value : {}).flatMap(([key, inner]) => {
    if (typeof inner === 'number')
      return `${labelOf(key).toLowerCase()} ${inner} ${/perSecond$/i.test(key) ? '' : unitOf(key)}`.trim();
    if (typeof inner !== 'string') return [];
    return /^[a-z][\w-]*$/.test(inner) ? labelOfChoice(inner, key) : inner;
  });
  return said.slice(0, MOST_SUMMARISED).join(' · ');
}
