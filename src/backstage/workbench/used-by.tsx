import type { VNode } from 'preact';
import { listUses, type Thing } from '../editing/things';
import { useEditing } from '../shell/context';
import { UseList } from './use-list';

export function UsedBy({ thing }: { thing: Thing }): VNode {
  const values = useEditing((state) => state.values);
  const uses = listUses(values, thing);
  return (
    <section class="bs-stack" aria-label="Used by">
      <h3>Used by</h3>
      {uses.length > 0 ? <UseList uses={uses} /> : <p class="bs-faint">Nothing else depends on it.</p>}
    </section>
  );
}
