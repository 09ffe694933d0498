import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { InstalledPack } from '../../save/pack-store';
import { useServices } from '../context';
import { ICONS } from '../icons';
import { Button } from '../pieces/button';
import { Panel } from '../pieces/panel';
import { Question } from '../pieces/question';
import { ScreenFrame } from '../pieces/screen-frame';
import { useFilePicker } from '../use-file-picker';
import { useStore } from '../use-store';
import { LinkQuestion } from './link-question';
import { type NamedClash, type PackActions, type PackReply, reloadWithPacks } from './pack-actions';
import { Causes, NameInUse, PackRow, RemovedPackRow } from './pack-rows';
import { useNameQuestion } from './use-name-question';
import '../career/career.css';
import './packs.css';

function useClashes(
  packActions: PackActions,
  packs: readonly InstalledPack[],
  setStatus: (reply: PackReply) => void,
): readonly NamedClash[] {
  const [clashes, setClashes] = useState<readonly NamedClash[]>([]);
  useEffect(() => {
    let isCurrent = true;
    packActions.listClashes().then(
      (found) => isCurrent && setClashes(found),
      (error: Error) => setStatus({ message: 'The packs could not be checked for clashes.', causes: [error.message] }),
    );
    return () => void (isCurrent = false);
  }, [packs]);
  return clashes;
}

export function PacksScreen({ close }: { close: () => void }): VNode {
  const { packs: packActions } = useServices();
  const { packs, removed, isUnreadable } = useStore(packActions.state, (state) => state);
  const { question, add } = useNameQuestion(packActions);
  const [status, setStatus] = useState<PackReply>({
    message: 'A content pack adds to the game, or changes it. It holds data, never code.',
  });
  const clashes = useClashes(packActions, packs, setStatus);
  const [toRemove, setToRemove] = useState<InstalledPack>();
  const [toErase, setToErase] = useState<InstalledPack>();
  const [asksForLink, setAsksForLink] = useState(false);
  const isBusy = useRef(false);
  const on = packs.filter(({ isOn }) => isOn);
  const isChanged =
    on.length !== packActions.running.length || on.some(({ text }, index) => text !== packActions.running[index].text);
  useEffect(() => {
    const refresh = (): void => void packActions.refresh();
    refresh();
    addEventListener('focus', refresh);
    return () => removeEventListener('focus', refresh);
  }, []);

  async function run(request: () => Promise<PackReply>): Promise<void> {
    if (isBusy.current) return;
    isBusy.current = true;
    setStatus({ message: 'Checking…' });
    setStatus(await request());
    isBusy.current = false;
  }

  function change(request: () => Promise<string[]>, done: string): void {
    void run(async () => {
      const causes = await request();
      return causes.length > 0 ? { message: 'Nothing was changed.', causes } : { message: done };
    });
  }

  async function importPack(file: Blob): Promise<PackReply> {
    const added = await add(file);
    if (!added) return { message: 'Nothing was changed.' };
    const { causes, renamedTo } = added;
    if (causes.length > 0) return { message: 'The pack is refused, and nothing was changed.', causes };
    return { message: `The pack is imported${renamedTo ? ` as ${renamedTo}` : ''}. Apply starts the game with it.` };
  }
  const picker = useFilePicker((file) => void run(() => importPack(file)));

  function remove(pack: InstalledPack): void {
    setToRemove(undefined);
    change(() => packActions.remove(pack), `${pack.name} is removed.`);
  }

  function erase(pack: InstalledPack): void {
    setToErase(undefined);
    change(() => packActions.erase(pack), `${pack.name} is deleted.`);
  }

  return (
    <>
      <ScreenFrame
        label="Packs"
        class="screen-dimmed screen-centred"
        isCovered={asksForLink || Boolean(toRemove ?? toErase ?? question)}
      >
        <Panel title="Content packs" class="tabbed saves">
          <div class="tabbed-scroll tabbed-page" data-scroll tabIndex={0} role="group" aria-label="Your packs">
            {packs.length === 0 && (
              <p class="tabbed-blank">
                {isUnreadable
                  ? 'Your packs cannot be read. The browser’s storage may be blocked.'
                  : 'None yet. Import one, or make your own Backstage.'}
              </p>
            )}
            <ul>
              {packs.map((pack) => (
                <PackRow
                  key={pack.name}
                  pack={pack}
                  clashes={clashes.filter(({ loser }) => loser === pack.name)}
                  turn={() =>
                    change(() => packActions.turn(pack, !pack.isOn), `${pack.name} is ${pack.isOn ? 'off' : 'on'}.`)
                  }
                  remove={() => setToRemove(pack)}
                />
              ))}
              {removed.map((pack) => (
                <RemovedPackRow
                  key={`${pack.addedAt} ${pack.name}`}
                  pack={pack}
                  restore={() => change(() => packActions.restore(pack), `${pack.name} is back.`)}
                  erase={() => setToErase(pack)}
                />
              ))}
            </ul>
          </div>
          <p class={`saves-status pack-status selectable ${status.causes ? 'saves-warning' : ''}`} role="status">
            {status.message}
            <Causes causes={status.causes} />
          </p>
          <footer class="tabbed-foot">
            <Button icon={ICONS.import} onPress={picker.open}>
              Import
            </Button>
            {picker.input}
            <Button icon={ICONS.link} onPress={() => setAsksForLink(true)}>
              From a link
            </Button>
            <Button icon={ICONS.backstage} onPress={() => location.assign('?backstage')}>
              Backstage
            </Button>
            <p />
            <Button
              look={isChanged ? 'primary' : 'plain'}
              icon={isChanged ? ICONS.restart : ICONS.back}
              isBack
              isFirstFocus
              onPress={isChanged ? reloadWithPacks : close}
            >
              {isChanged ? 'Apply' : 'Back'}
            </Button>
          </footer>
        </Panel>
      </ScreenFrame>
      {question && <NameInUse question={question} />}
      {asksForLink && <LinkQuestion close={() => setAsksForLink(false)} />}
      {toRemove && (
        <Question
          title="Remove this pack?"
          back={{ label: 'Keep it', act: () => setToRemove(undefined) }}
          answers={[{ label: 'Remove', act: () => remove(toRemove) }]}
        >
          <p class="selectable">{toRemove.name}. Your save stays as it is, and the pack can be brought back.</p>
        </Question>
      )}
      {toErase && (
        <Question
          title="Delete this pack for good?"
          back={{ label: 'Keep it', act: () => setToErase(undefined) }}
          answers={[{ label: 'Delete', act: () => erase(toErase) }]}
        >
          <p class="selectable">{toErase.name}. To have the pack again, you will need its file.</p>
        </Question>
      )}
    </>
  );
}
