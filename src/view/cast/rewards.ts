import { Color } from 'three';
import type { Content } from '../../content/catalog';
import type { Reward } from '../../content/schemas/reward';
import { clamp } from '../../core/maths';
import { PALETTE } from '../../core/palette';
import { ticksOf } from '../../core/time';
import { POOL_CAPS } from '../../sim/ecs/entities';
import type { Frame } from '../layer';
import { ClipIndex } from './models/pose-table';
import type { CrossFades } from './cross-fades';
import { Beacons, type Beam } from './drawing/beacons';
import { Figure } from './drawing/figure';
import { FloorSpot } from './drawing/floor-spots';
import type { Studio } from './drawing/studio';
import type { Moment } from './moment';
import { wheelTurnsAfter } from './wheel';
import { buildProp, NEAR_RADII, type Prop, SIGHT_RADII } from './prop';

const BEACON_FADE_SECONDS = 0.5;
const SPENT_WASH = 0.55;
const HIGHLIGHT = new Color(PALETTE.cream);
const DUST = new Color(PALETTE.haze);

interface RewardKind extends Prop {
  reward: Reward;
  beam: Beam | undefined;
}

export function* buildRewardKinds(content: Content, studio: Studio): Generator<void, RewardKind[]> {
  const kinds: RewardKind[] = [];
  for (const reward of content.rewards.list) {
    const prop = yield* buildProp(content, reward.model, studio, POOL_CAPS.Interactable);
    const { model } = prop;
    const beam = model.beacon && {
      ...model.beacon,
      colour: new Color(model.beacon.colour),
      radius: reward.radius * 0.8,
    };
    kinds.push({ ...prop, reward, beam });
  }
  return kinds;
}

/** Chests, deposits, snacks, the stall, Sideshows and the Stage Door. */
export class Rewards {
  private readonly beacons: Beacons;
  private readonly figure = new Figure();
  private readonly spot = new FloorSpot();

  constructor(
    private readonly kinds: readonly RewardKind[],
    private readonly studio: Studio,
    private readonly crossFades: CrossFades,
  ) {
    this.beacons = studio.enrol(new Beacons(studio.shading));
    this.figure.fadesInTheWay = true;
  }

  draw(frame: Frame, moment: Moment): void {
    const { members, components } = frame.world;
    const { Body, Interactable } = components;
    const { figure } = this;
    for (let i = 0; i < members.Interactable.length; i++) {
      const entity = members.Interactable[i];
      const kind = this.kinds[Interactable.reward[entity]];
      const spentTick = Interactable.spentTick[entity];
      const spentSeconds = spentTick < 0 ? -1 : moment.secondsSince(spentTick);
      figure.x = Body.x[entity];
      figure.y = Body.y[entity];
      figure.z = Body.z[entity];
      figure.scale = kind.reward.radius / kind.model.radius;
      const light = Math.min(1, 1 - spentSeconds / BEACON_FADE_SECONDS);
      if (kind.beam && light > 0 && frame.mode === 'play') this.beacons.add(figure, kind.beam, light);
      const radiiAway = frame.camera.position.distanceTo(figure) / kind.reward.radius;
      if (radiiAway > SIGHT_RADII || !moment.sees(figure, kind.near.reach * figure.scale)) continue;
      this.dress(kind, entity, frame, moment);
      (radiiAway < NEAR_RADII ? kind.near : kind.light).add(figure);
    }
  }

  private dress({ reward, model, table }: RewardKind, entity: number, frame: Frame, moment: Moment): void {
    const { components, state } = frame.world;
    const { Body, Interactable } = components;
    const { figure, spot } = this;
    const isSpent = Interactable.spentTick[entity] >= 0;
    const isTarget = !isSpent && state.interaction.target === entity;
    const isHeld = isTarget && state.interaction.isHolding;
    const paid =
      Interactable.instalmentsPaid[entity] / (reward.payout.type === 'tickets' ? reward.payout.instalments : 1);
    const held = isHeld ? state.interaction.heldTicks / ticksOf(reward.holdSeconds) : 0;

    let clip = isHeld ? ClipIndex.work : ClipIndex.idle;
    let seconds = moment.seconds + Body.serial[entity] * 0.37;
    const age = moment.secondsSince(Body.bornTick[entity]);
    if (isSpent) {
      seconds = moment.secondsSince(Interactable.spentTick[entity]);
      clip = seconds < table.clips[ClipIndex.open].seconds ? ClipIndex.open : ClipIndex.spent;
    } else if (
      age < table.clips[ClipIndex.entrance].seconds &&
      age < moment.secondsSince(state.tick - state.act.ticks + 1)
    ) {
      // Only what arrives during the Act makes an entrance.
      clip = ClipIndex.entrance;
      seconds = age;
    }
    figure.row = table.rowAfter(clip, seconds);
    const isRunning = isSpent && state.act.places.trials.some((running) => running.entity === entity);
    if (isSpent && reward.payout.type === 'sideshow' && (isRunning || reward.payout.trial.type === 'spin')) {
      clip = ClipIndex.showOff;
      const turns = wheelTurnsAfter(frame.world, entity, reward.payout, seconds);
      figure.row = turns === undefined ? table.rowAfter(clip, seconds) : table.rowAt(clip, turns);
    }
    this.crossFades.apply(figure, entity, Body.serial[entity], clip);

    figure.facingX = Body.facingX[entity];
    figure.facingZ = Body.facingZ[entity];
    figure.wear = isSpent ? 1 : Math.min(0.99, Math.max(paid, held));
    figure.look = Math.floor(figure.wear * (model.looks - 1));
    figure.washColour = isTarget ? HIGHLIGHT : DUST;
    const dustiness = isSpent && !isRunning ? clamp(seconds - table.clips[ClipIndex.open].seconds, 0, 1) : 0;
    figure.wash = isTarget ? 0.08 + 0.06 * Math.sin(frame.realSeconds * 5) : SPENT_WASH * dustiness;

    spot.x = figure.x;
    spot.y = figure.y;
    spot.z = figure.z;
    spot.radius = reward.radius * 1.25 + (isSpent ? 0 : isTarget ? 0.6 : 0.3);
    spot.goldRing = isSpent ? 0 : isTarget ? 1 : 0.5;
    this.studio.floorSpots.add(spot);
  }
}
