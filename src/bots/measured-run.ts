// One bot run, reduced to the plain figures that balancing needs.
import type { Content } from '../content/catalog';
import { secondsOf, ticksOf } from '../core/time';
import { startRun } from '../sim/headless';
import { isOver, type RunSetup, type Tally } from '../sim/state';
import type { World } from '../sim/world';
import { type BotName, createBot } from './create-bot';
import { playUntil } from './play';

/** "Late" is this long before the last Headliner arrives. */
const LATE_TICKS = ticksOf(120);

export interface HeadlinerMeeting {
  /** Both as it arrived. */
  level: number;
  enemies: number;
  /** Null if it was never beaten. */
  fightSeconds: number | null;
}

export interface MeasuredRun extends Pick<Tally, 'kills' | 'peakEnemies' | 'damageByWeapon' | 'samples'> {
  setup: RunSetup;
  bot: BotName;
  outcome: 'victory' | 'defeat' | 'running';
  seconds: number;
  /** Counted from 1. */
  act: number;
  level: number;
  levelUps: { seconds: number; act: number }[];
  /** Level-ups at which there was no card left to offer. */
  emptyOffers: number;
  headliners: HeadlinerMeeting[];
  /** Of enemies without a brain. Null if the run did not get that far. */
  late: { killsPerSecond: number; hitsPerKill: number } | null;
  /** By enemy id. */
  damageTakenFrom: Record<string, number>;
  killedBy: Tally['lastHurtBy'];
  weapons: string[];
  talents: string[];
  items: string[];
}

/** Reads what the tally does not keep from the events of each tick. */
class Observer {
  readonly headliners: HeadlinerMeeting[] = [];
  readonly damageTakenFrom: Record<string, number> = {};
  readonly late = { ticks: 0, hits: 0, kills: 0 };
  emptyOffers = 0;

  readonly watch = (world: World): void => {
    const { events, state, content, components } = world;
    const isLate = isLateInLastAct(world);
    if (isLate && state.phase === 'playing') this.late.ticks++;
    for (let i = 0; i < events.count; i++) {
      const { type, id, amount, entity, flag } = events.records[i];
      if (type === 'player-hurt')
        this.damageTakenFrom[id] = (Object.hasOwn(this.damageTakenFrom, id) ? this.damageTakenFrom[id] : 0) + amount;
      else if (type === 'level-up' && !state.progress.offer.some((card) => 'id' in card)) this.emptyOffers++;
      else if (type === 'headliner-arrived')
        this.headliners.push({ level: state.progress.level, enemies: world.members.Enemy.length, fightSeconds: null });
      else if (type === 'headliner-defeated')
        this.headliners.at(-1)!.fightSeconds = secondsOf(state.act.ticks - state.act.headlinerArrivedTick);
      else if (isLate && type === 'enemy-killed' && !flag) this.late.kills++;
      else if (isLate && type === 'enemy-hit' && !content.bestiary.list[components.Enemy.kind[entity]].brain)
        this.late.hits++;
    }
  };
}

function isLateInLastAct({ state: { act }, content }: World): boolean {
  const { acts } = content.config.run;
  if (act.index !== acts.length - 1) return false;
  const ticksLeft = ticksOf(content.acts.get(acts[act.index]).headlinerAtSeconds) - act.ticks;
  return ticksLeft > 0 && ticksLeft <= LATE_TICKS;
}

export function playMeasuredRun(content: Content, setup: RunSetup, bot: BotName, lastTick: number): MeasuredRun {
  const world = startRun(content, setup);
  const observer = new Observer();
  playUntil(world, createBot(bot, setup.seed), lastTick, observer.watch);
  const { phase, tick, act, progress, tally, build } = world.state;
  const { late } = observer;
  return {
    setup,
    bot,
    outcome: !isOver(world) ? 'running' : phase === 'victory' ? 'victory' : 'defeat',
    seconds: secondsOf(tick),
    act: act.index + 1,
    level: progress.level,
    kills: tally.kills,
    peakEnemies: tally.peakEnemies,
    damageByWeapon: tally.damageByWeapon,
    samples: tally.samples,
    levelUps: tally.timeline.filter(({ event }) => event === 'level-up'),
    emptyOffers: observer.emptyOffers,
    headliners: observer.headliners,
    late:
      late.kills === 0
        ? null
        : { killsPerSecond: late.kills / secondsOf(late.ticks), hitsPerKill: late.hits / late.kills },
    damageTakenFrom: observer.damageTakenFrom,
    killedBy: phase === 'defeat' ? tally.lastHurtBy : null,
    weapons: build.weapons.map(({ id }) => id),
    talents: [...new Set(build.talents.map(({ id }) => id))],
    items: build.items,
  };
}
