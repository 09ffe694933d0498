import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { useServices, useUi } from '../context';
import { ICONS } from '../icons';
import { Button } from '../pieces/button';
import { Card } from '../pieces/card';
import { Confetti } from '../pieces/confetti';
import { Guarded } from '../pieces/guarded';
import { Marquee } from '../pieces/marquee';
import { Medallion, useRarityTint } from '../pieces/medallion';
import { ScreenFrame } from '../pieces/screen-frame';
import { ShrinkToFit } from '../pieces/shrink-to-fit';
import type { CardView } from '../view-data';
import './choices.css';

interface RevealProps {
  /** Left out when the chest's prize is still to be chosen. */
  card?: CardView;
  /** In place of taking the prize. */
  onNext?: () => void;
}

/** The chest rattles, bursts, and the card spins out. The button works throughout, and so skips the rest. */
export function RevealScreen({ card, onNext }: RevealProps): VNode {
  const { actions } = useServices();
  const showstopper = useUi((state) => state.showstopper);
  useEffect(() => actions.playCue('reveal'), [actions]);
  return (
    <ScreenFrame label="A prize" class="screen-dimmed screen-centred choice reveal ceremony">
      <div class="sunburst" style={useRarityTint((showstopper ?? card)?.rarity)} />
      <Confetti />
      <Marquee pairs={24} class="choice-sign">
        <h1>{showstopper ? 'Showstopper!' : 'A prize!'}</h1>
      </Marquee>
      <ShrinkToFit>
        <div class="reveal-prizes">
          {showstopper && (
            <div class="reveal-prize reveal-showstopper">
              <Card card={showstopper} />
            </div>
          )}
          {card && (
            <div class="reveal-prize">
              <Card card={card} />
            </div>
          )}
          <Medallion icon={ICONS.chest} class="reveal-chest" />
        </div>
      </ShrinkToFit>
      <Guarded>
        <Button look="primary" icon={ICONS.play} isBack onPress={onNext ?? (() => actions.choose(0))}>
          {!card ? 'Now for the prize' : showstopper ? 'Take both' : 'Take it'}
        </Button>
      </Guarded>
    </ScreenFrame>
  );
}
