import type { VNode } from 'preact';
import { useServices, useUi } from '../context';
import { TokenRow } from '../pieces/medallion';

export function Weapons(): VNode {
  const { weaponSlots } = useServices().content.config.progression;
  return <TokenRow kind="weapon" holdings={useUi((state) => state.loadout?.weapons) ?? []} slots={weaponSlots} />;
}

export function Talents(): VNode {
  const { talentSlots } = useServices().content.config.progression;
  return <TokenRow kind="talent" holdings={useUi((state) => state.loadout?.talents) ?? []} slots={talentSlots} />;
}

export function Items(): VNode {
  return <TokenRow kind="item" holdings={useUi((state) => state.loadout?.items) ?? []} />;
}
