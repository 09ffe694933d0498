import type { VNode } from 'preact';
import { valueAt, withValueAt } from '../../content/json-values';
import { formatPath } from '../../content/problem';
import { asList } from '../editing/parsed';
import type { Thing } from '../editing/things';
import { SchemaForm } from '../forms/schema-form';
import { useBackstage, useEditing, useRoute } from '../shell/context';
import { Button } from '../widgets/button';
import { attackAt, type BlowPlace, listBlows, NEW_ATTACKS, withNewAttack } from './blows';
import { judgeBlow } from './fairness';
import { Floor } from './floor';
import type { RangedBlow } from './floor-plan';
import './marks.css';

function BlowEditor({ thing, place: { field, schema } }: { thing: Thing; place: BlowPlace }): VNode {
  const { editing } = useBackstage();
  const values = useEditing((state) => state.values);
  const file = values.get(thing.path);
  const blow = schema.safeParse(valueAt(file, field)).data as RangedBlow | undefined;
  const [verdict, isFair] = blow ? judgeBlow(values, blow) : ['Mend the errors below to see its mark.', false];
  return (
    <>
      {blow ? (
        <Floor
          blow={blow}
          schema={schema}
          attacker={{ name: thing.name, radius: Number(valueAt(file, ['radius'])) || 1 }}
          set={(inner, value) => editing.setField(thing.path, [...field, ...inner], value)}
          settle={() => editing.closeStep()}
        />
      ) : (
        <div class="bs-floor" />
      )}
      <p class={`bs-note bs-verdict ${isFair ? '' : 'bs-warning'}`} role="status" aria-label="Can it be dodged?">
        {verdict}
      </p>
      <SchemaForm path={thing.path} within={{ field, schema }} />
    </>
  );
}

/** One blow at a time: its mark on the floor, and its fields under that. The preview plays the same one. */
export function AttacksView({ thing }: { thing: Thing }): VNode {
  const { editing, router, announce } = useBackstage();
  const values = useEditing((state) => state.values);
  const file = values.get(thing.path);
  const blows = listBlows(file, thing.kind);
  const { blow: wanted } = useRoute();
  const place = blows.find(({ field }) => formatPath(field) === wanted) ?? blows.at(0);
  const phaseIndex = attackAt(place && formatPath(place.field))?.[0];
  const add = (name: string): void => {
    const added = withNewAttack(values, thing.path, phaseIndex ?? 0, NEW_ATTACKS[name]);
    if (!added) return announce('This phase has as many attacks as it may.');
    editing.apply(`Add an attack to ${thing.name}`, new Map([[thing.path, added.file]]));
    router.update({ blow: formatPath(added.field) });
  };
  const isOnlyAttack =
    place && phaseIndex !== undefined && asList(valueAt(file, place.field.slice(0, -1))).length === 1;
  const remove = (): void => {
    editing.apply(`Remove ${place!.label}`, new Map([[thing.path, withValueAt(file, place!.field, undefined)]]));
    router.update({ blow: undefined });
  };
  return (
    <div class="bs-stack bs-attacks">
      <div class="bs-row">
        {place && (
          <select
            class="bs-grow"
            aria-label="Attack"
            value={formatPath(place.field)}
            onChange={(event) => router.update({ blow: event.currentTarget.value })}
          >
            {blows.map(({ field, label }) => (
              <option key={formatPath(field)} value={formatPath(field)}>
                {label}
              </option>
            ))}
          </select>
        )}
        {thing.kind !== 'affixes' && (
          <select aria-label="Add an attack" value="" onChange={(event) => add(event.currentTarget.value)}>
            <option value="">Add an attack…</option>
            {Object.keys(NEW_ATTACKS).map((name) => (
              <option key={name}>{name}</option>
            ))}
          </select>
        )}
        {place && (
          <Button look="bare" glyph="bin" label="Remove this attack" isDisabled={isOnlyAttack} onPress={remove} />
        )}
      </div>
      {place ? (
        <BlowEditor key={formatPath(place.field)} thing={thing} place={place} />
      ) : (
        <p class="bs-faint">It has no marked attack{thing.kind !== 'affixes' && ', and hurts only by touch'}.</p>
      )}
    </div>
  );
}
