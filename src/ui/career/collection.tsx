import type { VNode } from 'preact';
import { featsInBillingOrder } from '../../content/billing';
import { bestToward, hasEarned } from '../../save/career/feats';
import type { FoundKind } from '../../save/career/measure-run';
import { useServices } from '../context';
import { ICONS } from '../icons';
import { Book, type BookPage, Scroll } from './book';
import { Cabinet } from './cabinet';
import { listExhibits } from './exhibits';
import { FeatCard } from './feat-card';
import { useCareer } from './locks';
import { Recipes } from './recipes';
import { describeRulePacks } from './run-text';

export function CollectionScreen({ close }: { close: () => void }): VNode {
  const { content, rulePacks } = useServices();
  const career = useCareer();
  const feats = featsInBillingOrder(content);
  const apart =
    rulePacks.length > 0 ? `. ${describeRulePacks(rulePacks)}, new feats are kept apart from your main career.` : '';

  const featsPage: BookPage = {
    title: 'Feats',
    icon: ICONS.feat,
    footnote: `${feats.filter(({ id }) => hasEarned(career, id)).length} of ${feats.length} earned${apart}`,
    body: (
      <Scroll label="Every feat" class="book-grid">
        {feats.map((feat) => (
          <FeatCard
            key={feat.id}
            feat={feat}
            amount={hasEarned(career, feat.id) ? undefined : bestToward(feat, career)}
          />
        ))}
      </Scroll>
    ),
  };

  function cabinetPage(title: string, icon: string, ...kinds: FoundKind[]): BookPage {
    const exhibits = kinds.flatMap((kind) => listExhibits(content, career, kind));
    const footnote = `${exhibits.filter(({ isFound }) => isFound).length} of ${exhibits.length} found`;
    return { title, icon, footnote, body: <Cabinet exhibits={exhibits} /> };
  }

  const showstoppers = cabinetPage('Showstoppers', ICONS.showstopper, 'showstoppers');
  const pages = [
    featsPage,
    cabinetPage('Troupe', ICONS.masks, 'performers'),
    cabinetPage('Weapons', ICONS.weapons, 'weapons'),
    {
      ...showstoppers,
      footnote: `${showstoppers.footnote}. Bring the weapon to its top level, take the Talent, and open a chest.`,
      body: <Recipes />,
    },
    cabinetPage('Talents', ICONS.star, 'talents'),
    cabinetPage('Items', ICONS.chest, 'items'),
    cabinetPage('Audience', ICONS.sight, 'enemies', 'elites', 'headliners'),
  ];
  return <Book title="Collection" pages={pages} close={close} />;
}
