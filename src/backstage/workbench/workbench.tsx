import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { describeThing } from '../editing/things';
import { Action } from '../pieces/action';
import { ProblemList } from '../pieces/problem-list';
import { useEditing, useEdition, usePlace } from '../shell/context';
import { singular } from '../words';
import { Editor } from './editor';
import { isKind } from './kind-groups';
import type { Order } from './new-thing';
import { Showing } from './previews/showing';
import { Shelves } from './shelves';
import { TEMPLATES } from './templates';
import { CreateDialog } from './thing-dialogs';
import { UsedBy } from './used-by';
import './workbench.css';

function Welcome({ missing, create }: { missing: string | undefined; create: (order: Order) => void }): VNode {
  const { errors } = useEdition();
  return (
    <section class="bs-pane bs-empty bs-welcome" aria-label="Start">
      {missing && <p class="bs-note bs-warning">There is no file “{missing.slice(0, 80)}”.</p>}
      <h2>The Workbench</h2>
      <p>Open anything on the left to change it and watch it in the game. Or make something new:</p>
      <div class="bs-row bs-wrapping">
        {Object.keys(TEMPLATES)
          .filter(isKind)
          .map((kind) => (
            <Action
              key={kind}
              sign="add"
              label={`Make ${/^[aeiou]/.test(kind) ? 'an' : 'a'} ${singular(kind)}`}
              onPress={() => create({ kind })}
            />
          ))}
      </div>
      {errors.length > 0 && <ProblemList problems={errors} />}
    </section>
  );
}

export function Workbench(): VNode {
  const { file } = usePlace();
  const values = useEditing((state) => state.values);
  const [order, setOrder] = useState<Order>();
  const thing = file !== undefined && values.has(file) ? describeThing(file, values.get(file)) : undefined;
  return (
    <div class="bs-workbench">
      <Shelves create={(kind) => isKind(kind) && setOrder({ kind })} />
      {thing ? (
        <Editor key={thing.path} thing={thing} create={setOrder} />
      ) : (
        <Welcome missing={file} create={setOrder} />
      )}
      {thing && (
        <aside key="preview" class="bs-pane bs-side" aria-label="Preview" tabIndex={0}>
          <Showing thing={thing} />
          {isKind(thing.kind) && <UsedBy thing={thing} />}
        </aside>
      )}
      {order && <CreateDialog order={order} close={() => setOrder(undefined)} />}
    </div>
  );
}
