import type { VNode } from 'preact';
import type { Rarity } from '../../content/stats';
import { useServices, useUi } from '../context';
import { ICONS } from '../icons';
import type { Holding, HoldingKind } from '../view-data';
import { Icon } from './icon';
import { Picture } from './picture';
import './medallion.css';

const SHOWSTOPPER_LABELS = { due: 'ready to turn at the next chest', turned: 'a Showstopper' };

/** The style that gives an element its rarity's colour, as --tint. */
export function useRarityTint(rarity: Rarity | undefined): Record<string, string> | undefined {
  const { rarities } = useServices().content.config.progression;
  return rarity && { '--tint': rarities[rarity].colour };
}

/** An icon on an enamel disc in a gilt rim, 1 em across. */
export function Medallion({ icon, class: extraClass = '' }: { icon: string; class?: string }): VNode {
  return (
    <span class={`medallion ${extraClass}`}>
      <Icon name={icon} />
    </span>
  );
}

function ProcFlash({ owner }: { owner: string }): VNode | null {
  const flash = useUi(({ procFlashes }) => (Object.hasOwn(procFlashes, owner) ? procFlashes[owner] : 0));
  return flash === 0 ? null : <i key={flash} class="token-flash" />;
}

interface TokenProps {
  kind: HoldingKind | 'boon';
  holding: Holding | undefined;
  /** The count reads "2/4". */
  showsLimit?: boolean;
}

/** Something in the build, with its level or copies; or an empty slot for one. Each kind has its own shape. */
export function Token({ kind, holding, showsLimit = false }: TokenProps): VNode {
  const tint = useRarityTint(holding?.rarity);
  if (!holding) return <span class={`token token-${kind} token-empty`} />;
  const { name, icon, count, limit, showstopper } = holding;
  const isCounted = kind === 'item' || kind === 'boon';
  const label = isCounted
    ? `${name}, ${count}${kind === 'item' ? ` of ${limit}` : ''} held`
    : `${name}, ${showstopper ? SHOWSTOPPER_LABELS[showstopper] : `level ${count}`}`;
  return (
    <span
      key={count}
      class={`token token-${kind}`}
      data-showstopper={showstopper}
      style={tint}
      role="img"
      aria-label={label}
    >
      {kind === 'boon' ? <Medallion icon={icon} /> : <Picture of={holding} />}
      {kind !== 'weapon' && <ProcFlash owner={holding.id} />}
      {(!isCounted || count > 1 || showsLimit) && (
        <b class={`token-count ${count >= limit ? 'token-maxed' : ''}`}>
          {showstopper ? (
            <Icon name={showstopper === 'due' ? ICONS.chest : ICONS.star} />
          ) : showsLimit ? (
            `${count}/${limit}`
          ) : (
            count
          )}
        </b>
      )}
    </span>
  );
}

/** `slots` pads the row with empty ones. */
export function TokenRow({
  kind,
  holdings,
  slots = 0,
}: {
  kind: HoldingKind;
  holdings: Holding[];
  slots?: number;
}): VNode {
  return (
    <div class={`tokens tokens-${kind}`}>
      {Array.from({ length: Math.max(slots, holdings.length) }, (_, slot) => (
        <Token key={holdings.at(slot)?.id ?? slot} kind={kind} holding={holdings[slot]} />
      ))}
    </div>
  );
}
