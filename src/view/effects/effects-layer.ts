import { Group } from 'three';
import type { Content } from '../../content/catalog';
import type { Frame, ViewLayer } from '../layer';
import { QUALITY_PRESETS } from '../render/quality';
import type { Shading } from '../shading/shading';
import { EffectBatches } from './effect-batches';
import { EffectThrottle } from './effect-throttle';
import { Missiles } from './missiles';
import { Ailments } from './presenters/ailments';
import { Attacks } from './presenters/attacks';
import { Companions } from './presenters/companions';
import { CrowdMoments } from './presenters/crowd-moments';
import { DamageNumbers } from './presenters/damage-numbers';
import { EnemyBadges } from './presenters/enemy-badges';
import { Entrances } from './presenters/entrances';
import { Lines } from './presenters/lines';
import { Moments } from './presenters/moments';
import { Orbiters } from './presenters/orbiters';
import { Ovation } from './presenters/ovation';
import { Patches } from './presenters/patches';
import { PerPlayer } from './presenters/per-player';
import { Pickups } from './presenters/pickups';
import type { Presenter } from './presenters/presenter';
import { Procs } from './presenters/procs';
import { Shots } from './presenters/shots';
import { Sideshows } from './presenters/sideshows';
import { Specialists } from './presenters/specialists';
import { Swings } from './presenters/swings';
import { Tricks } from './presenters/tricks';
import { Troupe } from './presenters/troupe';
import { WeaponHits } from './presenters/weapon-hits';
import { WeaponLooks } from './weapon-looks';

/** Everything in the picture that is neither scenery nor a body. */
export class EffectsLayer implements ViewLayer {
  readonly root = new Group();
  readonly effects: EffectBatches;
  private readonly missiles: Missiles;
  private readonly throttle: EffectThrottle;
  private readonly presenters: readonly Presenter[];

  constructor(content: Content, shading: Shading) {
    const { feel } = content.config;
    const effects = new EffectBatches(content, shading, this.root);
    const missiles = new Missiles(effects);
    const weaponLooks = new WeaponLooks(content);
    this.effects = effects;
    this.missiles = missiles;
    this.throttle = new EffectThrottle(feel.restraint);
    // Where they share a pool, the earlier are served first.
    this.presenters = [
      new Attacks(effects, missiles),
      new Specialists(feel.foes, effects),
      new Troupe(content, effects),
      new CrowdMoments(feel, effects),
      new PerPlayer(() => new Moments(feel, effects)),
      new Sideshows(feel.moments, effects),
      new PerPlayer(() => new Tricks(feel, effects)),
      new Ovation(feel.moments, effects),
      new PerPlayer(() => new Orbiters(effects, weaponLooks, missiles)),
      new Swings(effects, weaponLooks, missiles),
      new PerPlayer(() => new Companions(effects, weaponLooks, missiles)),
      new Shots(content, effects.context, weaponLooks, missiles),
      new Lines(effects, weaponLooks),
      new Patches(effects, weaponLooks),
      new WeaponHits(feel.moments, effects, weaponLooks),
      new Ailments(feel.moments, effects),
      new PerPlayer(() => new Procs(feel.moments, effects)),
      new Entrances(effects),
      new Pickups(content, effects),
      new EnemyBadges(feel, effects),
      new DamageNumbers(feel.numbers, effects),
    ];
  }

  *build(models: ReadonlySet<string>): Generator<void> {
    yield* this.effects.atlas.paint();
    yield* this.effects.missileMeshes.build(models);
  }

  keepOnly(models: ReadonlySet<string>): void {
    this.effects.missileMeshes.keepOnly(models);
  }

  reset(): void {
    this.effects.context.reset();
    this.missiles.reset();
    this.throttle.reset();
    for (const presenter of this.presenters) presenter.reset?.();
    for (const batch of this.effects.batches) {
      batch.clear();
      batch.upload();
    }
  }

  update(frame: Frame): void {
    const { batches, context, missileMeshes } = this.effects;
    this.readConditions(frame);
    for (let i = 0; i < batches.length; i++) batches[i].sweep(context.now);
    missileMeshes.beginFrame();
    if (frame.mode === 'play') this.present(frame);
    for (let i = 0; i < batches.length; i++) batches[i].upload();
  }

  private readConditions(frame: Frame): void {
    const { world, settings, quality, camera, playerPosition, playDeltaSeconds, realDeltaSeconds } = frame;
    const { context } = this.effects;
    const { throttle } = this;
    // A ceremony plays on while the run waits for a card, and after it has ended.
    context.deltaSeconds = world.state.phase === 'playing' ? playDeltaSeconds : realDeltaSeconds;
    context.clock.value += context.deltaSeconds;
    throttle.follow(world, context.deltaSeconds);
    context.screen.follow(frame);
    for (const budget of context.allBudgets) budget.advance(context.deltaSeconds);
    context.arena = world.terrain.arena;
    context.headingToEye = Math.atan2(camera.position.x - playerPosition.x, camera.position.z - playerPosition.z);
    context.localSeat = world.player.index;
    context.flashes = settings.flashes;
    // Sparks show hits, so a low preset cuts them half as much as it cuts the dust.
    context.density = (1 + QUALITY_PRESETS[quality].airShare) / 2;
    context.ownOpacity = settings.ownEffectsOpacity * throttle.opacity;
    context.hitShare = throttle.hitShare;
    context.shotShare = throttle.shotShare;
    context.popShare = throttle.popShare;
  }

  private present(frame: Frame): void {
    const { events } = frame.world;
    for (let i = 0; i < this.presenters.length; i++) {
      const presenter = this.presenters[i];
      if (presenter.onEvent) for (const event of events) presenter.onEvent(event, frame);
      presenter.show?.(frame);
    }
  }
}
