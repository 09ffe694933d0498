import type { VNode } from 'preact';
import type { RunEntry } from '../../save/career/progress';
import { isSolo } from '../../save/replay/ghost';
import { useServices } from '../context';
import { ICONS } from '../icons';
import { Button } from '../pieces/button';
import { useReplays } from './use-replays';

/** For the end screen. */
export function ReplayButtons({ entry }: { entry: RunEntry }): VNode | null {
  const { replays } = useServices();
  const isAnswer = useReplays(({ race }) => race?.role === 'rival');
  if (!useReplays((state) => state.hasFinishedReplay)) return null;
  return (
    <>
      {entry.outcome === 'defeat' && (
        <Button look="quiet" icon={ICONS.rewind} onPress={() => replays.watchFinished('last-seconds')}>
          Last ten seconds
        </Button>
      )}
      <Button look="quiet" icon={ICONS.replay} onPress={() => replays.watchFinished('start')}>
        Replay
      </Button>
      {isSolo(entry.setup) && (
        <Button look="quiet" icon={ICONS.ghost} onPress={() => replays.shareFinished()}>
          {isAnswer ? 'Link back' : 'Beat this!'}
        </Button>
      )}
    </>
  );
}
