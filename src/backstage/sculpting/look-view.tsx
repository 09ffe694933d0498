import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { valueAt, withValueAt } from '../../content/json-values';
import { create } from '../editing/operations';
import { parseFile } from '../editing/parsed';
import { findThing, listThings, listUses, type Thing } from '../editing/things';
import { useBackstage, useEditing } from '../shell/context';
import { Button } from '../widgets/button';
import { Picker } from '../widgets/picker';
import { withOnlyLook } from './model-edits';
import { Sculptor } from './sculptor';

const MOST_NAMED = 3;
/** Their copy keeps only the variant that is shown, so that every one of them looks as it is shaped. */
const KINDS_VARIED_BY_CHANCE = ['enemies', 'elites'];

/** The model that a thing wears, or that it is. A shared one is copied first, unless the author says otherwise. */
export function LookView({ thing }: { thing: Thing }): VNode {
  const { editing } = useBackstage();
  const values = useEditing((state) => state.values);
  const [unlocked, unlock] = useState<string>();
  const [isChoosing, setChoosing] = useState(false);
  const [look, setLook] = useState(0);
  const file = values.get(thing.path);
  if (thing.kind === 'models') return <Sculptor thing={thing} isLocked={false} look={look} setLook={setLook} />;
  const model = findThing(values, 'models', valueAt(file, ['model']));
  if (!model) return <p class="bs-empty">Choose its model under Fields first.</p>;
  const others = [
    ...new Set(listUses(values, model).flatMap(({ user }) => (user.path === thing.path ? [] : user.name))),
  ];
  const isLocked = others.length > 0 && unlocked !== model.path;
  const copy = (): void => {
    const source = values.get(model.path);
    const parsed = KINDS_VARIED_BY_CHANCE.includes(thing.kind) && parseFile('models', source);
    const start = parsed ? withOnlyLook(source, parsed, Math.min(look, parsed.looks - 1)) : source;
    const { changes, path } = create(values, 'models', thing.name, start);
    const worn = withValueAt(file, ['model'], valueAt(changes.get(path), ['id']));
    editing.apply(`Give ${thing.name} its own look`, new Map([...changes, [thing.path, worn]]));
  };
  const listKindred = (): Thing[] =>
    listThings(values).filter(({ kind, path }) => kind === thing.kind && path !== thing.path);
  return (
    <>
      {isLocked && (
        <div class="bs-note bs-stack">
          <p>
            It looks the same as {others.slice(0, MOST_NAMED).join(', ')}
            {others.length > MOST_NAMED && ' and others'}.
          </p>
          <div class="bs-row bs-wrapping">
            <Button
              look="primary"
              label="Give it a look of its own"
              hint="Starts from a copy of this one"
              onPress={copy}
            />
            <Button label="Start from another" onPress={() => setChoosing(true)} />
            <Button label={others.length > 1 ? 'Change them all' : 'Change both'} onPress={() => unlock(model.path)} />
          </div>
        </div>
      )}
      <Sculptor key={model.path} thing={model} isLocked={isLocked} look={look} setLook={setLook} />
      {isChoosing && (
        <Picker
          title="Whose look?"
          options={listKindred().map(({ path, name, icon }) => ({ value: path, name, icon }))}
          pick={(path) => {
            editing.setField(thing.path, ['model'], valueAt(values.get(path), ['model']));
            editing.closeStep();
          }}
          close={() => setChoosing(false)}
        />
      )}
    </>
  );
}
