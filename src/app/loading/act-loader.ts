import type { Arena } from '../../sim/arena/arena';
import type { Booking } from '../../sim/arena/generate';
import { Terrain } from '../../sim/arena/terrain';
import { WalkGraph } from '../../sim/arena/walk-graph';
import { bookingOf } from '../../sim/rules/bill';
import { beginAct } from '../../sim/run/act-change';
import type { World } from '../../sim/state/world';
import { loadBundledIcons } from '../../ui/add-icons';
import { groundPictureOf } from '../../ui/map/ground-picture';
import type { UiStore } from '../../ui/store';
import type { GameView } from '../../view/game-view';
import type { Loader } from '../flow/game-flow';
import { Scene } from '../flow/scene';
import type { LoadingWorker } from './loading-worker';
import type { NeedsWatcher } from './needs-watcher';
import type { StageLog } from './stage-log';

export class ActLoader implements Loader {
  /** Kept so that a restart on the same seed has nothing to generate. */
  private last: { key: string; arena: Arena } | undefined;

  constructor(
    private readonly loadingWorker: LoadingWorker,
    private readonly view: GameView,
    private readonly needs: NeedsWatcher,
    private readonly store: UiStore,
    private readonly log: StageLog,
  ) {}

  async load({ world, runView }: Scene, isForMenus: boolean): Promise<void> {
    const { setup, act } = world.state;
    const report = (share: number, label: string): void =>
      this.store.setState({
        loading: {
          share,
          label,
          actIndex: isForMenus ? null : act.index,
          mode: setup.mode,
          challenge: setup.challenge,
          bill: act.bill,
        },
      });

    const { models } = this.needs.beginAct(runView);
    const whenLaid = this.layGround(world);
    const [viewStages] = await this.log.run('picture, in all', () =>
      Promise.all([this.view.prepare(runView, whenLaid, models, report), whenLaid, isForMenus || loadBundledIcons()]),
    );
    for (const stage of viewStages) this.log.record({ ...stage, name: `picture: ${stage.name}` });
    this.store.setState({ loadingTimings: this.log.timings });
  }

  private async layGround(world: World): Promise<void> {
    const { phase, setup, act } = world.state;
    if (phase === 'intermission') {
      const arena = await this.log.run('arena (on a worker)', () =>
        this.findArena(setup.seed, act.index, bookingOf(world)),
      );
      const terrain = await this.log.run('terrain', () => new Terrain(arena));
      const routes = await this.log.run('routes', () => new WalkGraph(terrain, world.content.config.movement));
      await this.log.run('ground', () => beginAct(world, arena, routes));
    }
    await this.log.run('map', () => groundPictureOf(world.terrain.arena));
  }

  private async findArena(seed: string, actIndex: number, booking: Booking): Promise<Arena> {
    const key = JSON.stringify([seed, actIndex, booking]);
    if (this.last?.key !== key)
      this.last = { key, arena: await this.loadingWorker.generateArena(seed, actIndex, booking) };
    return this.last.arena;
  }
}
