import { MAX_AFFIXES } from '../../../content/schemas/affix';
import type { FeelTuning } from '../../../content/schemas/config/feel';
import type { Decal } from '../../../content/schemas/flourish';
import { affixAt, isElite } from '../../../sim/brains/elites';
import { shieldRadiusOf } from '../../../sim/brains/traits';
import { attackPhaseOf, isPunishable } from '../../../sim/brains/vulnerability';
import { AttackPhase, Gait, NO_AFFIX } from '../../../sim/components';
import type { GameEvent, GameEventType } from '../../../sim/events';
import { isOver } from '../../../sim/state';
import type { Frame } from '../../layer';
import { Cue } from '../cue';
import type { Kit } from '../kit';
import { type Presenter, readPlace } from './presenter';

type Looks = FeelTuning['foes'];

const MOMENTS: Partial<Record<GameEventType, keyof Looks>> = {
  'enemy-split': 'split',
  'tickets-stolen': 'theft',
  'thief-escaped': 'escape',
  'elite-arrived': 'eliteEntrance',
  'elite-defeated': 'eliteDefeat',
};

const RING: Decal = { shape: 'aura', radius: 1, seconds: 1, opacity: 0.8, isFlash: false };
/** In the enemy's own radii. */
const RING_RADII = { first: 1.6, step: 0.35 };
const STARS_PER_SECOND = 9;
const GLINTS_PER_SECOND = 8;
/** In u. */
const FARTHEST_SEEN = 55;

/** What an enemy with a brain has about it: shields, affixes, the stars of a punishable pause, and its own moments. */
export class Foes implements Presenter {
  private readonly cue = new Cue();

  constructor(
    private readonly looks: Looks,
    private readonly kit: Kit,
  ) {}

  hear(event: GameEvent, { world }: Frame): void {
    const moment = MOMENTS[event.type];
    if (!moment && event.type !== 'phase-opened') return;
    const { radius, brain } = world.content.bestiary.get(event.id);
    const cue = this.cue.at(event, 'news');
    cue.scale = Math.max(1, radius);
    this.kit.flourishes.play(moment ? this.looks[moment] : brain?.phases[event.amount].opening?.flourish, cue);
  }

  show(frame: Frame): void {
    if (isOver(frame.world)) return;
    const { world } = frame;
    for (let i = 0; i < world.members.Brain.length; i++) {
      const enemy = world.members.Brain[i];
      const cue = this.cue.at(readPlace(frame, enemy, this.cue.position), 'news');
      if (world.components.Enemy.gait[enemy] === Gait.emerging) continue;
      if (cue.position.distanceTo(frame.playerPosition) > FARTHEST_SEEN) continue;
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
    const { radius, height } = world.content.bestiary.list[world.components.Enemy.kind[enemy]];
    this.cue.position.y += height;
    this.repeat(this.looks.punishable, STARS_PER_SECOND * Math.max(1, radius), radius, enemy);
  }

  private showRing(radius: number, colour: string): void {
    this.cue.scale = radius;
    this.cue.colour = this.kit.conditions.colourOf(colour);
    this.kit.decals.show(RING, this.cue);
  }

  private repeat(flourish: string, perSecond: number, scale: number, seed: number): void {
    this.cue.scale = scale;
    if (this.kit.conditions.beats(perSecond, seed) > 0) this.kit.flourishes.play(flourish, this.cue);
  }
}
