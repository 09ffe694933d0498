import type { VNode } from 'preact';
import { useCallback, useMemo } from 'preact/hooks';
import { findMapFaults, measureCells } from '../../content/checks/set-pieces';
import type { Unchecked } from '../../content/fields';
import { isSameValue, valueAt } from '../../content/json-values';
import { MAX_LEGEND_ENTRIES, MAX_MAP_SIDE, type SetPiece } from '../../content/schemas/set-piece';
import { SetPieceMap } from '../../content/set-piece-map';
import { asList, findParsed, parseFile } from '../editing/parsed';
import { findThing, type Thing } from '../editing/things';
import { useBackstage, useEditing } from '../shell/context';
import { Button } from '../widgets/button';
import { Board, type OccupantLook } from './board';
import { useBrush } from './brush-bar';
import {
  type Dab,
  type Occupant,
  OCCUPANT_KINDS,
  occupantOf,
  readGrid,
  type Regridded,
  type Spot,
  trimmed,
  withDabs,
  writeGrid,
} from './grid';
import './painting.css';

const NOTHING_DONE: Partial<Record<string, string>> = {
  ramp: 'There is no ledge near there. Paint a platform, then click beside it.',
  place: 'Nothing can stand on a ramp.',
};

function Painter({ thing, piece }: { thing: Thing; piece: SetPiece }): VNode {
  const { editing, announce } = useBackstage();
  const values = useEditing((state) => state.values);
  const grid = useMemo(() => readGrid(piece), [piece]);
  const lookOf = useCallback(
    ({ type, id }: Occupant): OccupantLook => {
      const { name = id, icon } = findThing(values, OCCUPANT_KINDS[type], id) ?? {};
      return { name, icon, radius: findParsed(values, OCCUPANT_KINDS[type], id)?.radius ?? 0 };
    },
    [values],
  );
  const faults = useMemo(() => {
    const radiusOf = measureCells((kind, id) => findParsed(values, kind, id)?.radius);
    return findMapFaults(new SetPieceMap(piece), radiusOf, ({ entry }) => lookOf(occupantOf(entry!)).name);
  }, [values]);

  const refuse = (why: string): undefined => {
    announce(why);
  };
  const store = (label: string, changed: Regridded | undefined): Spot | undefined => {
    if (!changed) return refuse(`A set piece is at most ${MAX_MAP_SIDE} cells each way.`);
    if (isSameValue(changed.grid, grid)) return undefined;
    const file = values.get(thing.path) as Unchecked;
    const written = writeGrid(changed.grid, piece.legend, asList(valueAt(file, ['legend'])));
    if (written.legend.length > MAX_LEGEND_ENTRIES)
      return refuse(`A set piece holds at most ${MAX_LEGEND_ENTRIES} different things.`);
    const fields = written.legend.length > 0 || 'legend' in file ? written : { map: written.map };
    editing.apply(`${label} ${thing.name}`, new Map([[thing.path, { ...file, ...fields }]]));
    return changed.shift;
  };
  const paint = (dabs: readonly Dab[]): Spot | undefined =>
    dabs.length > 0 ? store('Paint', withDabs(grid, dabs)) : refuse(NOTHING_DONE[brush.type] ?? '');
  const tight = useMemo(() => trimmed(grid), [grid]);
  const { brush, bar } = useBrush(
    <Button
      glyph="fit"
      label="Trim"
      hint="Takes the bare floor off its edges"
      isDisabled={isSameValue(tight.grid, grid)}
      onPress={() => store('Trim', tight)}
    />,
  );
  return (
    <div class="bs-workspace">
      {bar}
      <Board
        grid={grid}
        brush={brush}
        faults={faults.filter(({ message }) => message === faults[0].message).map(({ cell }) => cell)}
        lookOf={lookOf}
        paint={paint}
      />
      <p
        class={`bs-note bs-verdict ${faults.length > 0 ? 'bs-error' : ''}`}
        role="status"
        aria-label="What the rules say"
      >
        {faults.length > 0
          ? `In the marked cells: ${faults[0].message}`
          : 'All of it can be walked to. It is ready for the show.'}
      </p>
    </div>
  );
}

/** A set piece on a grid. Each stroke is written back as its text map and legend. */
export function PaintView({ thing }: { thing: Thing }): VNode {
  const piece = parseFile(
    'set-pieces',
    useEditing((state) => state.values.get(thing.path)),
  );
  return piece ? <Painter thing={thing} piece={piece} /> : <p class="bs-empty">Mend the errors under Fields first.</p>;
}
