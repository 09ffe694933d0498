import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { folderOf } from '../../content/paths';
import type { Problem } from '../../content/problem';
import { Icon } from '../../ui/pieces/icon';
import { useStore } from '../../ui/use-store';
import { isEdited } from '../editing/editing-store';
import { findOwner, listThings, type Thing } from '../editing/things';
import { useBackstage, useCheckResult, useEditing, useRoute } from '../shell/context';
import { Link } from '../shell/link';
import { matches, singular, toLabel } from '../text';
import { Button } from '../widgets/button';
import { Glyph } from '../widgets/glyph';
import { ProblemBadge } from '../widgets/problem-list';
import { SearchBox } from '../widgets/search-box';
import { isKind, KIND_GROUPS, nameOfKind } from './kind-groups';

const FILTERS = ['all', 'edited', 'problems', 'draft', 'disabled'] as const;
type Filter = (typeof FILTERS)[number];

function Entry({ thing, problems }: { thing: Thing; problems: readonly Problem[] }): VNode {
  const { path, name, availability } = thing;
  const state = useEditing((whole) => whole);
  const icon = thing.icon ?? findOwner(state.values, thing)?.icon;
  return (
    <li>
      <Link to={{ backstage: 'workbench', file: path }} class="bs-entry" isCurrent={useRoute().file === path}>
        {icon && <Icon name={icon} />}
        <span class="bs-grow">{name}</span>
        {availability !== 'available' && <span class="bs-tag">{toLabel(availability)}</span>}
        {isEdited(state, path) && <span class="bs-edited" role="img" aria-label="edited" title="Edited" />}
        <ProblemBadge problems={problems.filter(({ file }) => file === path)} />
      </Link>
    </li>
  );
}

/** Every thing, by kind. */
export function ContentList({ create }: { create: (kind: string) => void }): VNode {
  const state = useEditing((whole) => whole);
  useStore(useBackstage().icons.store, ({ isSetLoaded }) => isSetLoaded);
  const { problems } = useCheckResult();
  const { file = '' } = useRoute();
  const [search, setSearch] = useState('');
  const [filter, setFilter] = useState<Filter>('all');
  const [openKind, setOpenKind] = useState(folderOf(file));
  const element = useRef<HTMLElement>(null);
  useEffect(() => setOpenKind(folderOf(file)), [file]);
  useEffect(() => {
    element.current?.querySelector('[aria-current]')?.scrollIntoView({ block: 'nearest' });
  }, [file, openKind]);

  const passes = ({ path, availability }: Thing): boolean => {
    if (filter === 'edited') return isEdited(state, path);
    if (filter === 'problems') return problems.some((problem) => problem.file === path);
    return filter === 'all' || availability === filter;
  };
  const isNarrowed = search.trim() !== '' || filter !== 'all';
  const found = listThings(state.values).filter(
    (thing) =>
      passes(thing) && matches(search, `${thing.name} ${thing.path} ${findOwner(state.values, thing)?.name ?? ''}`),
  );

  const renderKind = (kind: string): VNode[] => {
    const things = found.filter((thing) => thing.kind === kind);
    if (isNarrowed && things.length === 0) return [];
    const isOpen = isNarrowed || kind === openKind;
    return [
      <div key={kind}>
        <div class="bs-row bs-kind">
          <button type="button" class="bs-fold" aria-expanded={isOpen} onClick={() => setOpenKind(isOpen ? '' : kind)}>
            <Glyph name="unfold" />
            {nameOfKind(kind)}
            <small>{things.length}</small>
          </button>
          <ProblemBadge problems={problems.filter((problem) => folderOf(problem.file) === kind)} />
          {isKind(kind) && (
            <Button look="bare" glyph="add" label={`New ${singular(kind)}`} onPress={() => create(kind)} />
          )}
        </div>
        {isOpen && (
          <ul>
            {things.map((thing) => (
              <Entry key={thing.path} thing={thing} problems={problems} />
            ))}
          </ul>
        )}
      </div>,
    ];
  };

  return (
    <nav ref={element} class="bs-sidebar bs-side" aria-label="Content">
      <div class="bs-row">
        <SearchBox label="Search the content" value={search} search={setSearch} />
        <select aria-label="Show" value={filter} onChange={(event) => setFilter(event.currentTarget.value as Filter)}>
          {FILTERS.map((each) => (
            <option key={each} value={each}>
              {toLabel(each)}
            </option>
          ))}
        </select>
      </div>
      <div class="bs-pane">
        {KIND_GROUPS.map(([heading, kinds]) => {
          const shelves = kinds.flatMap(renderKind);
          return (
            shelves.length > 0 && (
              <div key={heading}>
                <h2>{heading}</h2>
                {shelves}
              </div>
            )
          );
        })}
        {found.length === 0 && <p class="bs-faint">Nothing matches.</p>}
      </div>
    </nav>
  );
}
