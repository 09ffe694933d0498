import type { VNode } from 'preact';
import { formatSeed } from '../format';
import './seed.css';

export function Seed({ seed }: { seed: string }): VNode {
  return (
    <p class="seed">
      Seed <bdi class="selectable">{formatSeed(seed)}</bdi>
    </p>
  );
}
