import type { VNode } from 'preact';
import { z } from 'zod';
import { type Kind, KINDS } from '../../content/kinds';
import { listUses, type Thing } from '../editing/things';
import { shapeOf } from '../forms/shape';
import { Action } from '../pieces/action';
import { useEditing } from '../shell/context';
import { singular } from '../words';
import type { Order } from './thing-dialogs';
import { UseList } from './use-list';

/** An order for each kind of thing that can be a part of this one, as its schema says. */
function listParts({ kind: ownKind, id }: Thing): Order[] {
  return Object.entries(KINDS).flatMap(([kind, schema]) =>
    Object.entries<z.ZodType>(schema instanceof z.ZodObject ? schema.shape : {}).flatMap(([key, field]) => {
      const { refersTo, isOwner } = shapeOf(field).meta;
      return isOwner && refersTo === ownKind ? { kind: kind as Kind, given: { [key]: id } } : [];
    }),
  );
}

export function UsedBy({ thing, create }: { thing: Thing; create: (order: Order) => void }): VNode {
  const values = useEditing((state) => state.values);
  const uses = listUses(values, thing);
  return (
    <section class="bs-stack" aria-label="Used by">
      <h3>Used by</h3>
      {uses.length > 0 ? <UseList uses={uses} /> : <p class="bs-faint">No other file names it.</p>}
      <div class="bs-row bs-wrapping">
        {listParts(thing).map((order) => (
          <Action
            key={order.kind}
            sign="add"
            label={`New ${singular(order.kind)} for it`}
            onPress={() => create(order)}
          />
        ))}
      </div>
    </section>
  );
}
