// What a link or a replay holds, and what can be done with it.
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type Ghost, isOfThisGame } from '../../save/replay/ghost';
import { OTHER_RULES } from '../../save/replay/verdict';
import { listMissingTerms } from '../../save/strangers-setup';
import { describeRulePacks } from '../career/run-text';
import { useServices } from '../context';
import { ICONS } from '../icons';
import { Button } from '../pieces/button';
import { Panel } from '../pieces/panel';
import { Question } from '../pieces/question';
import { ScreenFrame } from '../pieces/screen-frame';
import { type ReadableStore, useStore } from '../use-store';
import { CheckBadge, type CheckState } from './check-badge';
import { GhostSummary } from './ghost-summary';
import { ProofBadge, UNNAMED } from './race';
import { useReplays } from './use-replays';
import { KeepButton } from './replay-list';
import type { FileActions } from './viewer-actions';
import './replay-sheet.css';

const MOST_LISTED = 3;

interface SheetProps {
  ghost: Ghost;
  /** Undefined for a run that cannot be played here. */
  race: (() => void) | undefined;
  close: () => void;
}

function Sheet({
  label,
  title,
  children,
}: {
  label: string;
  title: ComponentChildren;
  children: ComponentChildren;
}): VNode {
  return (
    <ScreenFrame label={label} class="screen-dimmed screen-centred">
      <Panel class="replay-sheet">
        <h2 class="panel-title">{title}</h2>
        {children}
      </Panel>
    </ScreenFrame>
  );
}

function OtherRulesNote({ ghost }: { ghost: Ghost }): VNode | null {
  const { content } = useServices();
  const { setup, rulePacks } = ghost.entry;
  const missing = listMissingTerms(content, setup).slice(0, MOST_LISTED);
  const lines = [
    !isOfThisGame(ghost, content) && OTHER_RULES,
    !isOfThisGame(ghost, content) && rulePacks.length > 0 && `${describeRulePacks(rulePacks.slice(0, MOST_LISTED))}.`,
    missing.length > 0 && `It cannot be raced, as this game does not have ${missing.join(' or ')}.`,
    missing.length === 0 && !isOfThisGame(ghost, content) && 'Its ghost still runs, but the show may differ.',
  ].filter(Boolean);
  return lines.length > 0 ? <p class="replay-note">{lines.join(' ')}</p> : null;
}

function CheckNote({ check }: { check: ReadableStore<CheckState> }): VNode | null {
  const problem = useStore(check, ({ verdict }) => verdict?.problem);
  return problem ? <p class="replay-note selectable">{problem}</p> : null;
}

export function LinkSheet({ ghost, race, close }: SheetProps): VNode {
  const title = (
    <>
      <bdi class="ghost-name">{ghost.name || UNNAMED}</bdi> says: beat this!
    </>
  );
  return (
    <Sheet label="Beat this" title={title}>
      <GhostSummary ghost={ghost}>
        <ProofBadge isVerified={false} />
      </GhostSummary>
      <OtherRulesNote ghost={ghost} />
      <footer class="tabbed-foot">
        <p>The same show, with their ghost beside you. Only a replay can prove a score.</p>
        <Button icon={ICONS.back} isBack isFirstFocus={!race} onPress={close}>
          Not now
        </Button>
        {race && (
          <Button look="primary" icon={ICONS.ghost} isFirstFocus onPress={race}>
            Race the ghost
          </Button>
        )}
      </footer>
    </Sheet>
  );
}

interface ReplaySheetProps extends SheetProps, FileActions {
  isForeign: boolean;
  /** These two are undefined for a replay of other rules. */
  check: ReadableStore<CheckState> | undefined;
  watch: (() => void) | undefined;
  share: (() => void) | undefined;
  remove: () => void;
}

export function ReplaySheet(props: ReplaySheetProps): VNode {
  const { id, ghost, isForeign, check, watch, race, share, remove, setKept, saveFile, close } = props;
  const [isAsking, setAsking] = useState(false);
  const isListed = useReplays(({ listings }) => listings.some((listing) => listing.id === id));
  const isStorageFailing = useReplays((state) => state.isStorageFailing);
  if (isAsking) {
    const back = { label: 'Leave it', act: () => setAsking(false) };
    return (
      <Question title="Delete this replay?" back={back} answers={[{ label: 'Delete', act: remove }]}>
        <p>It cannot be brought back. Your records and history stay as they are.</p>
      </Question>
    );
  }
  const title =
    isForeign && ghost.name ? (
      <>
        Replay by <bdi class="ghost-name">{ghost.name}</bdi>
      </>
    ) : (
      'Replay'
    );
  const extras = [
    { label: 'Race the ghost', icon: ICONS.ghost, act: race },
    { label: 'Link', icon: ICONS.link, act: share },
    { label: 'Save file', icon: ICONS.export, act: saveFile },
    { label: 'Delete', icon: ICONS.discard, act: isListed ? () => setAsking(true) : undefined },
  ];
  return (
    <Sheet label="Replay details" title={title}>
      <GhostSummary ghost={ghost}>
        {check ? <CheckBadge check={check} /> : <ProofBadge isVerified={false} />}
      </GhostSummary>
      {check ? <CheckNote check={check} /> : <OtherRulesNote ghost={ghost} />}
      {isStorageFailing && (
        <p class="replay-note">This browser’s storage is full or blocked. Save a file to keep it.</p>
      )}
      <footer class="tabbed-foot">
        <KeepButton id={id} setKept={setKept} />
        {extras.map(
          ({ label, icon, act }) =>
            act && (
              <Button key={label} look="quiet" icon={icon} onPress={act}>
                {label}
              </Button>
            ),
        )}
        <p />
        <Button icon={ICONS.back} isBack isFirstFocus={!watch} onPress={close}>
          Back
        </Button>
        {watch && (
          <Button look="primary" icon={ICONS.replay} isFirstFocus onPress={watch}>
            Watch
          </Button>
        )}
      </footer>
    </Sheet>
  );
}
