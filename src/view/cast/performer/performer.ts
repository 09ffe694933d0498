import { Color } from 'three';
import { clamp } from '../../../core/maths';
import { PALETTE } from '../../../core/palette';
import type { Frame } from '../../layer';
import { Figure } from '../drawing/figure';
import { FloorSpot } from '../drawing/floor-spots';
import type { Studio } from '../drawing/studio';
import type { Moment } from '../moment';
import type { Costume } from './costume';
import { PerformerActing } from './performer-acting';

const HURT_SECONDS = 0.22;
const BLINKS_PER_SECOND = 5;
const HURT = new Color(PALETTE.dangerRed);
const BLINK = new Color(1, 1, 1);

export class Performer {
  private readonly acting = new PerformerActing();
  private readonly figure = new Figure();
  private readonly spot = new FloorSpot();
  private worn: Costume | undefined;

  constructor(
    private readonly costumes: readonly Costume[],
    private readonly studio: Studio,
  ) {
    this.spot.isAtOwnHeight = true;
    this.figure.seed = 0.31;
  }

  reset(): void {
    this.worn = undefined;
  }

  draw(frame: Frame, moment: Moment): void {
    if (frame.mode === 'title') return this.reset();
    const { content, state, terrain } = frame.world;
    const { acting, figure, spot } = this;
    const costume = this.costumes[content.performers.indexOf(state.setup.performer)];
    if (costume !== this.worn) acting.reset();
    this.worn = costume;

    const { pose, clips, row } = costume;
    acting.act(pose, clips, frame, moment);
    pose.write(row, 0);
    for (let cell = 0; cell < row.length; cell++) row[cell] *= (cell >> 2) % 3 === 1 ? acting.height : acting.width;
    costume.poses.needsUpdate = true;

    figure.x = spot.x = frame.playerPosition.x;
    figure.y = frame.playerPosition.y;
    figure.z = spot.z = frame.playerPosition.z;
    figure.scale = content.config.movement.height / costume.model.height;
    figure.facingX = Math.sin(acting.heading);
    figure.facingZ = Math.cos(acting.heading);
    this.showHurt(frame, moment);
    const batches = frame.mode === 'play' && !moment.isOver ? costume.inPlay : costume.closeUp;
    for (let i = 0; i < batches.length; i++) batches[i].add(figure);

    spot.y = Math.min(figure.y, terrain.heightAt(figure.x, figure.z));
    spot.landingRing = clamp((figure.y - spot.y) * 2 - 0.3, 0, 0.9);
    spot.radius = 0.62;
    spot.shadow = 1.25;
    this.studio.floorSpots.add(spot);
  }

  /** Blinking pales the body instead of hiding it: the Performer must never be lost from sight. */
  private showHurt({ world: { state }, settings }: Frame, moment: Moment): void {
    const { figure } = this;
    const sinceHurt = moment.secondsSince(state.player.lastHurtTick);
    const isStung = sinceHurt < HURT_SECONDS;
    const isBlinking = state.player.invulnerableTicks > 0 && !moment.isOver;
    const blink = isBlinking ? 0.45 * Math.round((sinceHurt * BLINKS_PER_SECOND) % 1) : 0;
    figure.washColour = isStung ? HURT : BLINK;
    figure.wash = settings.flashes * (isStung ? 0.85 * (1 - (sinceHurt / HURT_SECONDS) ** 3) : blink);
    figure.squint = isStung || this.acting.stance === 'death' ? 1 : 0;
  }
}
