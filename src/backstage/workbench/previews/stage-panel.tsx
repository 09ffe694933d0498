import type { VNode } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { listScenarios } from '../../../app/scenarios/catalog';
import { listDifferences } from '../../../content/json-values';
import type { FieldPath } from '../../../content/problem';
import type { Edition } from '../../editing/checker';
import type { Values } from '../../editing/things';
import { Action } from '../../pieces/action';
import { Dialog } from '../../pieces/dialog';
import type { Subject } from '../../preview/endowments';
import { usePlayback } from '../../preview/playback';
import { Preview } from '../../preview/preview';
import type { Rehearsal } from '../../preview/rehearsal';
import { isKind } from '../kind-groups';
import { canBePlayedWith, listScenes, type Scene } from './scenes';
import type { Shown } from './use-shown';

function Playing({
  edition,
  subject,
  name,
  close,
}: {
  edition: Edition;
  subject: Subject;
  name: string;
  close: () => void;
}): VNode {
  return (
    <Dialog title={`Playing with ${name}. Nothing is saved. Escape frees the mouse.`} close={close} class="bs-playing">
      <Preview edition={edition} scene="play" stage={(rehearsal) => rehearsal.playWith(subject)} hasSound takesInput />
    </Dialog>
  );
}

/** Typing a name or a blurb is not worth loading the game again. */
function differsOnlyInWords(a: Values, b: Values): boolean {
  const isWords = ([key]: FieldPath): boolean => key === 'name' || key === 'blurb';
  return a.size === b.size && [...a].every(([path, value]) => listDifferences(value, b.get(path)).every(isWords));
}

function stageScene(rehearsal: Rehearsal, scene: Scene, level: number): Promise<void> {
  if ('scenario' in scene) return rehearsal.game.showScenario(scene.scenario);
  return rehearsal.showTurn(scene.turn, { ...scene.subject, level });
}

/** The game at work on the thing. `latest` may have errors, and `shown` has none. */
export function StagePanel({ shown, latest, level }: { shown: Shown; latest: Edition; level: number }): VNode {
  const { thing, edition, content } = shown;
  const [chosenKey, choose] = useState<string>();
  const { isPaused, hasSound, take, buttons } = usePlayback();
  const [playing, setPlaying] = useState<Edition>();
  const scenes = useMemo(() => {
    const scenarios = listScenarios(content).map(({ name }) => name);
    return listScenes(edition.values, scenarios, thing, ({ kind, id }) => isKind(kind) && content[kind].has(id));
  }, [shown]);
  const staged = useRef(edition);
  if (!differsOnlyInWords(staged.current.values, edition.values)) staged.current = edition;
  const scene = scenes.find(({ key }) => key === chosenKey) ?? scenes[0];
  const subject = scene.subject && { ...scene.subject, level };
  return (
    <div class="bs-stack">
      <Preview
        edition={latest.content ? staged.current : latest}
        scene={`${scene.key} ${level} ${take}`}
        stage={(rehearsal) => stageScene(rehearsal, scene, level)}
        isPaused={isPaused || playing !== undefined}
        hasSound={hasSound}
      />
      <div class="bs-row">
        {buttons}
        <select
          class="bs-grow"
          aria-label="Scene"
          value={scene.key}
          onChange={(event) => choose(event.currentTarget.value)}
        >
          {scenes.map(({ key, label }) => (
            <option key={key} value={key}>
              {label}
            </option>
          ))}
        </select>
        {subject && canBePlayedWith(subject) && (
          <Action
            look="primary"
            sign="play"
            label="Play with this"
            isDisabled={!latest.content}
            onPress={() => setPlaying(edition)}
          />
        )}
      </div>
      {playing && subject && (
        <Playing edition={playing} subject={subject} name={thing.name} close={() => setPlaying(undefined)} />
      )}
    </div>
  );
}
