import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { valueAt } from '../../content/json-values';
import { type Facing, FACINGS } from '../../content/schemas/set-piece';
import { MAX_MAP_TIER } from '../../content/vocabulary';
import { type FileValues, listThings, listUses, type Thing } from '../editing/things';
import { useEditing } from '../shell/context';
import { toLabel } from '../text';
import { Button } from '../widgets/button';
import { type Option, Picker } from '../widgets/picker';
import { Segments } from '../widgets/segments';
import type { Brush, Tip } from './brushes';
import { type Occupant, OCCUPANT_KINDS } from './grid';

type Tool = 'ground' | 'ramp' | Occupant['type'] | 'erase';

const TOOLS: readonly [Tool, string, help: string][] = [
  ['ground', 'Platform', 'Drag, even past the frame.'],
  ['ramp', 'Ramp', 'Click beside a ledge, and a whole ramp is built up to it.'],
  ['prop', 'Prop', 'Click to stand it there. Bodies go round it.'],
  ['reward', 'Reward', 'Click to stand it there. It comes out of the Act’s share.'],
  ['post', 'Guard', 'Click where it keeps watch.'],
  ['erase', 'Erase', 'Takes away what stands there, or else the ramp, or else the platform.'],
];

const TIPS: readonly [Tip, string, string][] = [
  ['broad', 'Broad', 'Three cells across: the narrowest that ground may be'],
  ['fine', 'Fine', 'One cell'],
  ['box', 'Box', 'Drag from corner to corner'],
];

const TIERS = Array.from({ length: MAX_MAP_TIER }, (_, index): [number, string] => [index + 1, String(index + 1)]);

/** What may stand in a set piece. Props that only a roof or a skyline uses come last, because most are huge. */
function listOccupants(values: FileValues, type: Occupant['type']): Option[] {
  const fits = ({ path }: Thing): boolean =>
    type === 'post'
      ? valueAt(values.get(path), ['brain']) !== undefined
      : valueAt(values.get(path), ['payout', 'type']) !== 'exit';
  const isScenery = (thing: Thing): boolean => {
    const users = type === 'prop' ? listUses(values, thing).map(({ user }) => user.kind) : [];
    return users.length > 0 && !users.includes('set-pieces') && !users.includes('layouts');
  };
  return listThings(values)
    .filter((thing) => thing.kind === OCCUPANT_KINDS[type] && thing.availability === 'available' && fits(thing))
    .map((thing) => {
      const blurb = valueAt(values.get(thing.path), ['blurb']);
      const isLast = isScenery(thing);
      const detail = isLast ? 'Made for a roof or a skyline' : typeof blurb === 'string' ? blurb : undefined;
      return { value: thing.id, name: thing.name, icon: thing.icon, detail, isLast };
    })
    .sort((a, b) => Number(a.isLast) - Number(b.isLast));
}

/** The brush in hand, and the controls that choose it. `extra` ends their first row. */
export function useBrush(extra: VNode): { brush: Brush; bar: VNode } {
  const values = useEditing((state) => state.values);
  const [tool, setTool] = useState<Tool>('ground');
  const [tier, setTier] = useState(1);
  const [tip, setTip] = useState<Tip>('broad');
  const [faces, setFaces] = useState<Facing>('front');
  const [held, setHeld] = useState<Partial<Record<Tool, Option>>>({});
  const [picking, setPicking] = useState<{ type: Occupant['type']; options: Option[] }>();
  const isOccupant = (each: Tool): each is Occupant['type'] => each in OCCUPANT_KINDS;
  const pick = (type: Occupant['type']): void => setPicking({ type, options: listOccupants(values, type) });
  const brush: Brush = isOccupant(tool)
    ? { type: 'place', occupant: { type: tool, id: held[tool]!.value, faces: tool === 'post' ? 'front' : faces } }
    : { type: tool, tier, tip };
  const bar = (
    <div class="bs-stack bs-toolbar">
      <div class="bs-row bs-brushes">
        <Segments
          label="Brush"
          value={tool}
          options={TOOLS}
          choose={(each) => (isOccupant(each) && !held[each] ? pick(each) : setTool(each))}
        />
        {extra}
      </div>
      <div class="bs-row bs-brush-options">
        {tool === 'ground' && <small>Height</small>}
        {tool === 'ground' && <Segments label="Height" value={tier} options={TIERS} choose={setTier} />}
        {(tool === 'ground' || tool === 'erase') && <Segments label="Tip" value={tip} options={TIPS} choose={setTip} />}
        {isOccupant(tool) && (
          <Button glyph="choose" label={held[tool]!.name} hint="Choose another" onPress={() => pick(tool)} />
        )}
        {(tool === 'prop' || tool === 'reward') && (
          <select aria-label="Facing" value={faces} onChange={(event) => setFaces(event.currentTarget.value as Facing)}>
            {FACINGS.map((each) => (
              <option key={each} value={each}>
                Facing{' '}
                {each === 'round' ? 'along a circle' : each === 'middle' ? 'the middle' : toLabel(each).toLowerCase()}
              </option>
            ))}
          </select>
        )}
        <p class="bs-faint bs-grow">{TOOLS.find(([each]) => each === tool)![2]}</p>
      </div>
      {picking && (
        <Picker
          title={`Choose the ${picking.type === 'post' ? 'guard' : picking.type}`}
          options={picking.options}
          current={held[picking.type]?.value}
          pick={(id) => {
            setHeld({ ...held, [picking.type]: picking.options.find(({ value }) => value === id) });
            setTool(picking.type);
          }}
          close={() => setPicking(undefined)}
        />
      )}
    </div>
  );
  return { brush, bar };
}
