import type { VNode } from 'preact';
import { formatPath } from '../../content/problem';
import { Icon } from '../../ui/pieces/icon';
import { listUses, type Thing, type Use } from '../editing/things';
import { useEditing } from '../shell/context';
import { Link, routeToField } from '../shell/link';
import { singular } from '../text';
import { nameOfKind } from './kind-groups';

/** Lists each referring file once, linked to its first reference. */
export function UseList({ uses }: { uses: readonly Use[] }): VNode {
  const firsts = uses.filter(({ user }, index) => uses.findIndex((other) => other.user === user) === index);
  return (
    <ul class="bs-chips">
      {firsts.map(({ user, reference }) => (
        <li key={user.path}>
          <Link to={routeToField(user.path, formatPath(reference.path))} class="bs-chip bs-use">
            {user.icon && <Icon name={user.icon} />}
            {user.name} <small>{singular(nameOfKind(user.kind))}</small>
          </Link>
        </li>
      ))}
    </ul>
  );
}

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
