// One bot run, reduced to the plain figures that balancing needs.
import type { Content } from '../content/catalog';
import { secondsOf, ticksOf } from '../core/time';
import { startRun } from '../sim/headless';
import { isBuildCard } from '../sim/progression/offer';
import { definitionOf } from '../sim/rules/enemies';
import { MAX_PLAYERS, type Player, type Tally } from '../sim/state/player';
import { isOver, type RunSetup } from '../sim/state/run';
import type { World } from '../sim/state/world';
import { ActMeter, type MeasuredAct } from './act-meter';
import { type BotName, createBot, seedOfSeat } from './create-bot';
import { playUntil } from './play';
import { type PlayMeasures, PlayMeter } from './play-measures';

/** "Late" is this long before the last Headliner arrives. */
const LATE_TICKS = ticksOf(120);

export interface HeadlinerMeeting {
  id: string;
  /** Both as it arrived. */
  level: number;
  enemies: number;
  /** Null if it was never beaten. */
  fightSeconds: number | null;
}

export interface MeasuredRun extends Pick<Tally, 'kills' | 'damageByWeapon' | 'samples'> {
  setup: RunSetup;
  bot: BotName;
  outcome: 'victory' | 'defeat' | 'running';
  seconds: number;
  /** Counted from 1. */
  act: number;
  level: number;
  peakEnemies: number;
  levelUps: { seconds: number; act: number }[];
  /** Level-ups at which there was no card left to offer. */
  emptyOffers: number;
  headliners: HeadlinerMeeting[];
  /** Those begun. */
  acts: MeasuredAct[];
  /** Of enemies without a brain. Null if the run did not get that far. */
  late: { killsPerSecond: number; hitsPerKill: number } | null;
  /** By enemy id. */
  damageTakenFrom: Record<string, number>;
  killsOf: Record<string, number>;
  killedBy: Tally['lastHurtBy'];
  play: PlayMeasures;
  /** Only of a troupe: every seat. The other figures are then the first seat's, or the whole show's. */
  seats?: {
    performer: string;
    level: number;
    kills: number;
    falls: number;
    partnersFreed: number;
    play: PlayMeasures;
  }[];
  boxOffice: number;
  weapons: string[];
  showstoppers: string[];
  talents: string[];
  items: string[];
}

/** Reads what the tally does not keep from the events of each tick. */
class Observer {
  readonly headliners: HeadlinerMeeting[] = [];
  readonly damageTakenFrom = new Map<string, number>();
  readonly killsOf = new Map<string, number>();
  readonly late = { ticks: 0, hits: 0, kills: 0 };
  /** By seat. */
  readonly meters = Array.from({ length: MAX_PLAYERS }, (_, seat) => new PlayMeter(seat));
  readonly falls = Array.from({ length: MAX_PLAYERS }, () => 0);
  readonly pastActs: MeasuredAct[] = [];
  emptyOffers = 0;

  constructor(public actMeter: ActMeter) {}

  reportSeat(
    world: World,
    { index, performer, progress, tally, troupe }: Player,
  ): NonNullable<MeasuredRun['seats']>[number] {
    const play = this.meters[index].report(world);
    return {
      performer,
      level: progress.level,
      kills: tally.kills,
      falls: this.falls[index],
      partnersFreed: troupe.partnersFreed,
      play,
    };
  }

  readonly watch = (world: World): void => {
    const { events, state } = world;
    for (const { index } of world.players) this.meters[index].watch(world);
    if (state.act.index !== this.actMeter.actIndex) {
      this.pastActs.push(this.actMeter.report(world));
      this.actMeter = new ActMeter(world);
    }
    this.actMeter.watch(world);
    const isLate = isLateInLastAct(world);
    if (isLate && state.phase === 'playing') this.late.ticks++;
    const { progress } = world.players[0];
    for (const event of events) {
      if (event.type === 'player-died') this.falls[event.owner]++;
      if (event.owner > 0 && (event.type === 'player-hurt' || event.type === 'level-up')) continue;
      if (event.type === 'enemy-killed') this.killsOf.set(event.enemy, (this.killsOf.get(event.enemy) ?? 0) + 1);
      if (event.type === 'player-hurt' && event.enemy !== null)
        this.damageTakenFrom.set(event.enemy, (this.damageTakenFrom.get(event.enemy) ?? 0) + event.healthLost);
      else if (event.type === 'level-up' && !progress.offer.some(isBuildCard)) this.emptyOffers++;
      else if (event.type === 'headliner-arrived')
        this.headliners.push({
          id: event.enemy,
          level: progress.level,
          enemies: world.members.Enemy.length,
          fightSeconds: null,
        });
      else if (event.type === 'headliner-defeated')
        this.headliners.at(-1)!.fightSeconds = secondsOf(state.act.ticks - state.act.headlinerArrivedTick);
      else if (isLate && event.type === 'enemy-killed' && !event.hadBrain) this.late.kills++;
      else if (isLate && event.type === 'enemy-hit' && !definitionOf(world, event.entity).brain) this.late.hits++;
    }
  };
}

function isLateInLastAct({ state: { act }, acts }: World): boolean {
  if (act.index !== acts.length - 1) return false;
  const ticksLeft = ticksOf(acts[act.index].headlinerAtSeconds) - act.ticks;
  return ticksLeft > 0 && ticksLeft <= LATE_TICKS;
}

export function playMeasuredRun(content: Content, setup: RunSetup, bot: BotName, lastTick: number): MeasuredRun {
  const world = startRun(content, setup);
  const observer = new Observer(new ActMeter(world));
  const bots = world.players.map(({ index }) => createBot(bot, seedOfSeat(setup.seed, index)));
  playUntil(world, bots, lastTick, observer.watch);
  const { phase, tick, act, peakEnemies, timeline } = world.state;
  const { progress, tally, build } = world.players[0];
  const { late } = observer;
  return {
    setup,
    bot,
    outcome: !isOver(world) ? 'running' : phase === 'victory' ? 'victory' : 'defeat',
    seconds: secondsOf(tick),
    act: act.index + 1,
    level: progress.level,
    kills: tally.kills,
    peakEnemies,
    damageByWeapon: tally.damageByWeapon,
    samples: tally.samples,
    levelUps: timeline.filter(({ event, player }) => event === 'level-up' && player === undefined),
    emptyOffers: observer.emptyOffers,
    headliners: observer.headliners,
    acts: [...observer.pastActs, observer.actMeter.report(world)],
    late:
      late.kills === 0
        ? null
        : { killsPerSecond: late.kills / secondsOf(late.ticks), hitsPerKill: late.hits / late.kills },
    damageTakenFrom: Object.fromEntries(observer.damageTakenFrom),
    killsOf: Object.fromEntries(observer.killsOf),
    killedBy: phase === 'defeat' ? tally.lastHurtBy : null,
    play: observer.meters[0].report(world),
    ...(setup.partners && { seats: world.players.map((player) => observer.reportSeat(world, player)) }),
    boxOffice: tally.boxOffice,
    weapons: build.weapons.map(({ id }) => id),
    showstoppers: build.weapons.flatMap(({ showstopper }) => showstopper ?? []),
    talents: [...new Set(build.talents.map(({ id }) => id))],
    items: [...build.items],
  };
}
