import { Group } from 'three';
import type { Content } from '../../content/catalog';
import type { Frame, ViewLayer } from '../layer';
import { QUALITY_PRESETS } from '../render/quality';
import type { Shading } from '../shading/shading';
import { Ovation } from './presenters/ovation';
import { Procs } from './presenters/procs';
import { Tricks } from './presenters/tricks';
import { Restraint } from './restraint';
import { Kit } from './kit';
import { Missiles } from './missiles';
import { Ailments } from './presenters/ailments';
import { Armoury } from './presenters/armoury';
import { Attacks } from './presenters/attacks';
import { Blows } from './presenters/blows';
import { Companions } from './presenters/companions';
import { DamageNumbers } from './presenters/damage-numbers';
import { EnemyBadges } from './presenters/enemy-badges';
import { Entrances } from './presenters/entrances';
import { Foes } from './presenters/foes';
import { Moments } from './presenters/moments';
import { Orbiters } from './presenters/orbiters';
import { Patches } from './presenters/patches';
import { Pickups } from './presenters/pickups';
import type { Presenter } from './presenters/presenter';
import { Shots } from './presenters/shots';
import { Sideshows } from './presenters/sideshows';
import { Swings } from './presenters/swings';

/** Everything in the picture that is neither scenery nor a body. */
export class EffectsLayer implements ViewLayer {
  readonly root = new Group();
  readonly kit: Kit;
  private readonly missiles: Missiles;
  private readonly restraint: Restraint;
  private readonly presenters: readonly Presenter[];

  constructor(content: Content, shading: Shading) {
    const { feel } = content.config;
    const kit = new Kit(content, shading, this.root);
    const missiles = new Missiles(kit);
    const armoury = new Armoury(content);
    this.kit = kit;
    this.missiles = missiles;
    this.restraint = new Restraint(feel.restraint);
    // Where they share a pool, the earlier are served first.
    this.presenters = [
      new Attacks(kit, missiles),
      new Foes(feel.foes, kit),
      new Moments(feel, kit),
      new Sideshows(feel.moments, kit),
      new Tricks(feel, kit),
      new Ovation(feel.moments, kit),
      new Orbiters(kit, armoury, missiles),
      new Swings(kit, armoury, missiles),
      new Companions(kit, armoury, missiles),
      new Shots(content, kit.conditions, armoury, missiles),
      new Patches(kit, armoury),
      new Blows(feel.moments, kit, armoury),
      new Ailments(feel.moments, kit),
      new Procs(feel.moments, kit),
      new Entrances(kit),
      new Pickups(content, kit),
      new EnemyBadges(feel, kit),
      new DamageNumbers(feel.numbers, kit),
    ];
  }

  *build(): Generator<void> {
    yield* this.kit.atlas.paint();
    yield* this.kit.buildModels();
  }

  reset(): void {
    this.kit.conditions.reset();
    this.missiles.reset();
    this.restraint.reset();
    for (const presenter of this.presenters) presenter.reset?.();
    for (const batch of this.kit.batches) {
      batch.clear();
      batch.upload();
    }
  }

  update(frame: Frame): void {
    const { batches, conditions, solids } = this.kit;
    this.readConditions(frame);
    for (let i = 0; i < batches.length; i++) batches[i].sweep(conditions.now);
    solids.beginFrame();
    if (frame.mode === 'play') this.present(frame);
    for (let i = 0; i < batches.length; i++) batches[i].upload();
  }

  private readConditions({
    world,
    settings,
    quality,
    camera,
    playerPosition,
    playDeltaSeconds,
    realDeltaSeconds,
  }: Frame): void {
    const { conditions } = this.kit;
    const { restraint } = this;
    // A ceremony plays on while the run waits for a card, and after it has ended.
    conditions.deltaSeconds = world.state.phase === 'playing' ? playDeltaSeconds : realDeltaSeconds;
    conditions.clock.value += conditions.deltaSeconds;
    restraint.follow(world, conditions.deltaSeconds);
    conditions.arena = world.terrain.arena;
    conditions.headingToEye = Math.atan2(camera.position.x - playerPosition.x, camera.position.z - playerPosition.z);
    conditions.flashes = settings.flashes;
    // Sparks tell of hits, so a low preset gives up half as many of them as of the dust in the air.
    conditions.density = (1 + QUALITY_PRESETS[quality].airShare) / 2;
    conditions.ownOpacity = settings.ownEffectsOpacity * restraint.opacity;
    conditions.hitShare = restraint.hitShare;
    conditions.shotShare = restraint.shotShare;
    conditions.popShare = restraint.popShare;
  }

  private present(frame: Frame): void {
    const { events } = frame.world;
    for (let i = 0; i < this.presenters.length; i++) {
      const presenter = this.presenters[i];
      if (presenter.hear)
        for (let event = 0; event < events.count; event++) presenter.hear(events.records[event], frame);
      presenter.show?.(frame);
    }
  }
}
