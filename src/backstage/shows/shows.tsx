import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { valueAt } from '../../content/json-values';
import { Icon } from '../../ui/pieces/icon';
import { listThings, type Thing } from '../editing/things';
import { useCheckResult, useEditing, useRoute } from '../shell/context';
import { Link } from '../shell/link';
import { toLabel } from '../text';
import { Button } from '../widgets/button';
import { ProblemBadge } from '../widgets/problem-list';
import { Editor } from '../workbench/editor';
import type { CreateRequest } from '../workbench/new-thing';
import { ThingPreview } from '../workbench/previews/thing-preview';
import { CreateDialog } from '../workbench/thing-dialogs';
import '../workbench/workbench.css';
import { NewShowDialog } from './new-show-dialog';
import './shows.css';

function Shelf({ heading, things }: { heading: string; things: readonly Thing[] }): VNode | null {
  const { file } = useRoute();
  const { problems } = useCheckResult();
  if (things.length === 0) return null;
  return (
    <div>
      <h2>{heading}</h2>
      {things.map(({ path, name, icon, availability }) => (
        <Link key={path} class="bs-entry" to={{ backstage: 'shows', file: path }} isCurrent={path === file}>
          {icon && <Icon name={icon} />}
          <span class="bs-grow">{name}</span>
          {availability !== 'available' && <span class="bs-tag">{toLabel(availability)}</span>}
          <ProblemBadge problems={problems.filter((problem) => problem.file === path)} />
        </Link>
      ))}
    </div>
  );
}

/** Shows and challenges, which are one kind of content. */
export function Shows(): VNode {
  const { file } = useRoute();
  const { values, originals } = useEditing((state) => state);
  const [request, setRequest] = useState<CreateRequest | 'show'>();
  const all = listThings(values).filter(({ kind }) => kind === 'challenges');
  const isShow = ({ path }: Thing): boolean => valueAt(values.get(path), ['listedUnder']) === 'shows';
  const challenges = all.filter((thing) => !isShow(thing));
  const open = all.find(({ path }) => path === file);
  const close = (): void => setRequest(undefined);
  return (
    <div class="bs-workbench">
      <nav class="bs-sidebar bs-side bs-shows" aria-label="Shows and challenges">
        <div class="bs-row bs-wrapping">
          <Button glyph="add" label="New show" onPress={() => setRequest('show')} />
          <Button glyph="add" label="New challenge" onPress={() => setRequest({ kind: 'challenges' })} />
        </div>
        <div class="bs-pane">
          <Shelf heading="Shows" things={all.filter(isShow)} />
          <Shelf heading="Your challenges" things={challenges.filter(({ path }) => !originals.has(path))} />
          <Shelf heading="The game’s challenges" things={challenges.filter(({ path }) => originals.has(path))} />
        </div>
      </nav>
      {open ? (
        <>
          <Editor key={open.path} thing={open} create={setRequest} />
          <aside class="bs-pane bs-side" aria-label="Preview" tabIndex={0}>
            <ThingPreview thing={open} />
          </aside>
        </>
      ) : (
        <section class="bs-pane bs-empty bs-welcome" aria-label="Start">
          <h2>Shows</h2>
          <p>A show is your own tour of Acts. Whoever installs your pack finds its poster on the title.</p>
          <Button look="primary" glyph="add" label="Make a show" onPress={() => setRequest('show')} />
          <p>A challenge sets a goal, and is listed under Challenges.</p>
          <Button glyph="add" label="Make a challenge" onPress={() => setRequest({ kind: 'challenges' })} />
        </section>
      )}
      {request === 'show' ? (
        <NewShowDialog close={close} />
      ) : (
        request && <CreateDialog request={request} close={close} />
      )}
    </div>
  );
}
