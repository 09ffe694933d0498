import { Vector3 } from 'three';
import type { Content } from '../../../content/catalog';
import type { Decal, Stroke } from '../../../content/schemas/flourish';
import type { Point3 } from '../../../core/vectors';
import { type GameEvent, isFreeing, isOver } from '../../../sim/read';
import { colourOf } from '../../colours';
import type { Frame } from '../../layer';
import { listPlayerFrames } from '../../player-frames';
import { unitDecal } from '../batches/decals';
import type { EffectBatches } from '../effect-batches';
import { Emitter } from '../emitter';
import type { Presenter } from './presenter';

const RING = unitDecal('aura', 1);
const POOL = unitDecal('pool', 0.3);
const BEAM: Stroke = { style: 'beam', width: 0.3, endWidth: 1.1, seconds: 1, opacity: 0.55, isFlash: false };
const ROPE: Stroke = { style: 'streak', width: 0.16, endWidth: 0.16, seconds: 1, opacity: 1, isFlash: false };

/** All in u. */
const BEAM_HEIGHT = 22;
const PARTNER_RING = 1;
const PING_RING = 1.8;
const HAND_HEIGHT = 1.3;

/** Partners' rings, the light on a fallen player, pings, and what happens only in a troupe. */
export class Troupe implements Presenter {
  private readonly emitter = new Emitter();
  private readonly end = new Vector3();

  constructor(
    private readonly content: Content,
    private readonly effects: EffectBatches,
  ) {}

  onEvent(event: GameEvent): void {
    const looks = this.content.config.feel.troupe;
    const play = (flourish: string): void => this.effects.flourishes.play(flourish, this.tint(event, event.owner));
    if (event.type === 'partner-trick') play(looks.trick);
    else if (event.type === 'player-freed') play(looks.freed);
    else if (event.type === 'player-joined' || event.type === 'player-left' || event.type === 'player-returned')
      play(looks.trapdoor);
  }

  show(frame: Frame): void {
    if (isOver(frame.world) || frame.world.players.length === 1) return;
    const frames = listPlayerFrames(frame);
    for (const each of frames) {
      const { index, troupe } = each.world.player;
      if (troupe.ping) this.shine(troupe.ping, index, PING_RING * (1 + 0.12 * Math.sin(8 * this.effects.context.now)));
      if (troupe.fall) this.showFall(each, troupe.fall.freedShare, frames);
      else if (each !== frame && !troupe.isAway) this.paint(RING, each.playerPosition, index, PARTNER_RING);
    }
  }

  /** The ring is where a partner must stand. It fills as they pull. */
  private showFall({ world, playerPosition }: Frame, freedShare: number, frames: readonly Frame[]): void {
    const { index } = world.player;
    const { freeingRadius } = this.content.config.troupe.fall;
    this.shine(playerPosition, index, freeingRadius);
    if (freedShare > 0) this.paint(POOL, playerPosition, index, freeingRadius * freedShare);
    this.end.copy(playerPosition).y += HAND_HEIGHT;
    for (const other of frames) {
      if (!isFreeing(world, other.world.player, world.player)) continue;
      this.tint(other.playerPosition, other.world.player.index).position.y += HAND_HEIGHT;
      this.effects.strokes.showOnTop(ROPE, this.emitter, this.end);
    }
  }

  private shine(place: Point3, seat: number, radius: number): void {
    this.paint(RING, place, seat, radius);
    this.tint(place, seat).position.y += BEAM_HEIGHT;
    this.effects.strokes.show(BEAM, this.emitter, this.end.copy(place));
  }

  private paint(decal: Decal, place: Point3, seat: number, radius: number): void {
    this.tint(place, seat).scale = radius;
    this.effects.decals.show(decal, this.emitter);
  }

  private tint(place: Point3, seat: number): Emitter {
    const emitter = this.emitter.at(place, 'essential');
    emitter.colour = colourOf(this.content.config.feel.troupe.colours[seat]);
    return emitter;
  }
}
