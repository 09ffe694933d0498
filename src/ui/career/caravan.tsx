import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { wagonsByPrice } from '../../content/billing';
import type { Content } from '../../content/catalog';
import type { Wagon } from '../../content/schemas/wagon';
import {
  buyWagon,
  canBuy,
  changesRuns,
  countGuineasLeft,
  countShelfSpace,
  listShelved,
  ownsWagon,
  parkWagon,
  shelve,
} from '../../save/career/caravan';
import { useServices } from '../context';
import { formatCount, formatGuineas } from '../format';
import { ICONS } from '../icons';
import { Button } from '../pieces/button';
import { listCollection } from './collection-entries';
import { CollectionGrid } from './collection-grid';
import { Prizes, ProgressLine } from './feat-card';
import { Ledger, type LedgerRow } from './ledger';
import { type TabbedPage, TabbedScreen } from './tabbed-screen';
import { useCareer } from './use-save';

const SPARE_NOUNS = { rerolls: 'reroll', skips: 'skip', banishes: 'banish' } as const;
/** A second press of Buy that comes sooner would park the wagon, or close the screen. */
const DOUBLE_PRESS_MILLISECONDS = 600;

function describeWagon({ rewards }: Content, { attraction, spares, shelfSpace }: Wagon): string[] {
  const more = (Object.keys(SPARE_NOUNS) as (keyof typeof SPARE_NOUNS)[])
    .filter((spare) => spares[spare] > 0)
    .map((spare) => `${spares[spare]} more ${spares[spare] === 1 ? SPARE_NOUNS[spare] : spare}`);
  const reward = attraction === undefined ? undefined : rewards.get(attraction);
  return [
    ...(reward ? [`In every arena: ${reward.name}. ${reward.blurb}`] : []),
    ...(more.length > 0 ? [`Every run starts with ${more.join(' and ')}.`] : []),
    ...(shelfSpace > 0 ? [`Shelf space to keep ${shelfSpace} weapons or items out of your runs.`] : []),
  ];
}

function useWagonsPage(close: () => void): TabbedPage {
  const { content, saves, actions } = useServices();
  const career = useCareer();
  const guineas = countGuineasLeft(career);
  const boughtAt = useRef(0);

  function buy(wagon: Wagon): void {
    const time = Date.now();
    actions.playCue(canBuy(career, wagon) ? 'reveal' : 'deny');
    if (!canBuy(career, wagon)) return;
    boughtAt.current = time;
    saves.editCareer((stored) => buyWagon(stored, wagon, time));
  }

  const rows = wagonsByPrice(content).map((wagon): LedgerRow => {
    const { id, name, icon, blurb, price } = wagon;
    const isOwned = ownsWagon(career, id);
    const isParked = career.parked.includes(id);
    return {
      id,
      name,
      icon,
      note: isOwned ? (isParked ? 'Parked' : 'Yours') : formatCount(price),
      noteIcon: isOwned ? ICONS.done : ICONS.guineas,
      standing: isOwned ? 'done' : canBuy(career, wagon) ? 'open' : 'out-of-reach',
      details: (
        <>
          <p>{blurb}</p>
          {describeWagon(content, wagon).map((line) => (
            <b key={line}>{line}</b>
          ))}
          <Prizes of={wagon} isOpen={isOwned} />
          {!isOwned && guineas < price && <ProgressLine label="Guineas saved" amount={guineas} goal={price} />}
          <p role="status">{isOwned && (isParked ? 'It stays behind when you play.' : 'It travels with you.')}</p>
        </>
      ),
      // One button stays in place through a purchase, so that it keeps the focus.
      buttons: (
        <Button
          look={canBuy(career, wagon) ? 'primary' : 'plain'}
          icon={isOwned ? ICONS.caravan : ICONS.guineas}
          onPress={() => {
            if (Date.now() - boughtAt.current < DOUBLE_PRESS_MILLISECONDS && isOwned) return;
            if (!isOwned) buy(wagon);
            else if (changesRuns(wagon)) saves.editCareer((stored) => parkWagon(stored, id, !isParked));
            else close();
          }}
        >
          {!isOwned
            ? `Buy for ${formatGuineas(price)}`
            : !changesRuns(wagon)
              ? 'See the parade'
              : isParked
                ? 'Bring it along'
                : 'Park it'}
        </Button>
      ),
    };
  });
  return {
    title: 'Wagons',
    icon: ICONS.caravan,
    footnote: `You have ${formatGuineas(guineas)}. Every run’s Box Office earns more.`,
    body: <Ledger rows={rows} />,
  };
}

/** None until a wagon has brought shelf space. */
function useShelfPages(): TabbedPage[] {
  const { content, saves, actions } = useServices();
  const career = useCareer();
  const space = countShelfSpace(content, career);
  if (space === 0) return [];
  const shelved = listShelved(content, career);
  const entries = (['weapons', 'items'] as const)
    .flatMap((kind) => listCollection(content, career, kind))
    .filter(({ id, isFound, lock }) => (isFound && !lock) || shelved.includes(id));

  function toggle(id: string): void {
    const isShelved = shelved.includes(id);
    if (!isShelved && shelved.length >= space) actions.playCue('deny');
    else saves.editCareer((stored) => shelve(content, stored, id, !isShelved));
  }

  return [
    {
      title: 'Shelf',
      icon: ICONS.shelf,
      footnote: `${shelved.length} of ${space} shelved. Press one to keep it out of your runs, or to put it back.`,
      body: <CollectionGrid entries={entries} shelf={{ ids: shelved, toggle }} />,
    },
  ];
}

export function CaravanScreen({ close }: { close: () => void }): VNode {
  return <TabbedScreen title="Caravan" pages={[useWagonsPage(close), ...useShelfPages()]} close={close} />;
}
