import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Unchecked } from '../../content/fields';
import { isSameValue } from '../../content/json-values';
import type { SetPiece } from '../../content/schemas/set-piece';
import type { CheckResult } from '../editing/checker';
import { withThingInGame } from '../editing/operations';
import { parseFile } from '../editing/parsed';
import type { FileValues, Thing } from '../editing/things';
import { Playing } from '../preview/playing';
import { Preview } from '../preview/preview';
import { useBackstage, useCheckResult, useEditing } from '../shell/context';
import { Button } from '../widgets/button';
import { useAsync } from '../widgets/hooks';

const TURN_DEGREES = 45;

/** The files with this piece's map left blank, which stay the same object for as long as only the piece changes. */
function useBackdrop(values: FileValues, thing: Thing): FileValues {
  const blank: Unchecked = { id: thing.id, name: thing.id, blurb: thing.id, icon: thing.icon, map: ['.'] };
  const wanted = new Map([...withThingInGame(values, thing), [thing.path, blank]]);
  const kept = useRef<FileValues>(wanted);
  const isSame =
    kept.current.size === wanted.size &&
    [...wanted].every(([path, value]) => isSameValue(value, kept.current.get(path)));
  if (!isSame) kept.current = wanted;
  return kept.current;
}

/** The piece is handed to a game that is already loaded, so each stroke shows soon, even one that breaks a rule. */
export function SetPiecePreview({ thing }: { thing: Thing }): VNode {
  const { checker } = useBackstage();
  const values = useEditing((state) => state.values);
  const hasErrors = !useCheckResult().content;
  const backdrop = useBackdrop(values, thing);
  const { value: checked } = useAsync(() => checker.check(backdrop), [backdrop]);
  const [degrees, setDegrees] = useState(TURN_DEGREES / 2);
  const [playing, setPlaying] = useState<CheckResult>();
  const lastParsed = useRef<SetPiece>(undefined);
  const piece = (lastParsed.current = parseFile('set-pieces', values.get(thing.path)) ?? lastParsed.current);
  if (!checked || !piece) return <p class="bs-empty bs-preview">{!piece && 'Mend the errors to see it.'}</p>;
  const play = async (): Promise<void> => setPlaying(await checker.check(withThingInGame(values, thing)));
  return (
    <div class="bs-stack bs-piece-preview">
      <Preview
        checked={checked}
        scene={JSON.stringify([piece.map, piece.legend, piece.mat, degrees])}
        stage={(preview) => preview.showSetPiece(piece, degrees)}
        isPaused
      />
      <div class="bs-row">
        <Button glyph="undo" label="From the left" onPress={() => setDegrees(degrees - TURN_DEGREES)} />
        <Button glyph="redo" label="From the right" onPress={() => setDegrees(degrees + TURN_DEGREES)} />
        <span class="bs-grow" />
        <Button look="primary" glyph="play" label="Play with this" isDisabled={hasErrors} onPress={() => void play()} />
      </div>
      {playing && (
        <Playing
          what={`with ${thing.name}`}
          checked={playing}
          stage={(preview) => preview.playWith({ kind: 'set-pieces', id: thing.id })}
          close={() => setPlaying(undefined)}
        />
      )}
    </div>
  );
}
