import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { useServices, useUi } from '../context';
import { Confetti } from '../pieces/confetti';
import { Guarded } from '../pieces/guarded';
import { Marquee } from '../pieces/marquee';
import { ScreenFrame } from '../pieces/screen-frame';
import type { CardView } from '../view-data';
import { BuildButton, Hand } from './hand';
import { RevealScreen } from './reveal';

function Choice({ cards }: { cards: readonly CardView[] }): VNode {
  const { actions } = useServices();
  useEffect(() => actions.playCue('reveal'), [actions]);
  return (
    <ScreenFrame label="Choose a prize" class="screen-dimmed screen-centred choice ceremony">
      <div class="sunburst" />
      <Confetti />
      <Marquee pairs={24} class="choice-sign">
        <h1>Choose a prize!</h1>
      </Marquee>
      <Guarded class="choice-spread choice-prizes">
        <Hand cards={cards} onPick={(index) => actions.choose(index)} />
      </Guarded>
      <BuildButton isBack />
    </ScreenFrame>
  );
}

/** A chest that offers several items. A Showstopper that it has turned is shown first, alone. */
export function PrizeChoiceScreen({ cards }: { cards: readonly CardView[] }): VNode {
  const hasShowstopper = useUi((state) => state.showstopper !== null);
  const [isRevealOver, setRevealOver] = useState(false);
  return hasShowstopper && !isRevealOver ? (
    <RevealScreen onNext={() => setRevealOver(true)} />
  ) : (
    <Choice cards={cards} />
  );
}
