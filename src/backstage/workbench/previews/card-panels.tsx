import type { ComponentChildren, VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { stagedSetup } from '../../../app/flow/staged-setup';
import type { Content } from '../../../content/catalog';
import { RARITIES, type Rarity } from '../../../content/stats';
import { createWorld } from '../../../sim/create-world';
import { viewRun } from '../../../sim/read';
import { buildWithItem, setBuild } from '../../../sim/rules/build';
import { createHeldWeapon } from '../../../sim/state/build';
import { FeatCard } from '../../../ui/career/feat-card';
import { UiContext, type UiServices } from '../../../ui/context';
import { Card } from '../../../ui/pieces/card';
import { describeFind, describeOffered } from '../../../ui/readers/choice-reader';
import type { CardView } from '../../../ui/view-data';
import { performerFor } from '../../preview/grants';
import type { Previewed } from './use-previewed';

/** Provides the context for a game component that reads only the content. */
function WithUiContext({ content, children }: { content: Content; children: ComponentChildren }): VNode {
  return <UiContext.Provider value={{ content } as UiServices}>{children}</UiContext.Provider>;
}

const KINDS_WITH_CARDS = ['weapons', 'upgrades', 'talents', 'items'] as const;

/** The card as it is first offered to the thing's own Performer. */
function describe(content: Content, kind: (typeof KINDS_WITH_CARDS)[number], id: string, rarity: Rarity): CardView {
  const world = createWorld(content, stagedSetup({ seed: 'card', performer: performerFor(content, { kind, id }) }));
  const [player] = world.players;
  const { build } = player;
  const run = viewRun(world);
  switch (kind) {
    case 'weapons':
      setBuild(world, player, { ...build, weapons: [] });
      return describeOffered(run, { type: 'weapon', id });
    case 'upgrades':
      setBuild(world, player, { ...build, weapons: [createHeldWeapon(content.upgrades.get(id).weapon)] });
      return describeOffered(run, { type: 'upgrade', id, rarity });
    case 'talents':
      return describeOffered(run, { type: 'talent', id, rarity });
    case 'items':
      setBuild(world, player, buildWithItem(build, id));
      return describeFind(run, id);
  }
}

function whereFound({ thing, content }: Previewed, isItem: boolean): string {
  if (thing.availability !== 'available') return 'Out of the game for now.';
  const isLocked = [...content.feats.list, ...content.wagons.list].some(({ unlocks }) =>
    Object.values(unlocks).flat().includes(thing.id),
  );
  return `In the pool for ${isItem ? 'chests' : 'level-ups'}${isLocked ? ', once unlocked' : ''}.`;
}

export function CardPanel({ previewed }: { previewed: Previewed }): VNode | null {
  const { thing, content } = previewed;
  const [rarity, setRarity] = useState<Rarity>('common');
  const kind = KINDS_WITH_CARDS.find((each) => each === thing.kind);
  const card = useMemo(() => kind && describe(content, kind, thing.id, rarity), [previewed, rarity]);
  if (!card) return null;
  return (
    <section class="bs-stack" aria-label="Card">
      <div class="bs-row">
        <h3 class="bs-grow">Card</h3>
        {(kind === 'upgrades' || kind === 'talents') && (
          <select
            aria-label="Rarity of the card"
            value={rarity}
            onChange={(event) => setRarity(event.currentTarget.value as Rarity)}
          >
            {RARITIES.map((each) => (
              <option key={each} value={each}>
                {content.config.progression.rarities[each].name}
              </option>
            ))}
          </select>
        )}
      </div>
      <div class="bs-card">
        <WithUiContext content={content}>
          <Card card={card} />
        </WithUiContext>
      </div>
      <small>{whereFound(previewed, kind === 'items')}</small>
    </section>
  );
}

/** The feat's card, half complete and earned. */
export function FeatPanel({ previewed: { thing, content } }: { previewed: Previewed }): VNode {
  const feat = content.feats.get(thing.id);
  return (
    <section class="bs-feats bs-stack" aria-label="In the collection">
      <WithUiContext content={content}>
        <FeatCard feat={feat} amount={Math.floor(feat.goal.atLeast / 2)} />
        <FeatCard feat={feat} amount={undefined} />
      </WithUiContext>
    </section>
  );
}
