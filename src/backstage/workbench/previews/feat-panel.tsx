import type { VNode } from 'preact';
import { FeatCard } from '../../../ui/career/feat-card';
import { GamePiece } from './game-piece';
import type { Shown } from './use-shown';

/** As the collection shows it: half way, and earned. */
export function FeatPanel({ shown: { thing, content } }: { shown: Shown }): VNode {
  const feat = content.feats.get(thing.id);
  return (
    <section class="bs-feats bs-stack" aria-label="In the collection">
      <GamePiece content={content}>
        <FeatCard feat={feat} amount={Math.floor(feat.goal.atLeast / 2)} />
        <FeatCard feat={feat} amount={undefined} />
      </GamePiece>
    </section>
  );
}
