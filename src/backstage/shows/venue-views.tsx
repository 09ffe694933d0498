// A venue's shell and layout, edited on the venue's own page, beside its preview.
import type { ComponentChildren, VNode } from 'preact';
import { valueAt } from '../../content/json-values';
import { shellSchema } from '../../content/schemas/shell';
import { findThing, listUses, type Thing } from '../editing/things';
import { SchemaForm } from '../forms/schema-form';
import { useEditing } from '../shell/context';

interface PartFormProps {
  venue: Thing;
  part: 'shell' | 'layout';
  children: (path: string) => ComponentChildren;
}

function PartForm({ venue, part, children }: PartFormProps): VNode {
  const values = useEditing((state) => state.values);
  const thing = findThing(values, `${part}s`, valueAt(values.get(venue.path), [part]));
  if (!thing) return <p class="bs-empty">It has no {part} of its own. Choose one under Fields.</p>;
  const sharers = listUses(values, thing).flatMap(({ user }) => (user.path === venue.path ? [] : user.name));
  return (
    <>
      {sharers.length > 0 && <p class="bs-note bs-warning">A change here also shows in {sharers.join(', ')}.</p>}
      {children(thing.path)}
    </>
  );
}

export function ColoursView({ thing }: { thing: Thing }): VNode {
  return (
    <PartForm venue={thing} part="shell">
      {(path) => <SchemaForm path={path} within={{ field: ['decor'], schema: shellSchema.shape.decor.unwrap() }} />}
    </PartForm>
  );
}

export function SurroundingsView({ thing }: { thing: Thing }): VNode {
  return (
    <PartForm venue={thing} part="shell">
      {(path) => <SchemaForm path={path} omits={['decor']} />}
    </PartForm>
  );
}

export function FloorPlanView({ thing }: { thing: Thing }): VNode {
  return (
    <PartForm venue={thing} part="layout">
      {(path) => <SchemaForm path={path} />}
    </PartForm>
  );
}
