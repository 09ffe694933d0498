import type { VNode } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { listScenarios } from '../../../app/scenarios/catalog';
import { listDifferences } from '../../../content/json-values';
import type { FieldPath } from '../../../content/problem';
import type { CheckResult } from '../../editing/checker';
import type { FileValues } from '../../editing/things';
import { attackAt } from '../../marks/blows';
import { usePlayback } from '../../preview/controls';
import type { Subject } from '../../preview/grants';
import { Playing } from '../../preview/playing';
import { Preview } from '../../preview/preview';
import type { PreviewGame } from '../../preview/preview-game';
import { useRoute } from '../../shell/context';
import { singular } from '../../text';
import { Button } from '../../widgets/button';
import { isKind } from '../kind-groups';
import { canBePlayedWith, listScenes, type Scene } from './scenes';
import type { Previewed } from './use-previewed';

/** Typing a name or a blurb is not worth loading the game again. */
function differsOnlyInWords(a: FileValues, b: FileValues): boolean {
  const isWords = ([key]: FieldPath): boolean => key === 'name' || key === 'blurb';
  return a.size === b.size && [...a].every(([path, value]) => listDifferences(value, b.get(path)).every(isWords));
}

/** The latest version that is worth loading. */
export function useStaged(checked: CheckResult): CheckResult {
  const staged = useRef(checked);
  if (!differsOnlyInWords(staged.current.values, checked.values)) staged.current = checked;
  return staged.current;
}

function stageScene(preview: PreviewGame, scene: Scene, more: Partial<Subject>): Promise<void> {
  if ('scenario' in scene) return preview.game.showScenario(scene.scenario);
  return preview.showDemo(scene.demo, { ...scene.subject, ...more });
}

/** The running game, showing the thing. `latest` may have errors; `previewed` has none. */
export function StagePanel({
  previewed,
  latest,
  level,
}: {
  previewed: Previewed;
  latest: CheckResult;
  level: number;
}): VNode {
  const { thing, checked, content } = previewed;
  const { blow, view } = useRoute();
  const attack = attackAt(blow);
  const [chosenKey, choose] = useState<string>();
  const { isPaused, hasSound, restarts, buttons } = usePlayback();
  const [playing, setPlaying] = useState<CheckResult>();
  const scenes = useMemo(() => {
    const scenarios = listScenarios(content).map(({ name }) => name);
    return listScenes(checked.values, scenarios, thing, ({ kind, id }) => isKind(kind) && content[kind].has(id));
  }, [previewed]);
  const staged = useStaged(checked);
  const closeUp =
    view === 'look' ? scenes.find(({ key }) => key === `${singular(thing.kind).toLowerCase()}-${thing.id}`) : undefined;
  const scene = scenes.find(({ key }) => key === chosenKey) ?? closeUp ?? scenes[0];
  const subject = scene.subject && { ...scene.subject, level };
  return (
    <div class="bs-stack">
      <Preview
        checked={latest.content ? staged : latest}
        scene={`${scene.key} ${level} ${attack?.join()} ${restarts}`}
        stage={(preview) => stageScene(preview, scene, { level, attack })}
        isPaused={isPaused}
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
          <Button
            look="primary"
            glyph="play"
            label="Play with this"
            isDisabled={!latest.content}
            onPress={() => setPlaying(checked)}
          />
        )}
      </div>
      {playing && subject && (
        <Playing
          what={`with ${thing.name}`}
          checked={playing}
          stage={(preview) => preview.playWith(subject)}
          close={() => setPlaying(undefined)}
        />
      )}
    </div>
  );
}
