import type { VNode } from 'preact';
import type { InstalledPack } from '../../save/pack-store';
import { ICONS } from '../icons';
import { Button } from '../pieces/button';
import { Medallion } from '../pieces/medallion';
import { describeClash, type NamedClash, type PackReply } from './pack-actions';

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
  const imported = new Date(addedAt).toLocaleString('en', { dateStyle: 'medium', timeStyle: 'short' });
  return (
    <li class="pack pack-off">
      <p class="selectable">
        <b>{name}</b> <span class="pack-state">Removed</span>
        <br />
        {summary} Imported {imported}.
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
