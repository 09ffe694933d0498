import type { Content } from '../../content/catalog';
import { mixHash } from '../../core/hash';
import { TAU } from '../../core/maths';
import { ticksOf } from '../../core/time';
import { createWorld } from '../../sim/create-world';
import { finishEmerging } from '../../sim/crowd/entrances';
import { moveCrowd } from '../../sim/crowd/move-crowd';
import { reindex } from '../../sim/rules/bodies';
import { currentAct } from '../../sim/rules/clock';
import { spawnEnemy } from '../../sim/rules/spawn';
import { steer, SteerRank } from '../../sim/rules/steering';
import { billAct } from '../../sim/run/act-change';
import { Scene } from './scene';
import { spiralPoint } from './spiral';
import { stagedSetup } from './staged-setup';

const ARRIVALS_PER_TICK = 8;
const WANDER_TICKS = ticksOf(4);
/** The share of wander periods spent standing still. */
const IDLE_SHARE = 0.3;

function unitHash(a: number, b: number): number {
  return (mixHash(mixHash(1, a), b) >>> 0) / 2 ** 32;
}

/** The scene behind the menus: a real world in which only the crowd moves. */
export class TitleBackdrop extends Scene {
  constructor(content: Content, performer: string) {
    const { flow, run } = content.config;
    super(createWorld(content, stagedSetup({ seed: flow.title.seed, performer })));
    billAct(this.world, Math.max(0, run.acts.indexOf(flow.title.act)));
  }

  showPerformer(id: string): void {
    this.world.state.setup.performer = this.player.performer = id;
  }

  tick(): void {
    const { world } = this;
    world.state.tick++;
    this.spawnSpectators();
    for (const enemy of world.members.Enemy) this.wander(enemy);
    moveCrowd(world);
    finishEmerging(world);
    reindex(world);
  }

  private spawnSpectators(): void {
    const { world } = this;
    const { spectators, innerRadius, outerRadius } = world.content.config.flow.title;
    const present = world.members.Enemy.length;
    if (present >= spectators) return;
    const { bestiary } = world.content;
    const { mix } = currentAct(world).schedule[0];
    const ordinary = mix.filter(({ enemy }) => !bestiary.get(enemy).brain);
    const totalWeight = ordinary.reduce((sum, { weight }) => sum + weight, 0);
    for (let index = present; index < Math.min(spectators, present + ARRIVALS_PER_TICK); index++) {
      let roll = unitHash(index, 0) * totalWeight;
      const { enemy } = ordinary.find(({ weight }) => (roll -= weight) <= 0) ?? mix[0];
      const { x, z } = spiralPoint(index, spectators, innerRadius, outerRadius);
      spawnEnemy(world, bestiary.indexOf(enemy), x, z);
    }
  }

  /** Walks in a random direction for a few seconds, or back toward the band if it has left it. */
  private wander(enemy: number): void {
    const { Body, Enemy } = this.world.components;
    const { innerRadius, outerRadius, strollShare } = this.world.content.config.flow.title;
    const serial = Body.serial[enemy];
    const period = Math.floor(this.world.state.tick / WANDER_TICKS + unitHash(serial, 0));
    const distance = Math.hypot(Body.x[enemy], Body.z[enemy]);
    const outward = Math.atan2(Body.x[enemy], Body.z[enemy]);
    const isAstray = distance < innerRadius || distance > outerRadius;
    const homeward = distance < innerRadius ? outward : outward + TAU / 2;
    const heading = isAstray ? homeward : unitHash(serial, period) * TAU;
    const isIdle = !isAstray && unitHash(period, serial) < IDLE_SHARE;
    const speed = isIdle ? 0 : Enemy.speed[enemy] * strollShare;
    steer(this.world, enemy, SteerRank.own, Math.sin(heading) * speed, Math.cos(heading) * speed, WANDER_TICKS);
  }
}
