import type { Object3D } from 'three';
import type { Content } from '../../content/catalog';
import type { Frame, ViewLayer } from '../layer';
import type { Shading } from '../shading/shading';
import { CrossFades } from './cross-fades';
import { Crowd } from './crowd/crowd';
import { buildCrowdKinds } from './crowd/crowd-kinds';
import { buildImpostors } from './crowd/impostors';
import { Studio } from './drawing/studio';
import { EnemyActing } from './enemy-acting';
import { buildHeadliner, type Headliner } from './headliner';
import { buildLaunchers, type Launchers } from './launchers';
import { Moment } from './moment';
import { buildCostume, type Costume } from './performer/costume';
import { Performer } from './performer/performer';
import { buildRewardKinds, Rewards } from './rewards';

interface Troupe {
  performer: Performer;
  headliners: readonly Headliner[];
  rewards: Rewards;
  launchers: Launchers;
  crowd: Crowd;
}

/** Everything that has a model: the Performer, the Headliners, the rewards and the crowd. */
export class CastLayer implements ViewLayer {
  readonly root: Object3D;
  private readonly studio: Studio;
  private readonly moment = new Moment();
  private readonly crossFades = new CrossFades(this.moment);
  private readonly acting = new EnemyActing(this.moment, this.crossFades);
  private troupe: Troupe | undefined;

  constructor(
    private readonly content: Content,
    shading: Shading,
  ) {
    this.studio = new Studio(shading);
    this.root = this.studio.root;
  }

  /** Models serve every Act, so only the first call has anything to do. */
  *build(): Generator<void> {
    if (this.troupe) return;
    const { content, studio } = this;
    const kinds = yield* buildCrowdKinds(content, studio);
    const headliners: Headliner[] = [];
    for (const enemy of content.headliners.list) headliners.push(yield* buildHeadliner(content, enemy, studio, kinds));
    const costumes: Costume[] = [];
    for (const { model } of content.performers.list) costumes.push(yield* buildCostume(content, model, studio));
    this.troupe = {
      performer: new Performer(costumes, studio),
      headliners,
      rewards: new Rewards(yield* buildRewardKinds(content, studio), studio, this.crossFades),
      launchers: yield* buildLaunchers(content, studio),
      crowd: new Crowd(content, kinds, yield* buildImpostors(studio, kinds), studio, this.acting),
    };
  }

  reset(): void {
    this.moment.reset();
    this.crossFades.reset();
    this.troupe?.performer.reset();
    this.troupe?.headliners.forEach((headliner) => headliner.reset());
  }

  update(frame: Frame): void {
    const { troupe, studio, moment } = this;
    if (!troupe) return;
    moment.advance(frame);
    studio.uniforms.uClock.value = moment.seconds;
    studio.uniforms.uPerformer.value.copy(frame.playerPosition).y += this.content.config.movement.height * 0.55;
    troupe.performer.draw(frame, moment);
    for (const headliner of troupe.headliners) headliner.draw(frame, moment, this.acting);
    troupe.rewards.draw(frame, moment);
    troupe.launchers.draw(frame, moment);
    troupe.crowd.draw(frame, moment);
    studio.flush();
  }
}
