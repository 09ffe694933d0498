import type { Arena } from '../../sim/arena/arena';
import type { Booking } from '../../sim/arena/generate';
import { Terrain } from '../../sim/arena/terrain';
import { WalkGraph } from '../../sim/arena/walk-graph';
import { bookingOf } from '../../sim/rules/bill';
import { beginAct } from '../../sim/run/act-change';
import { groundPictureOf } from '../../ui/map/ground-picture';
import type { UiStore } from '../../ui/store';
import type { GameView } from '../../view/game-view';
import type { Loader } from '../flow/game-flow';
import { Scene } from '../flow/scene';
import type { LoadingWorker } from './loading-worker';
import type { NeedsWatcher } from './needs-watcher';
import type { StageLog } from './stage-log';

/** The share of the progress bar at which each stage starts. */
const GROUND_SHARE = 0.15;
const SCENERY_SHARE = 0.2;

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
    const { phase, setup, act } = world.state;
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

    if (phase === 'intermission') {
      report(0, 'Drawing up the ring');
      const arena = await this.log.run('arena (on a worker)', () =>
        this.findArena(setup.seed, act.index, bookingOf(world)),
      );
      report(GROUND_SHARE, 'Raking the sawdust');
      const terrain = await this.log.run('terrain', () => new Terrain(arena));
      const routes = await this.log.run('routes', () => new WalkGraph(terrain, world.content.config.movement));
      await this.log.run('ground', () => beginAct(world, arena, routes));
    }
    await this.log.run('map', () => groundPictureOf(world.terrain.arena));
    const { models } = this.needs.beginAct(runView);
    const viewStages = await this.log.run('picture, in all', () =>
      this.view.prepare(runView, models, (share, label) => report(SCENERY_SHARE + share * (1 - SCENERY_SHARE), label)),
    );
    for (const stage of viewStages) this.log.record({ ...stage, name: `picture: ${stage.name}` });
    this.store.setState({ loadingTimings: this.log.timings });
  }

  private async findArena(seed: string, actIndex: number, booking: Booking): Promise<Arena> {
    const key = JSON.stringify([seed, actIndex, booking]);
    if (this.last?.key !== key)
      this.last = { key, arena: await this.loadingWorker.generateArena(seed, actIndex, booking) };
    return this.last.arena;
  }
}
