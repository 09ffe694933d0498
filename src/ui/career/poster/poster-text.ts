import type { Content } from '../../../content/catalog';
import type { RunEntry } from '../../../save/career/progress';
import { countStars, formatClock, formatCount, formatDay, formatSeed } from '../../format';
import type { RunReport } from '../../screen-data';
import type { LabelledValue, Named } from '../../view-data';
import { describeStage, listRunTags, nameOf } from '../run-text';

/** All the text on a poster. */
export interface PosterText {
  isVictory: boolean;
  star: string;
  starIcon: string;
  epithet: string;
  deed: string;
  stars: number;
  values: LabelledValue[];
  weapons: Named[];
  smallPrint: string;
}

/** Indexed by the star rating, from one. */
const EPITHETS = ['The Plucky', 'The Daring', 'The Astounding', 'The Astounding', 'The Incomparable'];
const MOST_WEAPONS = 4;

export function writePosterText(content: Content, report: RunReport, entry: RunEntry): PosterText {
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
    values: [
      { label: 'in the ring', value: formatClock(entry.seconds) },
      { label: 'knocked flat', value: formatCount(entry.kills) },
      { label: 'fullest house', value: formatCount(entry.peakEnemies) },
      { label: 'at the Box Office', value: formatCount(report.boxOffice) },
    ],
    weapons: report.damage.slice(0, MOST_WEAPONS),
    smallPrint: [formatDay(entry.endedAt), `Seed ${formatSeed(entry.setup.seed)}`, ...listRunTags(content, entry)].join(
      '  ·  ',
    ),
  };
}
