// The tabs over a thing's form: other ways to see and change the same file.
import type { ComponentType, VNode } from 'preact';
import { valueAt } from '../../content/json-values';
import { BESTIARY_KINDS } from '../../content/kinds';
import type { FileValues, Thing } from '../editing/things';
import { SchemaForm } from '../forms/schema-form';
import { AttacksView } from '../marks/attacks-view';
import { PaintView } from '../painting/paint-view';
import { ShowView } from '../placing/show-view';
import { LookView } from '../sculpting/look-view';
import { useRoute } from '../shell/context';
import { Link } from '../shell/link';
import type { Route } from '../shell/router';
import { BillView } from '../shows/running-order';
import { ColoursView, FloorPlanView, SurroundingsView } from '../shows/venue-views';
import { isKind } from './kind-groups';

export interface View {
  /** As in `&view=look`. */
  id: string;
  name: string;
  Component: ComponentType<{ thing: Thing }>;
  isFor: (thing: Thing, file: unknown) => boolean;
}

const FIELDS: View = {
  id: 'fields',
  name: 'Fields',
  Component: ({ thing }) => <SchemaForm path={thing.path} />,
  isFor: () => true,
};

/** A thing opens in the first that it has. */
const VIEWS: readonly View[] = [
  { id: 'paint', name: 'Paint', Component: PaintView, isFor: ({ kind }) => kind === 'set-pieces' },
  { id: 'parts', name: 'Parts', Component: LookView, isFor: ({ kind }) => kind === 'models' },
  { id: 'bill', name: 'Running order', Component: BillView, isFor: ({ kind }) => kind === 'challenges' },
  FIELDS,
  { id: 'colours', name: 'Colours', Component: ColoursView, isFor: ({ kind }) => kind === 'venues' },
  { id: 'roof', name: 'Roof and sky', Component: SurroundingsView, isFor: ({ kind }) => kind === 'venues' },
  { id: 'floor', name: 'Floor plan', Component: FloorPlanView, isFor: ({ kind }) => kind === 'venues' },
  {
    id: 'attacks',
    name: 'Attacks',
    Component: AttacksView,
    isFor: ({ kind }) => [...BESTIARY_KINDS, 'affixes'].includes(kind),
  },
  { id: 'look', name: 'Look', Component: LookView, isFor: (_, file) => typeof valueAt(file, ['model']) === 'string' },
  { id: 'show', name: 'In the show', Component: ShowView, isFor: ({ kind }) => isKind(kind) },
];

export function listViews(values: FileValues, thing: Thing): View[] {
  return VIEWS.filter(({ isFor }) => isFor(thing, values.get(thing.path)));
}

/** A link to a field always leads to the form. */
export function chooseView(views: readonly View[], { view, field }: Route): View {
  return field ? FIELDS : (views.find(({ id }) => id === view) ?? views[0]);
}

export function ViewTabs({ thing, views, current }: { thing: Thing; views: readonly View[]; current: View }): VNode {
  const { backstage } = useRoute();
  return (
    <nav class="bs-views" aria-label="Ways to edit it">
      {views.map((view) => (
        <Link key={view.id} to={{ backstage, file: thing.path, view: view.id }} isCurrent={view === current}>
          {view.name}
        </Link>
      ))}
    </nav>
  );
}
