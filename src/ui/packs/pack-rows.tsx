import type { VNode } from 'preact';
import type { InstalledPack } from '../../save/pack-store';
import { formatDateTime } from '../format';
import { ICONS } from '../icons';
import { Button } from '../pieces/button';
import { Medallion } from '../pieces/medallion';
import { Question } from '../pieces/question';
import { describeClash, type NamedClash, type PackReply } from './pack-actions';
import type { NameQuestion } from './use-name-question';

const MAX_CLASHES_SHOWN = 5;

export function Causes({ causes = [] }: Pick<PackReply, 'causes'>): VNode {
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

interface PackRowProps {
  pack: InstalledPack;
  /** Those that this pack loses. */
  clashes: readonly NamedClash[];
  turn: () => void;
  remove: () => void;
}

export function PackRow({ pack, clashes, turn, remove }: PackRowProps): VNode {
  const { name, summary, isOn, causes } = pack;
  const unshown = clashes.length - MAX_CLASHES_SHOWN;
  const losses = [
    ...clashes.slice(0, MAX_CLASHES_SHOWN).map(describeClash),
    ...(unshown > 0 ? [`And ${unshown} more.`] : []),
  ];
  const state = clashes.length > 0 ? 'Partly on' : 'On';
  return (
    <li class={`pack ${isOn ? '' : 'pack-off'}`}>
      <Medallion icon={ICONS.packs} />
      <p class="selectable">
        <b>{name}</b> <span class="pack-state">{isOn ? state : 'Off'}</span>
        <br />
        {causes.length > 0 ? 'The game switched it off.' : summary}
        <Causes causes={isOn ? losses : causes} />
      </p>
      <Button label={`${isOn ? 'Switch off' : 'Switch on'}: ${name}`} onPress={turn}>
        {isOn ? 'Switch off' : 'Switch on'}
      </Button>
      <Button
        look="quiet"
        icon={ICONS.backstage}
        label={`Edit Backstage: ${name}`}
        onPress={() => location.assign(`?${new URLSearchParams({ backstage: '', pack: name }).toString()}`)}
      >
        Edit
      </Button>
      <Button look="quiet" icon={ICONS.discard} label={`Remove: ${name}`} onPress={remove}>
        Remove
      </Button>
    </li>
  );
}

interface RemovedPackRowProps {
  pack: InstalledPack;
  restore: () => void;
  erase: () => void;
}

export function RemovedPackRow({ pack: { name, summary, addedAt }, restore, erase }: RemovedPackRowProps): VNode {
  return (
    <li class="pack pack-off">
      <p class="selectable">
        <b>{name}</b> <span class="pack-state">Removed</span>
        <br />
        {summary} Imported {formatDateTime(addedAt)}.
      </p>
      <Button label={`Bring back: ${name}`} onPress={restore}>
        Bring back
      </Button>
      <Button look="quiet" icon={ICONS.discard} label={`Delete for good: ${name}`} onPress={erase}>
        Delete for good
      </Button>
    </li>
  );
}

export function NameInUse({ question: { name, freeName, answer } }: { question: NameQuestion }): VNode {
  return (
    <Question
      title="That name is in use"
      back={{ label: 'Cancel', act: () => answer('cancel') }}
      answers={[
        { label: 'Keep both', act: () => answer('keep-both') },
        { label: 'Replace', act: () => answer('replace') },
      ]}
    >
      <p class="selectable">
        You have a different pack called {name}. If you keep both, the new one is called {freeName}. A pack that is
        replaced can be brought back.
      </p>
    </Question>
  );
}
