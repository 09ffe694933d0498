import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { useServices, useUi } from '../context';
import { Talents, Weapons } from '../hud/loadout';
import { Bulbs } from '../pieces/bulbs';
import { Button } from '../pieces/button';
import { Card } from '../pieces/card';
import { Confetti } from '../pieces/confetti';
import { ControlGlyph, ShortcutGlyph } from '../pieces/glyph';
import { Guarded } from '../pieces/guarded';
import { Marquee } from '../pieces/marquee';
import { ScreenFrame } from '../pieces/screen-frame';
import { ShrinkToFit } from '../pieces/shrink-to-fit';
import type { Offer } from '../view-data';
import { OfferActions } from './offer-actions';
import './choices.css';

const CARD_SHORTCUTS = ['card1', 'card2', 'card3', 'card4'] as const;

export function LevelUpScreen({ offer }: { offer: Offer }): VNode {
  const { actions } = useServices();
  const hasKeys = useUi((state) => state.glyphs.device === 'keyboard');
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
        <ShrinkToFit>
          <div ref={hand} class="hand">
            {offer.cards.map((card, index) => (
              <button
                key={index}
                type="button"
                class={`pick ${isBanishing && offer.banishable[index] ? 'pick-banishable' : ''}`}
                style={{ '--order': index, '--spread': index - (offer.cards.length - 1) / 2 }}
                data-shortcut={CARD_SHORTCUTS[index]}
                onClick={() => choose(index)}
              >
                <span class="pick-lights">
                  <Bulbs pairs={26} />
                </span>
                <Card card={card} />
                {isBanishing && offer.banishable[index] && <span class="pick-stamp">Never again</span>}
                <ShortcutGlyph shortcut={CARD_SHORTCUTS[index]} />
              </button>
            ))}
          </div>
        </ShrinkToFit>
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
      <div class="choice-pause">
        {/* A pad's Back is also Slide, and is often still being pressed. */}
        <Button look="quiet" isBack={hasKeys && !isBanishing} onPress={() => actions.pause()}>
          <ControlGlyph control="pause" /> Your build
        </Button>
      </div>
    </ScreenFrame>
  );
}
