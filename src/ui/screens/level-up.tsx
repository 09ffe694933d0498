import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { useServices, useUi } from '../context';
import { Talents, Weapons } from '../hud/loadout';
import { Bulbs } from '../pieces/bulbs';
import { Card } from '../pieces/card';
import { Confetti } from '../pieces/confetti';
import { Glyph } from '../pieces/glyph';
import { Guarded } from '../pieces/guarded';
import { Marquee } from '../pieces/marquee';
import { ScreenFrame } from '../pieces/screen-frame';
import type { Offer } from '../view-data';
import { SecondThoughts } from './second-thoughts';
import './choices.css';

/** A shortcut presses its button, so that it is guarded and heard like any other press. */
function pressShortcut({ code, repeat, ctrlKey, metaKey, altKey, currentTarget }: KeyboardEvent): void {
  if (repeat || ctrlKey || metaKey || altKey) return;
  const buttons = (currentTarget as HTMLElement).querySelectorAll('button');
  [...buttons].find(({ dataset }) => dataset.shortcut === code)?.click();
}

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
      <Guarded class="choice-table">
        <div class="choice-spread" onKeyDown={pressShortcut}>
          <div ref={hand} class="hand">
            {offer.cards.map((card, index) => (
              <button
                key={index}
                type="button"
                class={`pick ${isBanishing && offer.banishable[index] ? 'pick-doomed' : ''}`}
                style={{ '--order': index, '--spread': index - (offer.cards.length - 1) / 2 }}
                data-shortcut={`Digit${index + 1}`}
                onClick={() => choose(index)}
              >
                <span class="pick-lights">
                  <Bulbs pairs={26} />
                </span>
                <Card card={card} />
                {isBanishing && offer.banishable[index] && <span class="pick-stamp">Never again</span>}
                {hasKeys && <Glyph label={String(index + 1)} />}
              </button>
            ))}
          </div>
          <div class="choice-foot">
            <div class="choice-build">
              <Weapons />
            </div>
            <SecondThoughts offer={offer} isBanishing={isBanishing} onBanish={toggleBanishing} />
            <div class="choice-build">
              <Talents />
            </div>
          </div>
        </div>
      </Guarded>
    </ScreenFrame>
  );
}
