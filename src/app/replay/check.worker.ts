import { expose } from 'comlink';
import type { Content } from '../../content/catalog';
import type { Summary } from '../../save/replay/ghost';
import type { Keyframe } from '../../save/replay/keyframe';
import type { Action } from '../../save/replay/recording';
import { type CheckProgress, ReplayCheck } from '../../save/replay/replay-check';
import { ReplayError } from '../../save/replay/replay-error';
import { reviveContent } from '../loading/revive-content';

/** A request for a keyframe waits at most this long. */
const SLICE_MILLISECONDS = 100;

/** The worker's side of a BackgroundCheck. It serves one replay. */
export class ReplayCheckJobs {
  private check: ReplayCheck | undefined;

  /** Resolves to why the replay cannot even begin, if it cannot. */
  async open(content: Content, claim: Summary, action: Action): Promise<string | undefined> {
    try {
      this.check = await ReplayCheck.start(reviveContent(content), claim, action);
      return undefined;
    } catch (error) {
      if (error instanceof ReplayError) return error.message;
      throw error;
    }
  }

  playOn(): CheckProgress {
    const end = performance.now() + SLICE_MILLISECONDS;
    return this.check!.playWhile(() => performance.now() < end);
  }

  findKeyframeBefore(tick: number): Keyframe | undefined {
    return this.check?.findKeyframeBefore(tick);
  }
}

expose(new ReplayCheckJobs());
