import type { VNode } from 'preact';
import { useServices, useUi } from '../context';
import { TokenRow } from '../pieces/medallion';

export function Weapons(): VNode {
  const { weaponSlots } = useServices().content.config.progression;
  return <TokenRow kind="weapon" holdings={useUi((state) => state.loadout?.weapons) ?? []} slots={weaponSlots} />;
}

export function Talents(): VNode {
  const { progression } = useServices().content.config;
  const talentSlots = useUi((state) => state.loadout?.talentSlots) ?? progression.talentSlots;
  return <TokenRow kind="talent" holdings={useUi((state) => state.loadout?.talents) ?? []} slots={talentSlots} />;
}

/** The rest are counted, and listed on the build sheet. */
const MOST_ITEMS_SHOWN = 6;

/** The latest kinds found. */
export function Items(): VNode {
  const items = useUi((state) => state.loadout?.items) ?? [];
  const others = items.length - MOST_ITEMS_SHOWN;
  return (
    <div class="hud-items">
      {others > 0 && (
        <b role="img" aria-label={`${others} more in your build`}>
          +{others}
        </b>
      )}
      <TokenRow kind="item" holdings={items.slice(-MOST_ITEMS_SHOWN)} />
    </div>
  );
}
