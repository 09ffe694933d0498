import type { PlayMeasures } from '../../src/bots/play-measures';
import { secondsOf, ticksOf } from '../../src/core/time';
import { isChallengeMet } from '../../src/save/career/challenges';
import { listBills } from '../../src/sim/rules/bill';
import { hashWorld } from '../../src/sim/snapshot';
import type { PlayedBill, RunState } from '../../src/sim/state/run';
import type { World } from '../../src/sim/state/world';
import { formatClock } from '../../src/ui/format';

/** Between two lines of `describeProgress`. */
export const PROGRESS_TICKS = ticksOf(120);

export interface RunReport extends Pick<RunState, 'peakEnemies' | 'timeline'> {
  outcome: 'victory' | 'defeat' | 'running';
  ticks: number;
  seconds: number;
  /** Counted from 1. */
  act: number;
  /** The highest of any player. */
  level: number;
  /** These three are sums over the players. */
  kills: number;
  boxOffice: number;
  damageByWeapon: Record<string, number>;
  hash: string;
  /** Of each Act that has begun. */
  bill: PlayedBill[];
  /** Only for a challenge. */
  challenge?: { id: string; isMet: boolean };
  players: { performer: string; level: number; kills: number }[];
  /** Of the first player. */
  play: PlayMeasures;
}

export function reportRun(world: World, play: PlayMeasures): RunReport {
  const { phase, tick, act, peakEnemies, timeline } = world.state;
  const { challenge } = world.state.setup;
  const players = world.players.map(({ performer, progress, tally }) => ({
    performer,
    level: progress.level,
    kills: tally.kills,
  }));
  const damage = new Map<string, number>();
  for (const [id, amount] of world.players.flatMap(({ tally }) => Object.entries(tally.damageByWeapon)))
    damage.set(id, (damage.get(id) ?? 0) + amount);
  return {
    outcome: phase === 'victory' || phase === 'defeat' ? phase : 'running',
    ticks: tick,
    seconds: secondsOf(tick),
    act: act.index + 1,
    level: Math.max(...players.map(({ level }) => level)),
    kills: players.reduce((sum, { kills }) => sum + kills, 0),
    boxOffice: world.players.reduce((sum, { tally }) => sum + tally.boxOffice, 0),
    peakEnemies,
    hash: hashWorld(world),
    damageByWeapon: Object.fromEntries(damage),
    timeline,
    bill: listBills(world),
    ...(challenge !== undefined && { challenge: { id: challenge, isMet: isChallengeMet(world) } }),
    players,
    play,
  };
}

export function describeProgress({ state: { tick, act }, players, members }: World): string {
  const each = players.map(({ progress, health }) => `level ${progress.level}, ${Math.ceil(health)} health`);
  return `${formatClock(secondsOf(tick)).padStart(6)}  Act ${act.index + 1}, ${each.join('; ')}, ${members.Enemy.length} enemies`;
}

function describePlay({ fromSeconds, ...measures }: PlayMeasures): string[] {
  return [
    ...(fromSeconds > 0 ? [`The save held no samples, so these are from ${formatClock(fromSeconds)} on.`] : []),
    ...Object.entries(measures).map(([name, value]) => {
      const figures = [value].flat().map((each) => each ?? '-');
      return `${figures.join(' ').padStart(10)}  ${name}`;
    }),
  ];
}

export function describeRun(report: RunReport): string {
  const milestones = report.timeline.filter(({ event }) => event !== 'level-up');
  const players = report.players.length > 1 ? report.players : [];
  return [
    ...report.bill.map(({ act, ...bill }) => `Act ${act}: ${Object.values(bill).filter(Boolean).join(', ')}`),
    '',
    ...milestones.map(({ seconds, act, event }) => `${formatClock(seconds).padStart(6)}  Act ${act}  ${event}`),
    '',
    ...Object.entries(report.damageByWeapon).map(
      ([id, damage]) => `${String(Math.round(damage)).padStart(10)}  damage by ${id}`,
    ),
    '',
    ...describePlay(report.play),
    '',
    ...players.map(({ performer, level, kills }) => `${performer}: level ${level}, ${kills} kills`),
    ...(report.challenge
      ? [`The goal of ${report.challenge.id} is ${report.challenge.isMet ? 'met' : 'not met'}.`]
      : []),
    `${report.outcome} at ${formatClock(report.seconds)} in Act ${report.act}: level ${report.level}, ${report.kills} kills, ` +
      `Box Office ${report.boxOffice}, at most ${report.peakEnemies} enemies alive. Hash ${report.hash}.`,
  ].join('\n');
}
