import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { useServices } from '../context';
import { Talents, Weapons } from '../hud/loadout';
import { Confetti } from '../pieces/confetti';
import { Guarded } from '../pieces/guarded';
import { Marquee } from '../pieces/marquee';
import { ScreenFrame } from '../pieces/screen-frame';
import type { Offer } from '../screen-data';
import { BuildButton, Hand } from './hand';
import { OfferActions } from './offer-actions';
import './choices.css';

export function LevelUpScreen({ offer }: { offer: Offer }): VNode {
  const { actions } = useServices();
  const [isBanishing, setBanishing] = useState(false);
  const hand = useRef<HTMLDivElement>(null);
  useEffect(() => actions.playCue('card-flip'), [actions]);
  const toggleBanishing = (): void => {
    setBanishing(!isBanishing);
    hand.current?.querySelector('button')?.focus();
  };
  const choose = (index: number): void => {
    if (isBanishing && !offer.banishable[index]) actions.playCue('deny');
    else actions.choose(index, isBanishing ? 'banish' : 'pick');
  };
  return (
    <ScreenFrame label="Level up" class="screen-dimmed screen-centred choice ceremony">
      <div class="sunburst" />
      <Confetti />
      <Marquee pairs={24} class="choice-sign">
        <h1 aria-live="polite">{isBanishing ? 'Banish which?' : `Level ${offer.level}!`}</h1>
      </Marquee>
      <Guarded class="choice-spread">
        <Hand cards={offer.cards} stamped={isBanishing ? offer.banishable : []} onPick={choose} handRef={hand} />
        <div class="choice-foot">
          <div class="choice-build">
            <Weapons />
          </div>
          <OfferActions offer={offer} isBanishing={isBanishing} onBanish={toggleBanishing} />
          <div class="choice-build">
            <Talents />
          </div>
        </div>
      </Guarded>
      <BuildButton isBack={!isBanishing} />
    </ScreenFrame>
  );
}
