import { MAX_AFFIXES } from '../../../content/schemas/affix';
import type { FeelTuning } from '../../../content/schemas/config/feel';
import { clamp, radians } from '../../../core/maths';
import { affixAt, definitionOf, ENTITY_CAPACITY, Gait, isElite, isOver, NO_AFFIX, NO_ENTITY } from '../../../sim/read';
import { colourOf } from '../../colours';
import type { Frame } from '../../layer';
import { SPRITE_CELLS } from '../atlas/atlas';
import { Badge, BAR } from '../batches/overlay';
import type { EffectBatches } from '../effect-batches';
import { type Presenter, readPlace, stiltHeightOf } from './presenter';

/** In window heights. */
const BAR_SIZE = { height: 0.014, narrowest: 0.045, widest: 0.09 };
const EMBLEM_SIZE = 0.034;
const RETICLE_SIZE = { smallest: 0.07, largest: 0.36 };
/** A mark larger than this is fainter in step, so that it frames a giant and does not outshine it. */
const SOLID_RETICLE_SIZE = 0.11;
/** Above the head, in u. */
const BAR_CLEARANCE = 0.55;
/** In u. A late crowd holds dozens of hurt specialists, whose bars would litter it. */
const FARTHEST_BAR = { wanted: 55, other: 22 };
/** The pale part of a bar, which shows what was just lost, drains this share of the bar in a second. */
const DRAIN_PER_SECOND = 0.7;
const LOCK_SECONDS = 0.18;

/** Health bars over elites and hurt specialists, emblems of affixes and loot, and the mark on the enemy that looking has singled out. */
export class EnemyBadges implements Presenter {
  private readonly badge = new Badge();
  private readonly serials = new Int32Array(ENTITY_CAPACITY);
  private readonly lateShares = new Float32Array(ENTITY_CAPACITY);
  private markedSerial = 0;
  private markedSeconds = 0;

  constructor(
    private readonly feel: FeelTuning,
    private readonly effects: EffectBatches,
  ) {}

  reset(): void {
    this.serials.fill(0);
    this.markedSerial = 0;
  }

  show(frame: Frame): void {
    const { members, components, state, player } = frame.world;
    const { health, maxHealth, gait } = components.Enemy;
    if (isOver(frame.world)) return;
    this.showAim(frame, player.markedEntity);
    for (let i = 0; i < members.Brain.length; i++) {
      const enemy = members.Brain[i];
      // The Headliner's bar belongs to the interface.
      if (enemy === state.act.headlinerEntity || gait[enemy] === Gait.emerging) continue;
      const hasLoot = components.Brain.loot[enemy] > 0;
      if (health[enemy] < maxHealth[enemy] || hasLoot || isElite(frame.world, enemy)) this.showBar(frame, enemy);
    }
  }

  private showBar(frame: Frame, enemy: number): void {
    const { badge, lateShares } = this;
    const { Body, Enemy } = frame.world.components;
    const { id, height, radius } = definitionOf(frame.world, enemy);
    const { context, overlay } = this.effects;
    if (this.serials[enemy] !== Body.serial[enemy]) lateShares[enemy] = 1;
    this.serials[enemy] = Body.serial[enemy];
    badge.fullShare = Enemy.health[enemy] / Enemy.maxHealth[enemy];
    lateShares[enemy] = Math.max(badge.fullShare, lateShares[enemy] - DRAIN_PER_SECOND * context.deltaSeconds);
    badge.lateShare = lateShares[enemy];
    readPlace(frame, enemy, badge.anchor).y += stiltHeightOf(frame.world, id) + height + BAR_CLEARANCE;
    const isWanted = isElite(frame.world, enemy) || frame.world.components.Brain.loot[enemy] > 0;
    if (badge.anchor.distanceTo(frame.playerPosition) > (isWanted ? FARTHEST_BAR.wanted : FARTHEST_BAR.other)) return;
    badge.cell = BAR;
    badge.width = clamp(3 * radius * this.windowHeightsPerUnit(frame), BAR_SIZE.narrowest, BAR_SIZE.widest);
    badge.height = BAR_SIZE.height;
    badge.colour = colourOf(isElite(frame.world, enemy) ? this.feel.foes.eliteColour : this.feel.healthBarColour);
    badge.opacity = 1;
    overlay.show(badge, 'decoration');
    this.showEmblems(frame, enemy);
  }

  /** In a row over its bar. */
  private showEmblems({ world }: Frame, enemy: number): void {
    const { ticket } = this.feel.pickups;
    let affixCount = 0;
    while (affixCount < MAX_AFFIXES && affixAt(world, enemy, affixCount) !== NO_AFFIX) affixCount++;
    const count = affixCount + Number(world.components.Brain.loot[enemy] > 0);
    const { badge } = this;
    badge.width = badge.height = EMBLEM_SIZE;
    badge.offsetY = 0.75 * EMBLEM_SIZE;
    for (let place = 0; place < count; place++) {
      const affix = place < affixCount ? world.content.affixes.list[affixAt(world, enemy, place)] : undefined;
      badge.cell = SPRITE_CELLS[affix ? 'star' : ticket.sprite];
      badge.colour = colourOf((affix ?? ticket).colour);
      badge.offsetX = (place - (count - 1) / 2) * EMBLEM_SIZE;
      this.effects.overlay.show(badge, 'essential');
    }
    badge.offsetX = badge.offsetY = 0;
  }

  private showAim(frame: Frame, enemy: number): void {
    const { badge } = this;
    const { Body } = frame.world.components;
    const { context, overlay } = this.effects;
    const serial = enemy === NO_ENTITY ? 0 : Body.serial[enemy];
    if (serial !== this.markedSerial) this.markedSeconds = context.now;
    this.markedSerial = serial;
    if (serial === 0) return;
    const { id, height, radius } = definitionOf(frame.world, enemy);
    const loose = Math.max(0, 1 - (context.now - this.markedSeconds) / LOCK_SECONDS);
    readPlace(frame, enemy, badge.anchor).y += stiltHeightOf(frame.world, id) + height / 2;
    const size = clamp(
      Math.max(4 * radius, 1.3 * height) * this.windowHeightsPerUnit(frame),
      RETICLE_SIZE.smallest,
      RETICLE_SIZE.largest,
    );
    badge.cell = SPRITE_CELLS.reticle;
    badge.width = badge.height = size * (1 + 0.8 * loose * loose + 0.04 * Math.sin(7 * context.now));
    badge.colour = colourOf(this.feel.aimColour);
    badge.opacity = (1 - 0.8 * loose) * Math.min(1, SOLID_RETICLE_SIZE / size);
    overlay.show(badge, 'essential');
  }

  /** At the badge's anchor. */
  private windowHeightsPerUnit({ camera }: Frame): number {
    return 0.5 / (Math.tan(radians(camera.fov) / 2) * camera.position.distanceTo(this.badge.anchor));
  }
}
