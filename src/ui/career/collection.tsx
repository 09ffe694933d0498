import type { VNode } from 'preact';
import { featsInBillingOrder } from '../../content/billing';
import type { Feat } from '../../content/schemas/feat';
import { hasEarned } from '../../save/career/feats';
import type { FoundKind } from '../../save/career/measure-run';
import { useServices } from '../context';
import { ICONS } from '../icons';
import { listCollection } from './collection-entries';
import { CollectionGrid } from './collection-grid';
import { UnlockerCard } from './feat-card';
import { MasteryLedger } from './mastery';
import { Recipes } from './recipes';
import { describeRulePacks } from './run-text';
import { ScrollRegion, type TabbedPage, TabbedScreen } from './tabbed-screen';
import { useCareer } from './use-save';

export function CollectionScreen({ close }: { close: () => void }): VNode {
  const { content, rulePacks } = useServices();
  const career = useCareer();
  const feats = featsInBillingOrder(content).filter(({ mastery }) => !mastery);
  const stars = content.feats.list.filter(({ mastery }) => mastery);
  const countEarned = (list: readonly Feat[]): string =>
    `${list.filter(({ id }) => hasEarned(career, id)).length} of ${list.length}`;
  const apart =
    rulePacks.length > 0 ? `. ${describeRulePacks(rulePacks)}, new feats are kept apart from your main career.` : '';

  const featsPage: TabbedPage = {
    title: 'Feats',
    icon: ICONS.feat,
    footnote: `${countEarned(feats)} earned${apart}`,
    body: (
      <ScrollRegion label="Every feat" class="tabbed-grid">
        {feats.map((feat) => (
          <UnlockerCard key={feat.id} unlocker={feat} />
        ))}
      </ScrollRegion>
    ),
  };

  const masteryPage: TabbedPage = {
    title: 'Mastery',
    icon: ICONS.laurels,
    footnote: `${countEarned(stars)} stars earned`,
    body: <MasteryLedger />,
  };

  function gridPage(title: string, icon: string, ...kinds: FoundKind[]): TabbedPage {
    const entries = kinds.flatMap((kind) => listCollection(content, career, kind));
    const footnote = `${entries.filter(({ isFound }) => isFound).length} of ${entries.length} found`;
    return { title, icon, footnote, body: <CollectionGrid entries={entries} /> };
  }

  const showstoppers = gridPage('Showstoppers', ICONS.showstopper, 'showstoppers');
  const pages = [
    featsPage,
    gridPage('Troupe', ICONS.masks, 'performers'),
    gridPage('Weapons', ICONS.weapons, 'weapons'),
    {
      ...showstoppers,
      footnote: `${showstoppers.footnote}. Bring the weapon to its top level, take the Talent, and open a chest.`,
      body: <Recipes />,
    },
    gridPage('Talents', ICONS.star, 'talents'),
    gridPage('Items', ICONS.chest, 'items'),
    gridPage('Audience', ICONS.sight, 'enemies', 'elites', 'headliners'),
    ...(career.totals.runs ? [masteryPage] : []),
  ];
  return <TabbedScreen title="Collection" pages={pages} close={close} />;
}
