import type { VNode } from 'preact';
import { listMasteryFeats, performersInBillingOrder } from '../../content/billing';
import { listOpenCostumes, wearCostume } from '../../save/career/caravan';
import { hasEarned } from '../../save/career/feats';
import { useServices } from '../context';
import { ICONS } from '../icons';
import { Button } from '../pieces/button';
import { Icon } from '../pieces/icon';
import { SectionHeading } from '../pieces/panel';
import { UnlockerCard } from './feat-card';
import { Ledger, type LedgerRow } from './ledger';
import { useCareer, useLocks } from './use-save';

/** One for each feat of their mastery that is earned. */
export function MasteryStars({ performer }: { performer: string }): VNode | null {
  const career = useCareer();
  const earned = listMasteryFeats(useServices().content, performer).filter(({ id }) => hasEarned(career, id));
  if (earned.length === 0) return null;
  return (
    <i class="mastery-stars" aria-hidden="true">
      {earned.map(({ id }) => (
        <Icon key={id} name={ICONS.star} />
      ))}
    </i>
  );
}

/** Shown once they have finished a run. */
export function NextStar({ performer }: { performer: string }): VNode | null {
  const career = useCareer();
  const next = listMasteryFeats(useServices().content, performer).find(({ id }) => !hasEarned(career, id));
  if (!next || !career.totals[`runs/${performer}`]) return null;
  return (
    <>
      <SectionHeading>Next star</SectionHeading>
      <UnlockerCard unlocker={next} />
    </>
  );
}

/** Steps through their costumes. Shown once they have one. */
export function CostumeButton({ performer }: { performer: string }): VNode | null {
  const { content, saves } = useServices();
  const career = useCareer();
  const costumes = listOpenCostumes(content, career).filter((costume) => costume.performer === performer);
  if (costumes.length === 0) return null;
  const place = costumes.findIndex(({ id }) => id === career.costumes[performer]);
  const name = place < 0 ? 'Usual costume' : costumes[place].name;
  return (
    <Button
      look="quiet"
      icon={ICONS.costume}
      label={`${name}. Press for the next costume.`}
      onPress={() => saves.editCareer((stored) => wearCostume(stored, performer, costumes.at(place + 1)?.id))}
    >
      {name}
    </Button>
  );
}

export function MasteryLedger(): VNode {
  const { content } = useServices();
  const career = useCareer();
  const lockOf = useLocks();
  const rows = performersInBillingOrder(content).flatMap(({ id, name, icon }): LedgerRow[] => {
    const feats = listMasteryFeats(content, id);
    const stars = feats.filter((feat) => hasEarned(career, feat.id)).length;
    const isLocked = lockOf('performers', id) !== undefined;
    const row: LedgerRow = {
      id,
      name,
      icon,
      note: `${stars} of ${feats.length}`,
      noteIcon: isLocked ? ICONS.locked : ICONS.star,
      standing: stars === feats.length ? 'done' : isLocked ? 'out-of-reach' : 'open',
      details: feats.map((feat) => <UnlockerCard key={feat.id} unlocker={feat} />),
    };
    return feats.length > 0 ? [row] : [];
  });
  return <Ledger rows={rows} />;
}
