import type { VNode } from 'preact';
import { useUi } from '../context';
import { Medallion } from '../pieces/medallion';
import './boons.css';

/** Each token's rim shows the time left. */
export function Boons(): VNode {
  return (
    <div class="tokens boons">
      {useUi((state) => state.boons).map(({ id, name, icon, stacks, shareLeft }) => (
        <span
          key={id}
          class="token token-boon"
          style={{ '--left': `${shareLeft}turn` }}
          role="img"
          aria-label={stacks > 1 ? `${name}, ${stacks} times` : name}
        >
          <Medallion icon={icon} />
          {stacks > 1 && <b class="token-count">{stacks}</b>}
        </span>
      ))}
    </div>
  );
}
