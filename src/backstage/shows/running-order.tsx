import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type BillChoices, listBillChoices, MAX_ACTS } from '../../content/bill-choices';
import { valueAt, withValueAt } from '../../content/json-values';
import { actsOf } from '../../sim/rules/running-order';
import { formatActNumber, formatClock } from '../../ui/format';
import { Icon } from '../../ui/pieces/icon';
import { findThing, listThings, type Thing } from '../editing/things';
import { SchemaForm } from '../forms/schema-form';
import { useBackstage, useEditing, useValidContent } from '../shell/context';
import { Link, routeToField } from '../shell/link';
import { singular } from '../text';
import { Button } from '../widgets/button';
import { Glyph } from '../widgets/glyph';
import { MoveButtons } from '../widgets/move-buttons';
import { type Option, Picker } from '../widgets/picker';
import type { CreateRequest } from '../workbench/new-thing';
import { CreateDialog } from '../workbench/thing-dialogs';
import { addOwnAct, listBills } from './new-show';
import './shows.css';

/** No id has a space in it. */
const [NEW, LEFT_OUT] = ['a new one', 'left out'];
const MAX_DRAWN_NAMED = 3;
const POSTER_KEYS = ['name', 'blurb', 'icon'];

const PARTS = [
  { key: 'venue', kind: 'venues', label: 'Venue', choices: 'venues' },
  { key: 'headliner', kind: 'headliners', label: 'Headliner', choices: 'headliners' },
  { key: 'houseRule', kind: 'house-rules', label: 'House rule', choices: 'houseRules' },
] as const;
type BillPart = (typeof PARTS)[number];

function useOptions(kind: string): Option[] {
  const values = useEditing((state) => state.values);
  return listThings(values)
    .filter((thing) => thing.kind === kind && thing.availability === 'available')
    .map(({ id, name, icon, path }) => {
      const blurb = valueAt(values.get(path), ['blurb']);
      return { value: id, name, icon, detail: typeof blurb === 'string' ? blurb : undefined };
    });
}

interface PartRowProps {
  part: BillPart;
  fixed: unknown;
  /** What it comes to. Undefined for a draft, and while the show has errors. */
  ids: readonly string[] | undefined;
  set: (id: string | undefined) => void;
  create: () => void;
}

function PartRow({ part: { kind, label }, fixed, ids, set, create }: PartRowProps): VNode {
  const values = useEditing((state) => state.values);
  const options = useOptions(kind);
  const [isOpen, setOpen] = useState(false);
  const things = (fixed === undefined ? (ids ?? []) : [fixed]).flatMap((id) => findThing(values, kind, id) ?? []);
  const only = things.length === 1 ? things[0] : undefined;
  const drawn = things.length > MAX_DRAWN_NAMED ? things.length : things.map(({ name }) => name).join(', ');
  const text = only?.name ?? (things.length > 0 ? `One of ${drawn}` : ids ? 'None' : 'As the Act has it');
  return (
    <div class="bs-bill-part">
      <small>{label}</small>
      <button
        type="button"
        class="bs-input bs-reference"
        aria-haspopup="dialog"
        aria-label={`${label}: ${text}`}
        onClick={() => setOpen(true)}
      >
        {only?.icon && <Icon name={only.icon} />}
        <span>{text}</span>
        <Glyph name="choose" />
      </button>
      {only && (
        <Link to={routeToField(only.path)} label={`Edit ${only.name}`}>
          Edit
        </Link>
      )}
      {isOpen && (
        <Picker
          title={`Choose the ${singular(kind)}`}
          options={[
            { value: NEW, name: `A new ${singular(kind)} of my own` },
            { value: LEFT_OUT, name: 'As the Act has it', detail: 'Drawn from those that the Act lists, if any.' },
            ...options,
          ]}
          current={fixed ?? LEFT_OUT}
          pick={(id) => (id === NEW ? create() : set(id === LEFT_OUT ? undefined : id))}
          close={() => setOpen(false)}
        />
      )}
    </div>
  );
}

/** A card for each Act, with its bill. */
function RunningOrder({ show: { path, id, name } }: { show: Thing }): VNode {
  const content = useValidContent();
  const [request, create] = useState<CreateRequest>();
  const { editing } = useBackstage();
  const { values, originals } = useEditing((state) => state);
  const actOptions = useOptions('acts');
  const [isAdding, setAdding] = useState(false);
  const bills = listBills(values, path);
  const challenge = content?.challenges.has(id) ? content.challenges.get(id) : undefined;
  const choices: BillChoices[] = content && challenge ? listBillChoices(content, challenge) : [];
  const played = content && challenge ? actsOf(content, { mode: challenge.mode, challenge: id }) : [];
  const setBills = (changed: unknown[]): void => {
    editing.setField(path, ['acts'], changed);
    editing.closeStep();
  };
  const add = (actId: string): void =>
    actId === NEW
      ? editing.apply(`Add an Act to ${name}`, addOwnAct(values, path).changes)
      : setBills([...bills, { act: actId }]);

  function renderCard(bill: unknown, index: number): VNode {
    const number = formatActNumber(index);
    const act = findThing(values, 'acts', valueAt(bill, ['act']));
    const isChecked = act !== undefined && choices.at(index)?.act.id === act.id;
    const createFor = ({ key, kind }: BillPart): void => {
      // The run's own Acts are written out first, for the new thing to have a place among them.
      setBills(bills);
      create({ kind, usedAt: { path, field: ['acts', index, key] } });
    };
    return (
      <li key={index} class="bs-bill" aria-label={number}>
        <header class="bs-row">
          <b>{number}</b>
          <span class="bs-grow">
            {act?.name ?? 'An Act that is gone'}{' '}
            {isChecked && <small>· Headliner at {formatClock(played[index].headlinerAtSeconds)}</small>}
          </span>
          {act && <Link to={{ backstage: 'config', file: act.path }}>Crowd and clock</Link>}
          {isChecked && <Link to={{ backstage: 'arena', show: id, act: String(index + 1) }}>Arena</Link>}
          {bills.length > 1 && (
            <span class="bs-row bs-tight">
              <MoveButtons name={number} index={index} entries={bills} set={setBills} />
              <Button
                look="bare"
                glyph="remove"
                label={`Remove ${number}`}
                onPress={() => setBills(bills.toSpliced(index, 1))}
              />
            </span>
          )}
        </header>
        {PARTS.map((part) => (
          <PartRow
            key={part.key}
            part={part}
            fixed={valueAt(bill, [part.key])}
            ids={isChecked ? choices[index][part.choices] : undefined}
            set={(chosen) => setBills(bills.with(index, withValueAt(bill, [part.key], chosen)))}
            create={() => createFor(part)}
          />
        ))}
        {act && originals.has(act.path) && (
          <small>The game has this Act too, so a change to its crowd or clock shows in every run.</small>
        )}
      </li>
    );
  }

  return (
    <section class="bs-stack" aria-label="Running order">
      <ol class="bs-stack">{bills.map(renderCard)}</ol>
      <div>
        <Button glyph="add" label="Add an Act" isDisabled={bills.length >= MAX_ACTS} onPress={() => setAdding(true)} />
      </div>
      {request && <CreateDialog request={request} close={() => create(undefined)} />}
      {isAdding && (
        <Picker
          title="Add an Act"
          options={[
            { value: NEW, name: 'A new Act of its own', detail: 'It starts as a copy of the game’s next Act.' },
            ...actOptions,
          ]}
          pick={add}
          close={() => setAdding(false)}
        />
      )}
    </section>
  );
}

/** A challenge's form, with cards in place of its list of Acts. */
export function BillView({ thing }: { thing: Thing }): VNode {
  const { path } = thing;
  const hasActs = useEditing(({ values }) => valueAt(values.get(path), ['mode']) !== 'sold-out');
  return (
    <>
      <SchemaForm path={path} shows={([key]) => POSTER_KEYS.includes(String(key))} />
      {hasActs && <RunningOrder show={thing} />}
      <SchemaForm path={path} omits={[...POSTER_KEYS, 'billing', ...(hasActs ? ['acts', 'venue'] : [])]} />
    </>
  );
}
