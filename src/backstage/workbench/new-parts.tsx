import type { VNode } from 'preact';
import { z } from 'zod';
import { type Kind, KINDS } from '../../content/kinds';
import type { Thing } from '../editing/things';
import { shapeOf } from '../forms/shape';
import { Action } from '../pieces/action';
import { singular } from '../words';
import type { Order } from './new-thing';

/** An order for each kind of thing that can be a part of this one, as its schema says. */
function listParts({ kind: ownKind, id }: Thing): Order[] {
  return Object.entries(KINDS).flatMap(([kind, schema]) =>
    Object.entries<z.ZodType>(schema instanceof z.ZodObject ? schema.shape : {}).flatMap(([key, field]) => {
      const { refersTo, isOwner } = shapeOf(field).meta;
      return isOwner && refersTo === ownKind ? { kind: kind as Kind, given: { [key]: id } } : [];
    }),
  );
}

export function NewParts({ thing, create }: { thing: Thing; create: (order: Order) => void }): VNode | null {
  const orders = listParts(thing);
  if (orders.length === 0) return null;
  return (
    <footer class="bs-row bs-wrapping">
      {orders.map((order) => (
        <Action
          key={order.kind}
          sign="add"
          label={`New ${singular(order.kind)} for it`}
          onPress={() => create(order)}
        />
      ))}
    </footer>
  );
}
