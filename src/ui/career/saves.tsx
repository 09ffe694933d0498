import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { MAX_UNFINISHED_RUNS } from '../../save/archive';
import type { SavePreview } from '../../save/preview';
import type { RunSummary } from '../../save/run/run-record';
import { SaveError, type StorageProblem } from '../../save/save-error';
import { useServices } from '../context';
import { download } from '../download';
import { ICONS } from '../icons';
import { Button } from '../pieces/button';
import { Medallion } from '../pieces/medallion';
import { Panel, Rubric } from '../pieces/panel';
import { Question } from '../pieces/question';
import { ScreenFrame } from '../pieces/screen-frame';
import './career.css';
import type { Remark } from '../remark';
import { useFilePicker } from '../use-file-picker';
import { ImportQuestion } from './import-question';
import { useArchive } from './locks';
import { describeUnfinished, formatFileDay, formatMoment, nameOf } from './run-words';

const OBSTACLES: Record<StorageProblem, Remark> = {
  full: { message: 'Storage is full or blocked. Export your save before you close this tab.', isWarning: true },
  newer: {
    message: 'The save here comes from a newer version of the game, and is left untouched. Update the game to use it.',
    isWarning: true,
  },
};
const WELCOME: Remark = { message: 'The game saves by itself, in this browser. A file takes your save to another.' };

function UnfinishedRun({ run, discard }: { run: RunSummary; discard: () => void }): VNode {
  const { actions, content } = useServices();
  const words = describeUnfinished(content, run);
  return (
    <li class="past-run">
      <Medallion icon={nameOf(content, 'performers', run.setup.performer).icon} />
      <p>
        <b class="past-outcome">{words}</b>
        <br />
        Level {run.level}, saved {formatMoment(run.savedAt)}
        {run.bot !== null && ', a bot run'}
      </p>
      <Button label={`Continue: ${words}`} onPress={() => void actions.continueRun(run.name)}>
        Continue
      </Button>
      <Button look="quiet" icon={ICONS.discard} label={`Discard: ${words}`} onPress={discard}>
        Discard
      </Button>
    </li>
  );
}

export function SavesScreen({ close }: { close: () => void }): VNode {
  const { saves, content } = useServices();
  const { runs, obstacle, hasDamagedCopies } = useArchive((state) => state);
  const [said, say] = useState<Remark | null>(null);
  const [preview, setPreview] = useState<SavePreview | null>(null);
  const [doomed, setDoomed] = useState<RunSummary | null>(null);
  const remark = obstacle === 'newer' ? OBSTACLES.newer : (said ?? (obstacle ? OBSTACLES[obstacle] : WELCOME));

  const complainThat = (failure: string) => (error: unknown) => {
    const cause = error instanceof SaveError ? error.message : 'The browser could not read it.';
    say({ message: `${failure}, and nothing was changed. ${cause}`, isWarning: true });
  };

  function offer(kind: string, text: Promise<string>): void {
    const fileName = `circussy-one-${kind}-${formatFileDay(Date.now())}.json`;
    text.then((json) => {
      download(fileName, new Blob([json], { type: 'application/json' }));
      say({ message: `Exported as ${fileName}.` });
    }, complainThat('No file was made'));
  }

  const picker = useFilePicker((file) => {
    saves.previewImport(file).then(setPreview, complainThat(`${file.name} was not imported`));
  });

  async function accept(accepted: SavePreview): Promise<void> {
    setPreview(null);
    const isTaken = await accepted.accept();
    say(
      isTaken
        ? { message: 'The save is imported.' }
        : { message: 'This browser would not store it. Nothing was changed.', isWarning: true },
    );
  }

  function discard({ name }: RunSummary): void {
    saves.discardRun(name);
    setDoomed(null);
  }

  return (
    <>
      <ScreenFrame label="Saves" class="screen-dimmed screen-centred" isCovered={preview !== null || doomed !== null}>
        <Panel title="Saves" class="book saves">
          <Rubric>Unfinished runs</Rubric>
          <div class="book-scroll book-page" data-scroll>
            {runs.length === 0 && (
              <p class="book-blank">None. A run that you leave waits here, up to {MAX_UNFINISHED_RUNS} of them.</p>
            )}
            <ul>
              {runs.map((run) => (
                <UnfinishedRun key={run.name} run={run} discard={() => setDoomed(run)} />
              ))}
            </ul>
          </div>
          {hasDamagedCopies && (
            <div class="saves-damaged">
              <p>A damaged copy was set aside. If there was a good one, it is in use.</p>
              <Button look="quiet" icon={ICONS.export} onPress={() => offer('damaged', saves.exportDamaged())}>
                Export the damaged copy
              </Button>
              <Button look="quiet" icon={ICONS.discard} onPress={() => void saves.discardDamaged()}>
                Throw it away
              </Button>
            </div>
          )}
          <p class={`saves-remark selectable ${remark.isWarning ? 'saves-warning' : ''}`} role="status">
            {remark.message}
          </p>
          <footer class="book-foot">
            {/* An export would hold none of a newer save, and would pass for a copy of it. */}
            {obstacle !== 'newer' && (
              <>
                <Button icon={ICONS.export} onPress={() => offer('save', saves.exportSave())}>
                  Export
                </Button>
                <Button icon={ICONS.import} onPress={picker.open}>
                  Import
                </Button>
              </>
            )}
            {picker.input}
            <p />
            <Button icon={ICONS.back} isBack isFirstFocus onPress={close}>
              Back
            </Button>
          </footer>
        </Panel>
      </ScreenFrame>
      {preview && (
        <ImportQuestion preview={preview} accept={() => void accept(preview)} cancel={() => setPreview(null)} />
      )}
      {doomed && (
        <Question
          title="Discard this run?"
          back={{ label: 'Keep it', act: () => setDoomed(null) }}
          answers={[{ label: 'Discard', act: () => discard(doomed) }]}
        >
          <p>{describeUnfinished(content, doomed)}. The feats that it has earned stay yours.</p>
        </Question>
      )}
    </>
  );
}
