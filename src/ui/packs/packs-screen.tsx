import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { ShelvedPack } from '../../save/pack-shelf';
import '../career/career.css';
import { useServices } from '../context';
import { ICONS } from '../icons';
import { Button } from '../pieces/button';
import { Medallion } from '../pieces/medallion';
import { Panel } from '../pieces/panel';
import { Question } from '../pieces/question';
import { ScreenFrame } from '../pieces/screen-frame';
import { useFilePicker } from '../use-file-picker';
import { useStore } from '../use-store';
import type { PackReply } from './pack-desk';
import './packs.css';

function Causes({ causes = [] }: Pick<PackReply, 'causes'>): VNode {
  return (
    <>
      {causes.map((cause, index) => (
        <span key={index} class="pack-cause">
          {cause}
        </span>
      ))}
    </>
  );
}

function PackRow({ pack, turn, remove }: { pack: ShelvedPack; turn: () => void; remove: () => void }): VNode {
  const { name, summary, isOn, causes } = pack;
  return (
    <li class={`pack ${isOn ? '' : 'pack-off'}`}>
      <Medallion icon={ICONS.packs} />
      <p class="selectable">
        <b>{name}</b> <span class="pack-state">{isOn ? 'On' : 'Off'}</span>
        <br />
        {causes.length > 0 ? 'The game switched it off.' : summary}
        <Causes causes={causes} />
      </p>
      <Button label={`${isOn ? 'Switch off' : 'Switch on'}: ${name}`} onPress={turn}>
        {isOn ? 'Switch off' : 'Switch on'}
      </Button>
      <Button look="quiet" icon={ICONS.discard} label={`Remove: ${name}`} onPress={remove}>
        Remove
      </Button>
    </li>
  );
}

function reloadWithPacks(): void {
  const address = new URL(location.href);
  // Either would take the player somewhere other than the title with its packs.
  for (const name of ['packs', 'performer']) address.searchParams.delete(name);
  history.replaceState(null, '', address);
  location.reload();
}

export function PacksScreen({ close }: { close: () => void }): VNode {
  const { packs: desk } = useServices();
  const packs = useStore(desk.state, (state) => state.packs);
  const [remark, say] = useState<PackReply>({
    message: 'A content pack adds to the game, or changes it. It holds data, never code.',
  });
  const [doomed, setDoomed] = useState<ShelvedPack | null>(null);
  const isBusy = useRef(false);
  const on = packs.filter(({ isOn }) => isOn);
  const isChanged =
    on.length !== desk.running.length || on.some(({ text }, index) => text !== desk.running[index].text);

  async function ask(request: () => Promise<string[]>, done: string): Promise<void> {
    if (isBusy.current) return;
    isBusy.current = true;
    say({ message: 'Checking…' });
    const causes = await request();
    isBusy.current = false;
    say(causes.length > 0 ? { message: 'The pack is refused, and nothing was changed.', causes } : { message: done });
  }

  const picker = useFilePicker(
    (file) => void ask(() => desk.add(file), 'The pack is imported. Apply starts the game with it.'),
  );

  function remove(pack: ShelvedPack): void {
    setDoomed(null);
    void ask(() => desk.remove(pack), `${pack.name} is removed.`);
  }

  return (
    <>
      <ScreenFrame label="Packs" class="screen-dimmed screen-centred" isCovered={doomed !== null}>
        <Panel title="Content packs" class="book saves">
          <div class="book-scroll book-page" data-scroll tabIndex={0} role="group" aria-label="Your packs">
            {packs.length === 0 && <p class="book-blank">None yet. Import one, or make your own Backstage.</p>}
            <ul>
              {packs.map((pack) => (
                <PackRow
                  key={pack.name}
                  pack={pack}
                  turn={() =>
                    void ask(() => desk.turn(pack, !pack.isOn), `${pack.name} is ${pack.isOn ? 'off' : 'on'}.`)
                  }
                  remove={() => setDoomed(pack)}
                />
              ))}
            </ul>
            <p class={`saves-remark selectable ${remark.causes ? 'saves-warning' : ''}`} role="status">
              {remark.message}
              <Causes causes={remark.causes} />
            </p>
          </div>
          <footer class="book-foot">
            <Button icon={ICONS.import} onPress={picker.open}>
              Import
            </Button>
            {picker.input}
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
      {doomed && (
        <Question
          title="Remove this pack?"
          back={{ label: 'Keep it', act: () => setDoomed(null) }}
          answers={[{ label: 'Remove', act: () => remove(doomed) }]}
        >
          <p class="selectable">
            {doomed.name}. Your save stays as it is. To have the pack again, you will need its file.
          </p>
        </Question>
      )}
    </>
  );
}
