import type { ComponentChildren, VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { ShopChoice } from '../../sim/read';
import { useServices, useUi } from '../context';
import { formatCount, WARE_STAMPS } from '../format';
import { Weapons } from '../hud/loadout';
import { ICONS } from '../icons';
import { Bulbs } from '../pieces/bulbs';
import { Button } from '../pieces/button';
import { Card } from '../pieces/card';
import { Guarded } from '../pieces/guarded';
import { Icon } from '../pieces/icon';
import { Marquee } from '../pieces/marquee';
import { ScreenFrame } from '../pieces/screen-frame';
import { ShrinkToFit } from '../pieces/shrink-to-fit';
import type { ShopView, WareView } from '../screen-data';
import './choices.css';
import './shop.css';

/** A ware that cannot be bought stays a button, so that the focus is not lost; pressing it plays the deny cue. */
export function ShopScreen({ shop }: { shop: ShopView }): VNode {
  const { actions } = useServices();
  const tickets = useUi((state) => state.tickets);
  useEffect(() => actions.playCue('card-flip'), [actions, shop.restocks]);
  return (
    <ScreenFrame label={shop.name} class="screen-dimmed screen-centred choice shop ceremony">
      <div class="shop-awning" />
      <div class="shop-front">
        <Weapons />
        <Marquee pairs={28} class="choice-sign">
          <h1>{shop.name}</h1>
        </Marquee>
        <b class="shop-purse" role="status" translate={false}>
          <Icon name={ICONS.tickets} /> {formatCount(tickets)} <small>{tickets === 1 ? 'Ticket' : 'Tickets'}</small>
        </b>
      </div>
      <Guarded class="shop-counter">
        <ShrinkToFit>
          <div class="hand" key={shop.restocks}>
            {shop.wares.map((ware, index) => (
              <WareButton key={index} ware={ware} index={index} />
            ))}
            {shop.wares.length === 0 && <p class="shop-bare">Cleaned out! There is nothing left that you could use.</p>}
          </div>
        </ShrinkToFit>
        <div class="button-row">
          <Service icon={ICONS.restock} choice={ShopChoice.restock} price={shop.restockPrice}>
            New stock
          </Service>
          <Service icon={ICONS.seed} choice={ShopChoice.reroll} price={shop.rerollPrice}>
            Level-up reroll <small>(you have {shop.rerolls})</small>
          </Service>
          <Button look="primary" icon={ICONS.quit} isBack onPress={() => actions.choose(ShopChoice.leave)}>
            Leave
          </Button>
        </div>
      </Guarded>
    </ScreenFrame>
  );
}

function WareButton({ ware: { card, price, availability }, index }: { ware: WareView; index: number }): VNode {
  const { actions } = useServices();
  const stamp = WARE_STAMPS[availability];
  return (
    <button
      type="button"
      class={`pick ware ware-${availability}`}
      style={{ '--order': index, '--spread': 0 }}
      aria-disabled={availability !== 'on-sale'}
      onClick={() => actions.choose(ShopChoice.firstWare + index)}
    >
      <span class="pick-lights">
        <Bulbs pairs={22} />
      </span>
      <Card card={card} />
      {stamp ? <b class="ware-stamp">{stamp}</b> : <PriceTag price={price} />}
    </button>
  );
}

interface ServiceProps {
  icon: string;
  choice: number;
  price: number | null;
  children: ComponentChildren;
}

function Service({ icon, choice, price, children }: ServiceProps): VNode {
  const { actions } = useServices();
  return (
    <Button icon={icon} onPress={() => actions.choose(choice)}>
      {children} {price === null ? <small>(none left)</small> : <PriceTag price={price} />}
    </Button>
  );
}

function PriceTag({ price }: { price: number }): VNode {
  const shortfall = useUi((state) => price - state.tickets);
  return (
    <b class={`price-tag ${shortfall > 0 ? 'price-tag-dear' : ''}`} translate={false}>
      <span role="img" aria-label={shortfall > 0 ? `${shortfall} short of the price in Tickets` : 'Price in Tickets'}>
        <Icon name={shortfall > 0 ? ICONS.locked : ICONS.tickets} />
      </span>
      {price}
    </b>
  );
}
