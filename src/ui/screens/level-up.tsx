import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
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
import './choices.css';

/** A number key presses its card, so that it is guarded and heard like any other press. */
function pickByNumber({ code, repeat, currentTarget }: KeyboardEvent): void {
  const number = /^Digit(\d)$/.exec(code)?.[1];
  if (number && !repeat) (currentTarget as HTMLElement).querySelectorAll('button')[Number(number) - 1]?.click();
}

export function LevelUpScreen({ offer }: { offer: Offer }): VNode {
  const { actions } = useServices();
  const hasKeys = useUi((state) => state.glyphs.device === 'keyboard');
  useEffect(() => actions.playCue('card-flip'), [actions]);
  return (
    <ScreenFrame label="Level up" class="screen-dimmed screen-centred choice ceremony">
      <div class="sunburst" />
      <Confetti />
      <Marquee pairs={24} class="choice-sign">
        <h1>Level {offer.level}!</h1>
      </Marquee>
      <Guarded class="choice-table">
        <div class="hand" onKeyDown={pickByNumber}>
          {offer.cards.map((card, index) => (
            <button
              key={index}
              type="button"
              class="pick"
              style={{ '--order': index, '--spread': index - (offer.cards.length - 1) / 2 }}
              onClick={() => actions.choose(index)}
            >
              <span class="pick-lights">
                <Bulbs pairs={26} />
              </span>
              <Card card={card} />
              {hasKeys && <Glyph label={String(index + 1)} />}
            </button>
          ))}
        </div>
      </Guarded>
      <div class="choice-build">
        <Weapons />
        <Talents />
      </div>
    </ScreenFrame>
  );
}
