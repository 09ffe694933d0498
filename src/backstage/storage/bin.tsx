import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type Pack, pathsOfPack } from '../../content/packs/pack';
import { useStore } from '../../ui/use-store';
import { countOf } from '../text';
import { Button } from '../widgets/button';
import { Confirmation } from '../widgets/dialog';
import type { Discarded } from './work-records';
import type { WorkStore } from './work-store';

function describe({ pack, discardedAt }: Discarded): string {
  const time = new Date(discardedAt).toLocaleString('en', { dateStyle: 'medium', timeStyle: 'short' });
  return `${pack.name}: ${countOf(pathsOfPack(pack).length, 'file')}, discarded ${time}`;
}

export function Bin({ work, restore }: { work: WorkStore; restore: (pack: Pack) => void }): VNode | null {
  const bin = useStore(work.store, (state) => state.bin);
  const [toErase, setToErase] = useState<Discarded>();
  if (bin.length === 0) return null;
  const erase = (entry: Discarded): void => {
    work.eraseFromBin(entry);
    setToErase(undefined);
  };
  return (
    <>
      <h3>Bin</h3>
      <ul class="bs-options bs-bin" aria-label="Bin">
        {bin.map((entry) => (
          <li key={entry.discardedAt} class="bs-change bs-row">
            <span class="bs-grow">{describe(entry)}</span>
            <Button label="Bring back" onPress={() => restore(entry.pack)} />
            <Button look="bare" glyph="bin" label="Delete for good" onPress={() => setToErase(entry)} />
          </li>
        ))}
      </ul>
      {toErase && (
        <Confirmation
          title="Delete this for good?"
          cancel={() => setToErase(undefined)}
          answers={[{ label: 'Delete', look: 'danger', onPress: () => erase(toErase) }]}
        >
          <p>{describe(toErase)}.</p>
        </Confirmation>
      )}
    </>
  );
}
