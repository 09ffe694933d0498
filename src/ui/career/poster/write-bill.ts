import type { Content } from '../../../content/catalog';
import type { RunEntry } from '../../../save/career/progress';
import { countStars, formatClock, formatCount, formatSeed } from '../../format';
import type { Figure, Named, RunReport } from '../../view-data';
import { describeStage, formatDay, listMarks, nameOf } from '../run-text';

/** Every word on a poster. */
export interface Bill {
  isVictory: boolean;
  star: string;
  starIcon: string;
  epithet: string;
  deed: string;
  stars: number;
  figures: Figure[];
  weapons: Named[];
  smallPrint: string;
}

/** By the critics' stars, from one. */
const EPITHETS = ['The Plucky', 'The Daring', 'The Astounding', 'The Astounding', 'The Incomparable'];
const MOST_WEAPONS = 4;

export function writeBill(content: Content, report: RunReport, entry: RunEntry): Bill {
  const { isVictory, cause } = report;
  const { name, icon } = nameOf(content, 'performers', entry.setup.performer);
  const stars = countStars(report);
  return {
    isVictory,
    star: name,
    starIcon: icon,
    epithet: EPITHETS[stars - 1],
    deed: isVictory
      ? 'Brought the house down'
      : `Upstaged by ${cause?.name ?? 'stage fright'} in ${describeStage(entry)}`,
    stars,
    figures: [
      { label: 'in the ring', value: formatClock(entry.seconds) },
      { label: 'knocked flat', value: formatCount(entry.kills) },
      { label: 'fullest house', value: formatCount(entry.peakEnemies) },
      { label: 'level reached', value: String(entry.level) },
    ],
    weapons: report.damage.slice(0, MOST_WEAPONS),
    smallPrint: [formatDay(entry.endedAt), `Seed ${formatSeed(entry.setup.seed)}`, ...listMarks(content, entry)].join(
      '  ·  ',
    ),
  };
}
