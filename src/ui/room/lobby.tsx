import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { LIMITS } from '../../../bin/relay/wire.js';
import { UnlockerCard } from '../career/feat-card';
import { useLocks } from '../career/use-save';
import { useServices, useUi } from '../context';
import { LONGEST_SEED } from '../format';
import { ICONS } from '../icons';
import { Button } from '../pieces/button';
import { Valance } from '../pieces/drapes';
import { Icon } from '../pieces/icon';
import { Ribbon } from '../pieces/marquee';
import { Panel } from '../pieces/panel';
import { ScreenFrame } from '../pieces/screen-frame';
import { RunPickers, THE_SHOW } from '../screens/run-pickers';
import { PerformerTabs } from '../screens/select';
import { useStore } from '../use-store';
import type { RoomActions, RoomView } from './room-actions';
import { Invitation, Roster } from './roster';

interface FieldProps {
  label: string;
  icon: string;
  start: string;
  maxLength: number;
  placeholder: string;
  /** Called when the typing is done, so that the others are not sent every letter. */
  keep: (text: string) => void;
}

function Field({ label, icon, start, maxLength, placeholder, keep }: FieldProps): VNode {
  const [text, setText] = useState(start);
  return (
    <label class="seed-field">
      <Icon name={icon} />
      {label}
      <input
        type="text"
        value={text}
        maxLength={maxLength}
        placeholder={placeholder}
        spellcheck={false}
        autocomplete="off"
        onInput={(event) => setText(event.currentTarget.value)}
        onChange={(event) => keep(event.currentTarget.value.trim())}
      />
    </label>
  );
}

function HostTerms({ view: { setup, hostPacks } }: { view: RoomView }): VNode {
  const { config, tiers, challenges } = useServices().content;
  if (!setup) return <span />;
  const mode = { show: THE_SHOW, short: config['short-show'], 'sold-out': config['sold-out'] }[setup.mode ?? 'show'];
  const terms = [
    setup.challenge === undefined ? mode.name : challenges.get(setup.challenge).name,
    `Tier ${setup.tier}: ${tiers.get(config.run.tiers[setup.tier - 1]).name}`,
    setup.seed && `Seed ${setup.seed.slice(0, LONGEST_SEED)}`,
    setup.isInvulnerable && 'Nobody can be hurt',
    ...hostPacks.map((name) => `Pack “${name}”`),
  ];
  return (
    <ul class="host-terms" aria-label="The host’s terms">
      {terms.filter(Boolean).map((term, index) => (
        <li key={index}>{term}</li>
      ))}
    </ul>
  );
}

/** What the player can do next: one button at most. */
function NextStep({ room, view, act }: { room: RoomActions; view: RoomView; act: () => void }): VNode {
  const { isHost, isReady, isUnderWay, hostPacks, mismatch } = view;
  const note = (text: string, button?: VNode | false): VNode => (
    <>
      <p class="lobby-note" role="status">
        {text}
      </p>
      {button}
    </>
  );
  if (!view.isConnected) {
    return note(
      view.hasLostLine ? 'The relay is out of reach. Trying again…' : 'Connecting…',
      view.canPlayAlone && <Button onPress={() => room.playAlone()}>Play on alone</Button>,
    );
  }
  if (mismatch === 'version')
    return note('The host has a different version of the game. Whoever has the older one should reload the page.');
  if (mismatch === 'packs') {
    const named = hostPacks.map((name) => `“${name}”`).join(', ');
    return note(
      view.packNote ||
        (named ? `The host plays with ${named}. Your own packs stay as they are.` : 'The host plays with no packs.'),
      <Button look="primary" icon={ICONS.packs} onPress={() => room.matchPacks()}>
        {named ? 'Use the host’s packs' : 'Play without mine'}
      </Button>,
    );
  }
  if (!view.setup) return note('Waiting for the host’s terms…');
  if (isUnderWay && (view.hasSeat || isReady)) return note('Fetching the show from a partner…');
  const waiting = view.players.filter(({ standing }) => standing !== 'ready').length;
  const asHost =
    view.players.length === 1 ? 'Start alone' : waiting > 0 ? `Start without ${waiting}` : 'Start the show';
  return (
    <Button
      look={isReady || (isHost && asHost !== 'Start the show') ? 'plain' : 'primary'}
      icon={isReady ? ICONS.back : ICONS.play}
      onPress={act}
    >
      {isUnderWay ? 'Join the show' : isHost ? asHost : isReady ? 'Not ready' : 'Ready'}
    </Button>
  );
}

export function LobbyScreen({ room }: { room: RoomActions }): VNode {
  const { content, actions } = useServices();
  const view = useStore(room.state, (state) => state);
  const chosen = content.performers.get(useUi((state) => state.selectedPerformer));
  const lock = useLocks()('performers', chosen.id);
  const setsTerms = view.isHost && !view.isUnderWay;
  const act = (): void => {
    if (lock || !view.setup) actions.playCue('deny');
    else if (setsTerms) room.start();
    else room.setReady(!view.isReady);
  };
  // Enter on a Performer must not start the show over the heads of those who are still choosing.
  const isEverybodyReady = view.players.length > 1 && view.players.every(({ standing }) => standing === 'ready');
  return (
    <ScreenFrame label="Lobby" class="select lobby">
      <Valance />
      <div class="select-stage">
        <header class="select-header">
          <Button look="quiet" icon={ICONS.back} isBack onPress={() => room.leave()}>
            Leave
          </Button>
          <h1>
            <Ribbon>Gather the troupe</Ribbon>
          </h1>
        </header>
        {setsTerms ? <RunPickers /> : <HostTerms view={view} />}
        <PerformerTabs confirm={() => (setsTerms && !isEverybodyReady ? actions.playCue('deny') : act())} />
      </div>
      <div class="select-side">
        <Panel title="The troupe" class="troupe">
          <Roster room={room} />
          <Invitation room={room} />
        </Panel>
        {lock ? (
          <div class="select-lock" role="status">
            <p>Locked. This puts them on the bill:</p>
            <UnlockerCard unlocker={lock} />
          </div>
        ) : (
          <>
            <Field
              label="Name"
              icon={ICONS.masks}
              start={view.name}
              maxLength={LIMITS.nameCharacters}
              placeholder={chosen.name}
              keep={(name) => room.setName(name)}
            />
            {setsTerms && view.setup && (
              <Field
                label="Seed"
                icon={ICONS.seed}
                start={view.setup.seed}
                maxLength={LONGEST_SEED}
                placeholder="Leave it to chance"
                keep={(seed) => room.setSeed(seed)}
              />
            )}
            <NextStep room={room} view={view} act={act} />
          </>
        )}
      </div>
    </ScreenFrame>
  );
}
