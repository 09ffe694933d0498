import type { Content } from '../../src/content/catalog';
import { mean, percentile, rounded } from '../../src/core/statistics';
import { secondsOf, ticksOf } from '../../src/core/time';
import { CrowdScene } from './crowd-scene';

const ENEMIES = 5000;
const LEVEL = 60;
const COPIES = 3;
const SETTLING_TICKS = ticksOf(15);
const TRICK_TICKS = ticksOf(1.5);

export interface ProcMetrics {
  /** `mortal`: the build mows the crowd down as it arrives. `unkillable`: it stands in the full crush. */
  crowd: 'mortal' | 'unkillable';
  enemies: number;
  rules: number;
  firingsPerSecond: number;
  killsPerSecond: number;
  tickMsP50: number;
  tickMsMean: number;
  ordinaryMsP50: number;
  ordinaryMsMean: number;
}

/** The ordinary scene with every plain item, and every Talent slot filled with triggers. It is hurt, jumps and slides. */
class ProcScene extends CrowdScene {
  constructor(content: Content) {
    super(content, ENEMIES);
    const { talents, items, config } = content;
    const triggered = talents.list.filter(({ triggers }) => triggers.length > 0);
    const shared = triggered.filter(({ performer }) => performer === undefined);
    const picked = [...new Set([...shared, ...triggered])].slice(0, config.progression.talentSlots);
    this.world.players[0].progress.level = LEVEL;
    this.cheat([
      ...picked.map(({ id, maxLevel }) => ({ name: id, amount: maxLevel })),
      // A curse could stop the weapons, and with them the work that is measured.
      ...items.list.filter(({ isCursed }) => !isCursed).map(({ id }) => ({ name: id, amount: COPIES })),
    ]);
    this.world.state.cheats.isInvulnerable = false;
  }

  override prepareTick(): void {
    super.prepareTick();
    const { state } = this.world;
    const [player] = this.world.players;
    state.phase = 'playing';
    player.health = player.stats.maxHealth;
    this.command.jumpPressed = state.tick % TRICK_TICKS === 0;
    this.command.slideHeld = state.tick % TRICK_TICKS > TRICK_TICKS * 0.7;
  }

  get firings(): number {
    return Object.values(this.world.players[0].procs).reduce((sum, { timesFired }) => sum + timesFired, 0);
  }
}

export function measureProcs(content: Content, ticks: number): ProcMetrics[] {
  console.error(`Timing a proc-heavy build among ${ENEMIES} enemies...`);
  const [ordinary, heavy] = [new CrowdScene(content, ENEMIES), new ProcScene(content)];
  return (['mortal', 'unkillable'] as const).map((crowd) => {
    for (let tick = 0; tick < SETTLING_TICKS; tick++) {
      for (const scene of [ordinary, heavy]) {
        if (crowd === 'unkillable') scene.makeUnkillable();
        scene.play(1);
      }
    }
    return { crowd, ...timeBoth(ordinary, heavy, ticks) };
  });
}

/** A tick of each in turn, so that both meet the same state of the machine. */
function timeBoth(ordinary: CrowdScene, heavy: ProcScene, ticks: number): Omit<ProcMetrics, 'crowd'> {
  const { players, members } = heavy.world;
  const { stats, tally } = players[0];
  const [firingsBefore, killsBefore] = [heavy.firings, tally.kills];
  const ordinaryMs: number[] = [];
  const heavyMs: number[] = [];
  for (let tick = 0; tick < ticks; tick++) {
    ordinaryMs.push(timeTick(ordinary));
    heavyMs.push(timeTick(heavy));
  }
  return {
    enemies: members.Enemy.length,
    rules: stats.procs.list.length,
    firingsPerSecond: rounded((heavy.firings - firingsBefore) / secondsOf(ticks)),
    killsPerSecond: rounded((tally.kills - killsBefore) / secondsOf(ticks)),
    tickMsP50: rounded(percentile(heavyMs, 0.5)),
    tickMsMean: rounded(mean(heavyMs)),
    ordinaryMsP50: rounded(percentile(ordinaryMs, 0.5)),
    ordinaryMsMean: rounded(mean(ordinaryMs)),
  };
}

function timeTick(scene: CrowdScene): number {
  scene.prepareTick();
  const start = performance.now();
  scene.tick();
  return performance.now() - start;
}
