import type { Content } from '../../src/content/catalog';
import { ticksOf } from '../../src/core/time';
import { type Cheat, createCommand, setAim, setMove } from '../../src/sim/command';
import { startRun, stepRun } from '../../src/sim/headless';
import type { World } from '../../src/sim/state/world';
import { type Probe, step } from '../../src/sim/step';

export const BENCH_SEED = 'bench';
/** A lob, a spread of piercing shots, chains and orbiters: one of each delivery. */
export const BENCH_WEAPONS = ['cannon', 'knife-fan', 'spotlight-bolt', 'fire-hoop'];
export const BENCH_PERFORMER = 'strongman';
/** Long enough for the farthest arrivals to reach the crush. */
export const GATHERING_TICKS = ticksOf(25);
const LAP_RADIUS = 11;
const UNKILLABLE_HEALTH = 1e12;

/** The last Act's real arena, a held crowd, four top-level weapons, and a Performer who runs laps through it all. */
export class CrowdScene {
  readonly world: World;
  protected readonly command = createCommand();
  private readonly commands = [this.command];

  constructor(content: Content, enemies: number, venue?: string) {
    const setup = {
      seed: BENCH_SEED,
      performer: BENCH_PERFORMER,
      tier: 1,
      pool: 'full',
      hasUsualBills: true,
      isInvulnerable: true,
    } as const;
    this.world = startRun(content, {
      ...setup,
      bills: venue ? content.config.run.acts.map(() => ({ venue })) : undefined,
    });
    for (let act = 1; act < content.config.run.acts.length; act++) this.cheat([{ name: 'next-act' }]);
    const topLevel = content.config.progression.maxWeaponLevel;
    this.cheat([...BENCH_WEAPONS.map((name) => ({ name, amount: topLevel })), { name: 'crowd', amount: enemies }]);
    this.play(GATHERING_TICKS);
  }

  /** What a host does between ticks. No level is ever reached, so the build stays the same throughout. */
  prepareTick(): void {
    const { x, z } = this.world.players[0].motor;
    const distance = Math.sqrt(x * x + z * z) + 0.01;
    const outward = (LAP_RADIUS - distance) * 0.3;
    setMove(this.command, (z + x * outward + 0.1) / distance, (z * outward - x) / distance);
    setAim(this.command, this.world.players[0].motor.heading);
    this.world.players[0].progress.xp = -1e9;
    this.world.events.length = 0;
  }

  tick(probe?: Probe): void {
    step(this.world, this.commands, probe);
  }

  play(ticks: number): void {
    for (let i = 0; i < ticks; i++) {
      this.prepareTick();
      this.tick();
    }
  }

  makeUnkillable(): void {
    const { health, maxHealth } = this.world.components.Enemy;
    for (const enemy of this.world.members.Enemy) health[enemy] = maxHealth[enemy] = UNKILLABLE_HEALTH;
  }

  protected cheat(cheats: Cheat[]): void {
    stepRun(this.world, [{ ...createCommand(), cheats }]);
  }
}
