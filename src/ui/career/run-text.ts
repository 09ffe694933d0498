// Text about runs. A save may name content that is gone, so nothing here assumes that an id exists.
import type { Content } from '../../content/catalog';
import type { RunEntry } from '../../save/career/progress';
import type { RunSummary } from '../../save/run/run-record';
import { formatActNumber, formatClock } from '../format';
import { ICONS } from '../icons';
import type { Named } from '../view-data';

const LIST = new Intl.ListFormat('en-GB');
const LONGEST_ID = 24;

export function nameOf(
  content: Content,
  kind: 'performers' | 'weapons' | 'arms' | 'talents' | 'items',
  id: string,
): Named {
  return content[kind].has(id) ? content[kind].get(id) : { name: id.slice(0, LONGEST_ID), icon: ICONS.unknown };
}

export function describeStage({ setup, actIndex }: Pick<RunSummary, 'setup' | 'actIndex'>): string {
  return setup.mode === 'sold-out' ? 'Sold Out' : formatActNumber(actIndex);
}

export function describeUnfinished(content: Content, run: RunSummary): string {
  return `${nameOf(content, 'performers', run.setup.performer).name}, ${describeStage(run)}, ${formatClock(run.seconds)}${run.room ? ', in a troupe' : ''}`;
}

export function describeOutcome(entry: RunEntry): string {
  if (entry.outcome === 'victory') return 'Curtain Call';
  return `${entry.outcome === 'defeat' ? 'Fell in' : 'Left in'} ${describeStage(entry)}`;
}

export function describeRulePacks(rulePacks: readonly string[]): string {
  return `With ${LIST.format(rulePacks.map((name) => `“${name}”`))}`;
}

/** Tags such as Daily or Retried. */
export function listRunTags({ config, tiers, challenges }: Content, entry: RunEntry): string[] {
  const { setup, isDaily, isRetried, wasCheated, rulePacks, bot } = entry;
  const tier = config.run.tiers.at(setup.tier - 1);
  return [
    setup.tier > 1 && (tier ? tiers.get(tier).name : `Tier ${setup.tier}`),
    setup.challenge !== undefined &&
      (challenges.has(setup.challenge) ? challenges.get(setup.challenge).name : 'Challenge'),
    setup.mode === 'short' && config['short-show'].name,
    isDaily && 'Daily',
    isRetried && 'Retried',
    bot !== null && 'Bot run',
    rulePacks.length > 0 && 'Changed rules',
    wasCheated && 'Cheats were used',
  ].filter((tag) => tag !== false);
}
