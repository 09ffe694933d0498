import type { Ref, VNode } from 'preact';
import { useServices, useUi } from '../context';
import { Bulbs } from '../pieces/bulbs';
import { Button } from '../pieces/button';
import { Card } from '../pieces/card';
import { ControlGlyph, ShortcutGlyph } from '../pieces/glyph';
import { ShrinkToFit } from '../pieces/shrink-to-fit';
import { CARD_SHORTCUTS } from '../tray-controls';
import type { CardView } from '../view-data';
import './choices.css';

interface HandProps {
  cards: readonly CardView[];
  /** For each card: a press would banish it. */
  stamped?: readonly boolean[];
  onPick: (index: number) => void;
  handRef?: Ref<HTMLDivElement>;
}

/** The cards on offer, each a button. */
export function Hand({ cards, stamped = [], onPick, handRef }: HandProps): VNode {
  return (
    <ShrinkToFit>
      <div ref={handRef} class="hand">
        {cards.map((card, index) => (
          <button
            key={index}
            type="button"
            class={`pick ${stamped[index] ? 'pick-banishable' : ''}`}
            style={{ '--order': index, '--spread': index - (cards.length - 1) / 2 }}
            data-shortcut={CARD_SHORTCUTS[index]}
            onClick={() => onPick(index)}
          >
            <span class="pick-lights">
              <Bulbs pairs={26} />
            </span>
            <Card card={card} />
            {stamped[index] && <span class="pick-stamp">Never again</span>}
            <ShortcutGlyph shortcut={CARD_SHORTCUTS[index]} />
          </button>
        ))}
      </div>
    </ShrinkToFit>
  );
}

/** Opens the pause screen over a choice. */
export function BuildButton({ isBack }: { isBack: boolean }): VNode {
  const { actions } = useServices();
  const hasKeys = useUi((state) => state.glyphs.device === 'keyboard');
  return (
    <div class="choice-pause">
      {/* A pad's Back is also Slide, and is often still being pressed. */}
      <Button look="quiet" isBack={hasKeys && isBack} onPress={() => actions.pause()}>
        <ControlGlyph control="pause" /> Your build
      </Button>
    </div>
  );
}
