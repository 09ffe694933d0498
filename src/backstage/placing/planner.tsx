import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { valueAt } from '../../content/json-values';
import { findParsed } from '../editing/parsed';
import { describeThing, type FileValues, findThing, type Thing } from '../editing/things';
import { useBackstage, useEditing } from '../shell/context';
import { Button } from '../widgets/button';
import { Dropdown } from '../widgets/dropdown';
import type { Appearance } from './appearances';
import { isDrawn } from './bookings';
import { completePlan, listVenuesOf } from './complete-plan';
import { PlanMap } from './plan-map';
import { PlanTimeline } from './plan-timeline';
import { putIn } from './put-in';
import { BILL_PARTS, findReach } from './reach';
import type { Distance, Plan, Way } from './ways';

const DISTANCES: readonly [Distance, string][] = [
  ['near', 'Near the start'],
  ['anywhere', 'Anywhere'],
  ['far', 'Far out'],
];

/** The Acts that some show plays. The author's own come first, as the likeliest choice. */
function listActs(values: FileValues, isShipped: (path: string) => boolean): [id: string, name: string][] {
  const { slots } = findReach(values);
  const acts = slots
    .filter(({ act }, index) => slots.findIndex((other) => other.act === act) === index)
    .flatMap(({ act, show }) => {
      const thing = findThing(values, 'acts', act);
      return thing
        ? { thing, name: show && show.name !== thing.name ? `${thing.name} (${show.name})` : thing.name }
        : [];
    });
  return acts
    .sort((a, b) => Number(isShipped(a.thing.path)) - Number(isShipped(b.thing.path)))
    .map(({ thing, name }) => [thing.id, name]);
}

/** What the way's own help cannot know. */
function listCaveats(values: FileValues, { kind, id }: Thing, { act, way }: Plan): string[] {
  const slot = findReach(values).slots.find((each) => each.act === act);
  const isOnlyRule =
    kind === 'house-rules' && findParsed(values, 'acts', act)?.houseRules.every((other) => other === id);
  const isTimed = way.type !== 'set-piece' && way.type !== 'bill';
  const isDrawnFirst =
    slot?.index === 0 &&
    !slot.show &&
    (kind === 'house-rules' || way.type === 'stand-in' || valueAt(way, ['standing']) === 'drawn');
  return [
    isOnlyRule && 'The Act has no other, so it is always drawn.',
    isDrawnFirst && 'A player’s first run draws nothing for this Act.',
    isTimed &&
      findParsed(values, 'challenges', slot?.show?.id)?.mode === 'short' &&
      'This show is short, so all comes sooner.',
  ].filter((caveat) => typeof caveat === 'string');
}

export interface PlannerProps {
  thing: Thing;
  ways: readonly Way[];
  appearances: readonly Appearance[];
}

/** Where, how often and when, shown on the Act's timeline or map before anything is changed. */
export function Planner({ thing, ways, appearances }: PlannerProps): VNode {
  const { editing, announce } = useBackstage();
  const { values, originals } = useEditing((state) => state);
  const [chosen, setChosen] = useState<Partial<Plan>>({});
  const choose = (more: Partial<Plan>): void => setChosen({ ...plan, ...more });
  const { slots } = findReach(values);
  const acts = listActs(values, (path) => originals.has(path));
  const isInAct = (id: string): boolean => appearances.some(({ moment }) => moment?.act === id);
  const [actId, actName] = acts.find(([id]) => id === chosen.act) ??
    acts.find(([id]) => isInAct(id)) ??
    acts.at(0) ?? ['', ''];
  const act = findParsed(values, 'acts', actId);
  const venues = listVenuesOf(values, actId);
  const here = appearances.filter(({ use }) => use?.user.kind === 'acts' && use.user.id === actId);
  const [plan, edits] = useMemo(() => {
    const whole = completePlan(values, thing, appearances, { ...chosen, act: actId });
    return [whole, putIn(values, thing, whole)] as const;
  }, [values, chosen, actId]);
  const { way } = plan;
  const part = BILL_PARTS[thing.kind === 'house-rules' ? 'houseRules' : thing.kind];
  const firstShow = slots.find((slot) => slot.act === actId)?.show;
  const fixer = part && !isDrawn(slots, actId, part) && firstShow;
  const isPiece = way.type === 'set-piece';
  const isIn = edits?.size === 0;
  const isAnother = (way.type === 'elite' || way.type === 'showtime') && here.length > 0;
  const isPlaced = isPiece ? appearances.some(({ moment }) => moment?.venue === plan.venue) : here.length > 0;
  const apply = (): void => {
    setChosen(plan);
    editing.apply(`Put ${thing.name} in ${actName}`, edits!);
    announce(`${thing.name} is in ${actName}.`);
  };
  return (
    <section class="bs-stack bs-planner" aria-label="Put it in the show">
      <div class="bs-row">
        <Dropdown label="Act" value={actId} options={acts} choose={(id) => setChosen({ act: id })} />
        {isPiece && (
          <Dropdown
            label="Venue"
            value={plan.venue}
            options={venues.map((id) => [id, findThing(values, 'venues', id)?.name ?? id])}
            choose={(venue) => setChosen({ act: actId, venue })}
          />
        )}
        <Dropdown
          label="How often"
          value={way}
          options={ways.map((each) => [each, each.label])}
          choose={(each) => (each.type === way.type ? choose({ way: each }) : setChosen({ act: actId, way: each }))}
        />
        {isPiece && way.isCertain && (
          <Dropdown
            label="How far"
            value={plan.distance}
            options={DISTANCES}
            choose={(distance) => choose({ distance })}
          />
        )}
      </div>
      <p class="bs-faint">{[way.help, ...listCaveats(values, thing, plan)].join(' ')}</p>
      {!edits && <p class="bs-note bs-error">{actName} or its layout has an error. Mend that first.</p>}
      {fixer && <p class="bs-note bs-warning">{fixer.name} fixes this part of the Act’s bill. Choose it there.</p>}
      {edits && (isPiece || thing.kind === 'venues') && <PlanMap thing={thing} plan={plan} edits={edits} />}
      {edits && act && !isPiece && thing.kind !== 'venues' && (
        <PlanTimeline thing={thing} act={act} plan={plan} here={here} choose={choose} />
      )}
      <div class="bs-row">
        <Button
          look="primary"
          glyph={isIn ? 'done' : undefined}
          label={isIn ? 'It is in' : isAnother ? 'Add another arrival' : isPlaced ? 'Change its place' : 'Put it in'}
          isDisabled={!edits || isIn || Boolean(fixer)}
          onPress={apply}
        />
        {edits && !isIn && (
          <small>
            Changes {[...edits.keys()].map((path) => describeEdit(values, path, edits.get(path))).join(' and ')}.
          </small>
        )}
      </div>
    </section>
  );
}

function describeEdit(values: FileValues, path: string, value: unknown): string {
  const { kind, name } = describeThing(path, value);
  if (kind !== 'layouts') return name;
  return values.has(path) ? `the layout “${name}”` : 'a new layout of its own';
}
