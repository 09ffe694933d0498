import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { LIMITS } from '../../../bin/relay/wire.js';
import { useLocks } from '../career/use-save';
import { useServices, useUi } from '../context';
import { formatSeed } from '../format';
import { ICONS } from '../icons';
import { Button } from '../pieces/button';
import { Panel } from '../pieces/panel';
import { describeMode, RunPickers } from '../screens/run-pickers';
import { SEED_FIELD, SelectField, type SelectFieldProps, SelectFrame } from '../screens/select-frame';
import { useStore } from '../use-store';
import type { RoomActions, RoomView } from './room-actions';
import { Invitation, Roster } from './roster';

interface FieldProps extends Pick<SelectFieldProps, 'label' | 'icon' | 'maxLength' | 'placeholder'> {
  start: string;
  /** Called when the typing is done, so that the others are not sent every letter. */
  keep: (text: string) => void;
}

function Field({ start, keep, ...field }: FieldProps): VNode {
  const [text, setText] = useState(start);
  return <SelectField {...field} value={text} onInput={setText} onChange={(typed) => keep(typed.trim())} />;
}

function HostTerms({ view: { setup, hostPacks } }: { view: RoomView }): VNode {
  const { content } = useServices();
  const { config, tiers, challenges } = content;
  if (!setup) return <span />;
  const terms = [
    setup.challenge === undefined ? describeMode(content, setup.mode).name : challenges.get(setup.challenge).name,
    `Tier ${setup.tier}: ${tiers.get(config.run.tiers[setup.tier - 1]).name}`,
    setup.seed && `Seed ${formatSeed(setup.seed)}`,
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
  const isAlone = view.players.length === 1;
  const asHost = isAlone ? 'Start alone' : waiting > 0 ? `Start without ${waiting}` : 'Start the show';
  return (
    <Button
      look={isReady || (isHost && (isAlone || waiting > 0)) ? 'plain' : 'primary'}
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
    <SelectFrame
      label="Lobby"
      title="Gather the troupe"
      class="lobby"
      back={{ label: 'Leave', act: () => room.leave() }}
      terms={setsTerms ? <RunPickers /> : <HostTerms view={view} />}
      confirm={() => (setsTerms && !isEverybodyReady ? actions.playCue('deny') : act())}
      panel={
        <Panel title="The troupe" class="troupe">
          <Roster room={room} />
          <Invitation room={room} />
        </Panel>
      }
    >
      <Field
        label="Name"
        icon={ICONS.masks}
        start={view.name}
        maxLength={LIMITS.nameCharacters}
        placeholder={chosen.name}
        keep={(name) => room.setName(name)}
      />
      {setsTerms && view.setup && <Field {...SEED_FIELD} start={view.setup.seed} keep={(seed) => room.setSeed(seed)} />}
      <NextStep room={room} view={view} act={act} />
    </SelectFrame>
  );
}
