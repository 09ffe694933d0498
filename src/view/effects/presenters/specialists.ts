import { MAX_AFFIXES } from '../../../content/schemas/affix';
import type { FeelTuning } from '../../../content/schemas/config/feel';
import {
  affixAt,
  AttackPhase,
  attackPhaseOf,
  definitionOf,
  type EventOf,
  Gait,
  type GameEvent,
  isElite,
  isOver,
  isPunishable,
  NO_AFFIX,
  shieldRadiusOf,
} from '../../../sim/read';
import { colourOf } from '../../colours';
import type { Frame } from '../../layer';
import { unitDecal } from '../batches/decals';
import type { EffectBatches } from '../effect-batches';
import { Emitter } from '../emitter';
import { type Presenter, readPlace, stiltHeightOf } from './presenter';

type Looks = FeelTuning['foes'];

const MOMENTS = {
  'enemy-split': 'split',
  'tickets-stolen': 'theft',
  'thief-escaped': 'escape',
  'elite-arrived': 'eliteEntrance',
  'elite-defeated': 'eliteDefeat',
} as const;

const RING = unitDecal('aura', 0.8);
/** In the enemy's own radii. */
const RING_RADII = { first: 1.6, step: 0.35 };
const STARS_PER_SECOND = 9;
const GLINTS_PER_SECOND = 8;
/** In u. */
const FARTHEST_SEEN = 55;

/** Effects on enemies with a brain: shields, affixes, the stars of a punishable pause, and their events. */
export class Specialists implements Presenter {
  private readonly emitter = new Emitter();

  constructor(
    private readonly looks: Looks,
    private readonly effects: EffectBatches,
  ) {}

  onEvent(event: GameEvent, { world }: Frame): void {
    if (!isSpecialistEvent(event)) return;
    const { radius, brain } = world.content.bestiary.get(event.enemy);
    const emitter = this.emitter.at(event, 'essential');
    emitter.scale = Math.max(1, radius);
    const flourish =
      event.type === 'phase-opened'
        ? brain?.phases[event.phaseIndex].opening?.flourish
        : this.looks[MOMENTS[event.type]];
    this.effects.flourishes.play(flourish, emitter);
  }

  show(frame: Frame): void {
    if (isOver(frame.world)) return;
    const { world } = frame;
    for (let i = 0; i < world.members.Brain.length; i++) {
      const enemy = world.members.Brain[i];
      const emitter = this.emitter.at(readPlace(frame, enemy, this.emitter.position), 'essential');
      if (world.components.Enemy.gait[enemy] === Gait.emerging) continue;
      if (emitter.position.distanceTo(frame.playerPosition) > FARTHEST_SEEN) continue;
      this.showShield(frame, enemy);
      if (isElite(world, enemy)) this.showAffixes(frame, enemy);
      if (isPunishable(world, enemy)) this.showStars(frame, enemy);
    }
  }

  private showShield({ world }: Frame, enemy: number): void {
    const radius = world.components.Body.radius[enemy];
    const isPosing = attackPhaseOf(world, enemy) === AttackPhase.opening;
    const reach = isPosing ? radius * RING_RADII.first : shieldRadiusOf(world, enemy);
    if (reach === 0) return;
    this.showRing(reach, this.looks.shieldColour);
    this.repeat(this.looks.shieldGlints, GLINTS_PER_SECOND, radius, enemy);
  }

  private showAffixes({ world }: Frame, elite: number): void {
    const radius = world.components.Body.radius[elite];
    if (affixAt(world, elite, 0) === NO_AFFIX) this.showRing(radius * RING_RADII.first, this.looks.eliteColour);
    for (let slot = 0; slot < MAX_AFFIXES && affixAt(world, elite, slot) !== NO_AFFIX; slot++) {
      const { colour, flourish } = world.content.affixes.list[affixAt(world, elite, slot)];
      this.showRing(radius * (RING_RADII.first + slot * RING_RADII.step), colour);
      this.repeat(flourish, GLINTS_PER_SECOND, radius, elite + slot);
    }
  }

  private showStars({ world }: Frame, enemy: number): void {
    const { id, radius, height } = definitionOf(world, enemy);
    this.emitter.position.y += stiltHeightOf(world, id) + height;
    this.repeat(this.looks.punishable, STARS_PER_SECOND * Math.max(1, radius), radius, enemy);
  }

  private showRing(radius: number, colour: string): void {
    this.emitter.scale = radius;
    this.emitter.colour = colourOf(colour);
    this.effects.decals.show(RING, this.emitter);
  }

  private repeat(flourish: string, perSecond: number, scale: number, seed: number): void {
    this.emitter.scale = scale;
    if (this.effects.context.pulses(perSecond, seed) > 0) this.effects.flourishes.play(flourish, this.emitter);
  }
}

function isSpecialistEvent(event: GameEvent): event is EventOf<keyof typeof MOMENTS | 'phase-opened'> {
  return event.type in MOMENTS || event.type === 'phase-opened';
}
