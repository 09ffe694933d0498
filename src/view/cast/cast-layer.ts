import type { Object3D } from 'three';
import type { Content } from '../../content/catalog';
import type { Frame, ViewLayer } from '../layer';
import type { Shading } from '../shading/shading';
import { AnimationClock } from './animation-clock';
import { CrossFades } from './cross-fades';
import { buildCrowdActing } from './crowd/crowd-acting';
import { buildCrowdKinds } from './crowd/crowd-kinds';
import { CrowdRenderer } from './crowd/crowd-renderer';
import { buildImpostors } from './crowd/impostors';
import { LoadRenderer } from './crowd/load-renderer';
import { Beacons } from './drawing/beacons';
import { ModelBatches } from './drawing/model-batches';
import { EnemyAnimator } from './enemy-animator';
import { buildFans, type FanRenderer } from './fan-renderer';
import { Hangings } from './hangings';
import { buildHeadliner, type HeadlinerRenderer } from './headliner-renderer';
import { buildLaunchers, type LauncherRenderer } from './launcher-renderer';
import { buildPerformerModel, type PerformerModel } from './performer/performer-model';
import { PerformerRenderer } from './performer/performer-renderer';
import { buildWornItems } from './performer/worn-items';
import { buildRewardKinds, RewardRenderer } from './reward-renderer';

interface Renderers {
  performer: PerformerRenderer;
  headliners: readonly HeadlinerRenderer[];
  rewards: RewardRenderer;
  launchers: LauncherRenderer;
  loads: LoadRenderer;
  fans: FanRenderer;
  crowd: CrowdRenderer;
}

/** Draws everything that has a model: the Performer, the Headliners, the rewards and the crowd. */
export class CastLayer implements ViewLayer {
  readonly root: Object3D;
  private readonly batches: ModelBatches;
  private readonly clock = new AnimationClock();
  private readonly crossFades = new CrossFades(this.clock);
  private readonly animator = new EnemyAnimator(this.clock, this.crossFades);
  private renderers: Renderers | undefined;

  constructor(
    private readonly content: Content,
    shading: Shading,
  ) {
    this.batches = new ModelBatches(shading);
    this.root = this.batches.root;
  }

  /** Models serve every Act, so only the first call has anything to do. */
  *build(): Generator<void> {
    if (this.renderers) return;
    const { content, batches } = this;
    const kinds = yield* buildCrowdKinds(content, batches);
    const headliners: HeadlinerRenderer[] = [];
    for (const enemy of content.headliners.list) headliners.push(yield* buildHeadliner(content, enemy, batches, kinds));
    const performerModels: PerformerModel[] = [];
    for (const { model } of content.performers.list)
      performerModels.push(yield* buildPerformerModel(content, model, batches));
    const beacons = batches.add(new Beacons(batches.shading));
    const hangings = new Hangings(batches);
    const acting = yield* buildCrowdActing(content, batches);
    this.renderers = {
      performer: new PerformerRenderer(performerModels, yield* buildWornItems(content, batches), batches),
      headliners,
      rewards: new RewardRenderer(
        yield* buildRewardKinds(content, batches),
        batches,
        this.crossFades,
        beacons,
        hangings,
      ),
      launchers: yield* buildLaunchers(content, batches, beacons, hangings),
      loads: new LoadRenderer(content, kinds, batches),
      fans: yield* buildFans(content, batches),
      crowd: new CrowdRenderer(content, kinds, yield* buildImpostors(batches, kinds), batches, this.animator, acting),
    };
  }

  reset(): void {
    this.clock.reset();
    this.crossFades.reset();
    this.renderers?.performer.reset();
    this.renderers?.crowd.reset();
    this.renderers?.headliners.forEach((headliner) => headliner.reset());
  }

  update(frame: Frame): void {
    const { renderers, batches, clock } = this;
    if (!renderers) return;
    clock.advance(frame);
    batches.frustum.update(frame.camera);
    batches.shading.uniforms.uClock.value = clock.seconds;
    batches.shading.uniforms.uPerformer.value.copy(frame.playerPosition).y +=
      this.content.config.movement.height * 0.55;
    renderers.performer.draw(frame, clock);
    for (const headliner of renderers.headliners) headliner.draw(frame, clock, this.animator);
    renderers.rewards.draw(frame, clock);
    renderers.launchers.draw(frame, clock);
    renderers.loads.draw(frame, clock);
    renderers.fans.draw(frame, clock);
    renderers.crowd.draw(frame, clock);
    batches.flush();
  }
}
