import type { GameAudio } from '../../audio/game-audio';
import type { Needs, ReferenceGraph } from '../../content/needs';
import type { RunView } from '../../sim/read';
import type { UiStore } from '../../ui/store';
import type { GameView } from '../../view/game-view';
import type { FrameListener } from '../loop/frame-presenter';
import { findRunNeeds } from './run-needs';

const CHECK_EVERY_SECONDS = 1;

/** Has the picture and the sound bake what a run comes to need during an Act, such as the weapons on offer. */
export class NeedsWatcher implements FrameListener {
  private screen = '';
  private secondsSinceCheck = 0;

  constructor(
    private readonly graph: ReferenceGraph,
    private readonly view: Pick<GameView, 'bakeSoon'>,
    private readonly audio: Pick<GameAudio, 'keepSounds'>,
    private readonly store: UiStore,
  ) {}

  /** For an Act that is loading. The sounds start to bake at once, and the caller sees to the models. */
  beginAct(run: RunView): Needs {
    const needs = findRunNeeds(run, this.graph);
    void this.audio.keepSounds(needs.sounds);
    return needs;
  }

  update(run: RunView, realDeltaSeconds: number): void {
    const { screen } = this.store.getState();
    this.secondsSinceCheck += realDeltaSeconds;
    if (screen === this.screen && this.secondsSinceCheck < CHECK_EVERY_SECONDS) return;
    this.screen = screen;
    this.secondsSinceCheck = 0;
    if (screen === 'loading') return;
    const onShow = screen === 'select' ? run.content.performers.list.map(({ id }) => id) : [];
    const { models, sounds } = findRunNeeds(run, this.graph, onShow);
    this.view.bakeSoon(models);
    void this.audio.keepSounds(sounds);
  }
}
