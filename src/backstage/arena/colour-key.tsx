import type { VNode } from 'preact';
import type { Key } from './legend';

export function ColourKey({ entries }: { entries: Key<string> }): VNode {
  return (
    <ul class="bs-key">
      {Object.values(entries).map(([colour, meaning]) => (
        <li key={meaning} style={{ '--swatch': colour }}>
          {meaning}
        </li>
      ))}
    </ul>
  );
}
