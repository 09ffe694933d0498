// Confirmations shown before a pack or an edit is overwritten.
import type { VNode } from 'preact';
import type { Pack } from '../../content/packs/pack';
import { formatPath } from '../../content/problem';
import type { NameQuestion } from '../../ui/packs/use-name-question';
import { describeThing } from '../editing/things';
import { nameOfField } from '../forms/labels';
import { useEditing } from '../shell/context';
import { Confirmation } from '../widgets/dialog';
import { listOverwrites } from './work-pack';

export function NameInUse({ question: { name, freeName, answer } }: { question: NameQuestion }): VNode {
  return (
    <Confirmation
      title="That name is in use"
      cancel={() => answer('cancel')}
      answers={[
        { label: 'Replace', look: 'danger', onPress: () => answer('replace') },
        { label: 'Keep both', look: 'primary', onPress: () => answer('keep-both') },
      ]}
    >
      <p>
        Your game has a different pack called {name}. If you keep both, this one is called {freeName}. A pack that is
        replaced can be brought back under Packs, on the title.
      </p>
    </Confirmation>
  );
}

interface OverwritesProps {
  pack: Pack;
  open: (keepsEdits: boolean) => void;
  cancel: () => void;
}

export function Overwrites({ pack, open, cancel }: OverwritesProps): VNode {
  const state = useEditing((whole) => whole);
  return (
    <Confirmation
      title="This would overwrite your edits"
      cancel={cancel}
      answers={[
        { label: 'Overwrite them', look: 'danger', onPress: () => open(false) },
        { label: 'Keep mine', look: 'primary', onPress: () => open(true) },
      ]}
    >
      <p>{pack.name} differs from your work in these places. The rest of it comes in either way.</p>
      <ul class="bs-options" aria-label="Edits that would be overwritten" tabIndex={0}>
        {listOverwrites(state, pack).map(({ path, places }) => (
          <li key={path} class="bs-change">
            <b>{describeThing(path, state.values.get(path) ?? state.originals.get(path)?.value).name}</b>:{' '}
            {places.map((place) => nameOfField(formatPath(place)) || 'all of it').join(', ')}
          </li>
        ))}
      </ul>
    </Confirmation>
  );
}
