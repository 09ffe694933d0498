import { secondsOf } from '../../src/core/time';
import { hashWorld } from '../../src/sim/snapshot';
import type { Tally } from '../../src/sim/state';
import type { World } from '../../src/sim/world';

export interface RunReport extends Pick<Tally, 'kills' | 'peakEnemies' | 'damageByWeapon' | 'timeline'> {
  outcome: 'victory' | 'defeat' | 'running';
  ticks: number;
  seconds: number;
  /** Counted from 1. */
  act: number;
  level: number;
  hash: string;
}

export function reportRun(world: World): RunReport {
  const { phase, tick, act, progress, tally } = world.state;
  return {
    outcome: phase === 'victory' || phase === 'defeat' ? phase : 'running',
    ticks: tick,
    seconds: secondsOf(tick),
    act: act.index + 1,
    level: progress.level,
    kills: tally.kills,
    peakEnemies: tally.peakEnemies,
    hash: hashWorld(world),
    damageByWeapon: tally.damageByWeapon,
    timeline: tally.timeline,
  };
}

export function clock(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, '0')}`;
}

export function describeProgress({ state, members }: World): string {
  const { tick, act, progress, player } = state;
  const metrics = `level ${progress.level}, ${Math.ceil(player.health)} health, ${members.Enemy.length} enemies`;
  return `${clock(secondsOf(tick)).padStart(6)}  Act ${act.index + 1}, ${metrics}`;
}

export function describeRun(report: RunReport): string {
  const milestones = report.timeline.filter(({ event }) => event !== 'level-up');
  return [
    ...milestones.map(({ seconds, act, event }) => `${clock(seconds).padStart(6)}  Act ${act}  ${event}`),
    '',
    ...Object.entries(report.damageByWeapon).map(
      ([id, damage]) => `${String(Math.round(damage)).padStart(10)}  damage by ${id}`,
    ),
    '',
    `${report.outcome} at ${clock(report.seconds)} in Act ${report.act}: level ${report.level}, ${report.kills} kills, ` +
      `at most ${report.peakEnemies} enemies alive. Hash ${report.hash}.`,
  ].join('\n');
}
