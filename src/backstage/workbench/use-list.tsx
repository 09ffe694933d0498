import type { VNode } from 'preact';
import { formatPath } from '../../content/problem';
import { Icon } from '../../ui/pieces/icon';
import type { Use } from '../editing/things';
import { Link, placeOfField } from '../shell/link';
import { singular } from '../words';
import { nameOfKind } from './kind-groups';

/** Each user once, linked to the first field in which it names the thing. */
export function UseList({ uses }: { uses: readonly Use[] }): VNode {
  const firsts = uses.filter(({ user }, index) => uses.findIndex((other) => other.user === user) === index);
  return (
    <ul class="bs-chips">
      {firsts.map(({ user, reference }) => (
        <li key={user.path}>
          <Link to={placeOfField(user.path, formatPath(reference.path))} class="bs-chip bs-use">
            {user.icon && <Icon name={user.icon} />}
            {user.name} <small>{singular(nameOfKind(user.kind))}</small>
          </Link>
        </li>
      ))}
    </ul>
  );
}
