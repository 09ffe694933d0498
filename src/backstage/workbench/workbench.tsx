import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { describeThing } from '../editing/things';
import { SetPiecePreview } from '../painting/set-piece-preview';
import { useCheckResult, useEditing, useRoute } from '../shell/context';
import { Link } from '../shell/link';
import { singular } from '../text';
import { Button } from '../widgets/button';
import { ProblemList } from '../widgets/problem-list';
import { ContentList } from './content-list';
import { Editor } from './editor';
import { isKind } from './kind-groups';
import type { CreateRequest } from './new-thing';
import { ThingPreview } from './previews/thing-preview';
import { TEMPLATES } from './templates';
import { CreateDialog } from './thing-dialogs';
import { UsedBy } from './used-by';
import './workbench.css';

function Welcome({
  missing,
  create,
}: {
  missing: string | undefined;
  create: (request: CreateRequest) => void;
}): VNode {
  const { errors } = useCheckResult();
  return (
    <section class="bs-pane bs-empty bs-welcome" aria-label="Start">
      {missing && <p class="bs-note bs-warning">There is no file “{missing.slice(0, 80)}”.</p>}
      <h2>The Workbench</h2>
      <p>Open anything on the left to change it and watch it in the game. Or make something new:</p>
      <div class="bs-row bs-wrapping">
        {Object.keys(TEMPLATES)
          .filter(isKind)
          .map((kind) => (
            <Button
              key={kind}
              glyph="add"
              label={`Make ${/^[aeiou]/.test(kind) ? 'an' : 'a'} ${singular(kind)}`}
              onPress={() => create({ kind })}
            />
          ))}
      </div>
      <p>
        Your own tour of Acts is made under <Link to={{ backstage: 'shows' }}>Shows</Link>.
      </p>
      {errors.length > 0 && <ProblemList problems={errors} />}
    </section>
  );
}

export function Workbench(): VNode {
  const { file } = useRoute();
  const values = useEditing((state) => state.values);
  const [request, setRequest] = useState<CreateRequest>();
  const thing = file !== undefined && values.has(file) ? describeThing(file, values.get(file)) : undefined;
  return (
    <div class="bs-workbench">
      <ContentList create={(kind) => isKind(kind) && setRequest({ kind })} />
      {thing ? (
        <Editor key={thing.path} thing={thing} create={setRequest} />
      ) : (
        <Welcome missing={file} create={setRequest} />
      )}
      {thing && (
        <aside key="preview" class="bs-pane bs-side" aria-label="Preview" tabIndex={0}>
          {thing.kind === 'set-pieces' ? (
            <SetPiecePreview key={thing.path} thing={thing} />
          ) : (
            <ThingPreview thing={thing} />
          )}
          {isKind(thing.kind) && <UsedBy thing={thing} />}
        </aside>
      )}
      {request && <CreateDialog request={request} close={() => setRequest(undefined)} />}
    </div>
  );
}
