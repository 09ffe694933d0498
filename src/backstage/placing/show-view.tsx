import type { VNode } from 'preact';
import { formatPath } from '../../content/problem';
import type { Thing } from '../editing/things';
import { useBackstage, useEditing } from '../shell/context';
import { Link, routeToField } from '../shell/link';
import { Button } from '../widgets/button';
import type { Appearance } from './appearances';
import { Planner } from './planner';
import { PlayButton } from './play-button';
import { takeOut } from './take-out';
import { listWays } from './ways';
import { useWhereabouts } from './whereabouts-line';

function AppearanceRow({ thing, appearance: { text, use, moment } }: { thing: Thing; appearance: Appearance }): VNode {
  const { editing, announce } = useBackstage();
  const values = useEditing((state) => state.values);
  // Only a use that has a moment is in a file that fits its schema.
  const without = use && moment && takeOut(values.get(use.user.path), use);
  const remove = (): void => {
    editing.apply(`Take ${thing.name} out of ${use!.user.name}`, new Map([[use!.user.path, without]]));
    announce(`${thing.name} is taken out. Undo puts it back.`);
  };
  return (
    <li class="bs-row">
      <span class="bs-grow">
        {use ? <Link to={routeToField(use.user.path, formatPath(use.reference.path))}>{text}</Link> : text}
      </span>
      {moment && <PlayButton moment={moment} use={use} />}
      {without !== undefined && <Button label="Take out" onPress={remove} />}
    </li>
  );
}

/** Where a thing appears, and for the kinds that are placed, the step that places it. */
export function ShowView({ thing }: { thing: Thing }): VNode {
  const ways = listWays(
    useEditing((state) => state.values),
    thing,
  );
  const { appearances, whyNever } = useWhereabouts(thing);
  return (
    <>
      {ways.length > 0 && <Planner thing={thing} ways={ways} appearances={appearances} />}
      <section class="bs-stack bs-appearances" aria-label="Its places">
        <h3>Its places</h3>
        {whyNever && <p class="bs-faint">None. {whyNever}</p>}
        <ul>
          {appearances.map((appearance) => (
            <AppearanceRow key={appearance.text} thing={thing} appearance={appearance} />
          ))}
        </ul>
      </section>
    </>
  );
}
