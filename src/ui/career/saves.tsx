import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { SavePreview } from '../../save/import-preview';
import type { RunSummary } from '../../save/run/run-record';
import type { ReplacedSave } from '../../save/save-repository';
import type { StorageProblem } from '../../settings/local-records';
import { countOf } from '../../text/format';
import { useServices, useUi } from '../context';
import { formatDateTime } from '../format';
import { ICONS } from '../icons';
import { Button } from '../pieces/button';
import { Medallion } from '../pieces/medallion';
import { Panel, SectionHeading } from '../pieces/panel';
import { Question } from '../pieces/question';
import { ScreenFrame } from '../pieces/screen-frame';
import type { StatusMessage } from '../status-message';
import { useFilePicker } from '../use-file-picker';
import { ImportQuestion } from './import-question';
import { describeRulePacks, describeUnfinished, nameOf } from './run-text';
import { describeFailure, downloadSave, ERASABLE_WARNING } from './save-export';
import { useSave } from './use-save';
import './career.css';

const STORAGE_REMARKS: Record<StorageProblem, StatusMessage> = {
  full: { message: 'Storage is full or blocked. Export your save before you close this tab.', isWarning: true },
  newer: {
    message: 'The save here comes from a newer version of the game, and is left untouched. Update the game to use it.',
    isWarning: true,
  },
};
const WELCOME: StatusMessage = {
  message: 'The game saves by itself, in this browser. A file takes your save and replays to another.',
};
const ERASABLE: StatusMessage = { message: `${ERASABLE_WARNING} Export it now and then.` };
const REFUSED: StatusMessage = { message: 'This browser would not store it. Nothing was changed.', isWarning: true };

/** Something that the player has asked to delete, and must confirm. */
interface Deletion {
  title: string;
  detail: string;
  act: () => void;
}

function describeReplaced({ setAsideAt, progress: { feats, history } }: ReplacedSave): string {
  const holdings = `${countOf(Object.keys(feats).length, 'feat')} and ${countOf(history.length, 'past run')}`;
  return `Set aside ${formatDateTime(setAsideAt)}, with ${holdings}.`;
}

function UnfinishedRun({ run, discard }: { run: RunSummary; discard: () => void }): VNode {
  const { actions, content } = useServices();
  const words = describeUnfinished(content, run);
  const verb = run.awaitsRetry ? 'Retry' : 'Continue';
  return (
    <li class="past-run">
      <Medallion icon={nameOf(content, 'performers', run.setup.performer).icon} />
      <p>
        <b class="past-outcome">{words}</b>
        <br />
        {run.awaitsRetry ? 'Checkpoint at level' : 'Level'} {run.level}, saved {formatDateTime(run.savedAt)}
        {run.bot !== null && ', a bot run'}
        {run.rulePacks.length > 0 && `. ${describeRulePacks(run.rulePacks)}`}
      </p>
      <Button label={`${verb}: ${words}`} onPress={() => void actions.continueRun(run.name)}>
        {verb}
      </Button>
      <Button look="quiet" icon={ICONS.discard} label={`Discard: ${words}`} onPress={discard}>
        Discard
      </Button>
    </li>
  );
}

export function SavesScreen({ close }: { close: () => void }): VNode {
  const { saves, content } = useServices();
  const { runs, storageProblem, hasDamagedCopies, replacedSaves } = useSave((state) => state);
  const [lastStatus, setStatus] = useState<StatusMessage | null>(null);
  const [preview, setPreview] = useState<SavePreview | null>(null);
  const [deletion, askToDelete] = useState<Deletion | null>(null);
  const greeting = useUi((state) => state.mayStorageBeErased) ? ERASABLE : WELCOME;
  const status =
    storageProblem === 'newer'
      ? STORAGE_REMARKS.newer
      : (lastStatus ?? (storageProblem ? STORAGE_REMARKS[storageProblem] : greeting));

  const offer = (kind: 'save' | 'damaged', text: Promise<string>): void =>
    void downloadSave(kind, text).then(setStatus);

  const picker = useFilePicker((file) => {
    saves
      .previewImport(file)
      .then(setPreview, (error) => setStatus(describeFailure(`${file.name} was not imported`, error)));
  });

  async function accept(accepted: SavePreview, packs: SavePreview['packs']): Promise<void> {
    setPreview(null);
    setStatus({ message: 'Importing…' });
    if (!(await accepted.accept())) return setStatus(REFUSED);
    const refusals = await accepted.addReplays();
    if (packs.length > 0) {
      setStatus({ message: 'The save is imported. Its packs are being tried…' });
      refusals.push(...(await saves.addPacks(packs)));
    }
    const success = packs.length > 0 ? ['Its packs are on, and take effect when the page is loaded again.'] : [];
    const message = ['The save is imported.', ...(refusals.length > 0 ? refusals : success)].join(' ');
    setStatus({ message, isWarning: refusals.length > 0 });
  }

  async function restore({ setAsideAt }: ReplacedSave): Promise<void> {
    const isBack = await saves.restoreReplaced(setAsideAt);
    setStatus(isBack ? { message: 'It is back, and the other save is set aside.' } : REFUSED);
  }

  const discardRun = (run: RunSummary): void =>
    askToDelete({
      title: run.awaitsRetry ? 'Discard this checkpoint?' : 'Discard this run?',
      detail: `${describeUnfinished(content, run)}. The feats that it has earned stay yours.`,
      act: () => saves.discardRun(run.name),
    });
  const discardDamaged = (): void =>
    askToDelete({
      title: 'Discard the damaged copy?',
      detail: 'It cannot be exported after this.',
      act: () => void saves.discardDamaged(),
    });
  const discardReplaced = (replaced: ReplacedSave): void =>
    askToDelete({
      title: 'Discard the save that was set aside?',
      detail: `${describeReplaced(replaced)} Its feats, records and runs will be gone. The save in use stays as it is.`,
      act: () => void saves.discardReplaced(replaced.setAsideAt),
    });

  function confirm({ act }: Deletion): void {
    act();
    askToDelete(null);
  }

  return (
    <>
      <ScreenFrame label="Saves" class="screen-dimmed screen-centred" isCovered={preview !== null || deletion !== null}>
        <Panel title="Saves" class="tabbed saves">
          <SectionHeading>Unfinished runs</SectionHeading>
          <div class="tabbed-scroll tabbed-page" data-scroll>
            {runs.length === 0 && (
              <p class="tabbed-blank">None. A run that you leave waits here until you discard it.</p>
            )}
            <ul>
              {runs.map((run) => (
                <UnfinishedRun key={run.name} run={run} discard={() => discardRun(run)} />
              ))}
            </ul>
            {storageProblem !== 'newer' && replacedSaves.length > 0 && (
              <>
                <SectionHeading>Replaced saves</SectionHeading>
                {/* By place, so that the button keeps the focus when two saves are swapped. */}
                {replacedSaves.map((replaced, index) => (
                  <div key={index} class="saves-aside">
                    <p>{describeReplaced(replaced)}</p>
                    <Button look="quiet" icon={ICONS.restart} onPress={() => void restore(replaced)}>
                      Bring it back
                    </Button>
                    <Button
                      look="quiet"
                      icon={ICONS.discard}
                      label="Throw it away: the replaced save"
                      onPress={() => discardReplaced(replaced)}
                    >
                      Throw it away
                    </Button>
                  </div>
                ))}
              </>
            )}
          </div>
          {hasDamagedCopies && (
            <div class="saves-aside">
              <p>A damaged copy was set aside. If there was a good one, it is in use.</p>
              <Button look="quiet" icon={ICONS.export} onPress={() => offer('damaged', saves.exportDamaged())}>
                Export the damaged copy
              </Button>
              <Button
                look="quiet"
                icon={ICONS.discard}
                label="Throw it away: the damaged copy"
                onPress={discardDamaged}
              >
                Throw it away
              </Button>
            </div>
          )}
          <p class={`saves-status selectable ${status.isWarning ? 'saves-warning' : ''}`} role="status">
            {status.message}
          </p>
          <footer class="tabbed-foot">
            {/* An export would hold none of a newer save, and would pass for a copy of it. */}
            {storageProblem !== 'newer' && (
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
        <ImportQuestion
          preview={preview}
          accept={(packs) => void accept(preview, packs)}
          cancel={() => setPreview(null)}
        />
      )}
      {deletion && (
        <Question
          title={deletion.title}
          back={{ label: 'Keep it', act: () => askToDelete(null) }}
          answers={[{ label: 'Discard', act: () => confirm(deletion) }]}
        >
          <p>{deletion.detail}</p>
        </Question>
      )}
    </>
  );
}
