import { HINT_MOMENTS, type HintMoment } from '../../content/schemas/config/announcer';
import type { Launcher } from '../../content/schemas/launcher';
import { length2 } from '../../core/maths';
import { secondsOf } from '../../core/time';
import type { Point2 } from '../../core/vectors';
import {
  canSurf,
  FULL_APPLAUSE,
  isLow,
  isOnStage,
  isPunishable,
  isVictoryLap,
  NO_ENTITY,
  NO_LAUNCHER,
  type RunView,
} from '../../sim/read';
import type { UiState } from '../store';
import { findHangingPrize } from './prompt-reader';
import type { Reader, StoreUpdate, UiFrame } from './reader';

export interface HintMemory {
  has(id: string): boolean;
  add(id: string): void;
}

type Test = (run: RunView, shown: UiState) => boolean;

interface HintRule {
  isDue: Test;
  /** True once the player has done it, which skips or shortens the hint. */
  isLearned?: Test;
  /** It builds on that hint, and waits until the player has had it. */
  follows?: HintMoment;
  /** Interrupts another hint, because its occasion is brief. */
  isUrgent?: boolean;
  /** It may show while a Headliner is on. */
  isForFights?: boolean;
  /** It does not wait for the opening of an Act to pass. */
  isEssential?: boolean;
}

/** A hint that is acted on at once still stays long enough to be read. */
const SHORTEST_SECONDS = 2.5;
/** In u from the start. */
const NEAR_DISTANCE = 8;
const LOW_HEALTH_SHARE = 0.5;
/** In u. A hint about something farther off would seem to be about nothing. */
const SIGHT_DISTANCE = 14;
/** In u. A crowd this far ahead leaves time to press Slide. */
const SURF_LEAD_DISTANCE = 3;
/** Enough enemies in the light to have moved the multiplier. */
const NOTICEABLE_NEARNESS = 0.2;

/** Somebody who never runs at the crowd is told about surfing by then. */
const SURF_LATEST_SECONDS = 15;

/** Lines of other messages, under which a hint may start, and at which it would push them over the Performer. */
const ROOMY_ROWS = 2;
const FULL_ROWS = 4;

function countMessageRows({ banner, prompt, houseCall, troupeCall, headliner }: UiState): number {
  const singleRows = [houseCall, troupeCall, headliner].filter((message) => message !== null).length;
  return singleRows + (banner?.tone === 'entrance' ? 3 : 0) + (prompt ? 2 : 0);
}

const after =
  (seconds: number): Test =>
  ({ state }) =>
    secondsOf(state.tick) >= seconds;

const isCrowded: Test = ({ player }) => player.tricks.nearness > NOTICEABLE_NEARNESS;

function isWithin({ player: { motor } }: RunView, { x, z }: Point2, distance: number): boolean {
  return length2(x - motor.x, z - motor.z) < distance;
}

function isInSight(run: RunView, entity: number): boolean {
  const { Body } = run.components;
  return isWithin(run, { x: Body.x[entity], z: Body.z[entity] }, SIGHT_DISTANCE);
}

const nearLauncher =
  (type: Launcher['launch']['type']): Test =>
  (run) =>
    run.terrain.arena.launcherSpots.some(
      (spot) => isWithin(run, spot, NEAR_DISTANCE) && run.content.launchers.get(spot.launcher).launch.type === type,
    );

const nearPartnerAfter =
  (seconds: number): Test =>
  (run, shown) =>
    after(seconds)(run, shown) &&
    run.players.some(
      (each) => each.index !== run.player.index && isOnStage(each) && isWithin(run, each.motor, NEAR_DISTANCE),
    );

const HINT_RULES: Record<HintMoment, HintRule> = {
  tray: { isForFights: true, isDue: (_, { tray }) => tray !== null },
  boost: { isDue: nearPartnerAfter(20) },
  whirl: { isDue: nearPartnerAfter(60) },
  ping: { isDue: nearPartnerAfter(90), isLearned: ({ player }) => player.troupe.ping !== null },
  'jump-off': {
    isForFights: true,
    isDue: (_, { grip }) => grip?.stage === 'jump' || grip?.stage === 'pinching',
    isLearned: ({ events, player }) =>
      events.some((event) => event.type === 'surf-ended' && event.how === 'jumped' && event.owner === player.index),
    isUrgent: true,
  },
  'victory-lap': { isDue: (run, { banner }) => isVictoryLap(run) && banner === null },
  surge: { isForFights: true, isDue: ({ state, player }) => state.act.surge?.target === player.index },
  tower: {
    isDue: (run) =>
      run.state.act.towers.some((tower) => tower.prize === NO_ENTITY && isWithin(run, tower, SIGHT_DISTANCE)),
  },
  surf: {
    isDue: (run, shown) =>
      canSurf(run, run.player, SURF_LEAD_DISTANCE) || (isCrowded(run, shown) && after(SURF_LATEST_SECONDS)(run, shown)),
    isLearned: ({ player }) => player.tally.tricks.longestSurfSeconds > 1,
  },
  wading: { isDue: ({ player }) => player.touchingBodies > 0 },
  light: { isDue: isCrowded },
  'hanging-prize': { isDue: (run) => findHangingPrize(run, SIGHT_DISTANCE) !== undefined, follows: 'surf' },
  trapeze: {
    isDue: nearLauncher('trapeze'),
    follows: 'jump',
    isLearned: ({ player }) => player.tally.tricks.trapezeSwings > 0,
  },
  door: { isDue: ({ state }) => state.act.doors.length > 0 },
  headliner: { isForFights: true, isDue: ({ state }) => state.act.headlinerEntity !== NO_ENTITY },
  waves: {
    isForFights: true,
    isDue: (run) => run.members.Mark.some((mark) => isLow(run, mark) && isInSight(run, mark)),
  },
  punish: {
    isForFights: true,
    isDue: (run) => run.members.Brain.some((enemy) => isPunishable(run, enemy) && isInSight(run, enemy)),
  },
  marks: { isForFights: true, isDue: (run) => run.members.Mark.some((mark) => isInSight(run, mark)) },
  hold: {
    isDue: (_, { prompt }) => prompt?.shortfall === 0 && prompt.verb !== null,
    isLearned: (_, { prompt }) => prompt !== null && prompt.progress > 0.8,
  },
  price: { isDue: (_, { prompt }) => prompt !== null && prompt.shortfall > 0 },
  treats: { isForFights: true, isDue: ({ player }) => player.health < player.stats.maxHealth * LOW_HEALTH_SHARE },
  move: {
    isDue: after(0),
    isEssential: true,
    isLearned: ({ player }) => length2(player.motor.x, player.motor.z) > NEAR_DISTANCE,
  },
  weapons: { isDue: ({ player }) => player.tally.kills > 0, isLearned: ({ player }) => player.progress.level > 2 },
  gems: {
    isDue: ({ members }) => members.Pickup.length > 0,
    isLearned: ({ player }) => player.progress.level > 1,
  },
  jump: { isDue: after(25), isLearned: ({ player }) => player.motor.velocityY > 5 },
  slide: { isDue: after(35), isLearned: ({ player }) => player.motor.isSliding },
  bounce: {
    isDue: ({ player }) => player.touchingBodies > 1,
    follows: 'jump',
    isLearned: ({ player }) => player.tally.tricks.longestBounceChain > 1,
  },
  trampoline: {
    isDue: nearLauncher('trampoline'),
    isLearned: ({ player }) => player.tally.tricks.trampolineThrows > 1,
  },
  cannon: {
    isForFights: true,
    isDue: ({ player: { tricks } }) => tricks.ride.cannon !== NO_LAUNCHER && !tricks.ride.isFlying,
    isUrgent: true,
  },
  applause: { isDue: ({ player }) => player.tricks.applause > FULL_APPLAUSE / 5 },
  map: { isDue: after(45), isLearned: (_, { isMapOpen }) => isMapOpen },
};

/** Shows each hint once, when it is first due, and one at a time. */
export class HintReader implements Reader {
  private readonly unseen: HintMoment[];
  private showing: HintMoment | undefined;
  private secondsInState = Infinity;

  constructor(private readonly memory: HintMemory) {
    this.unseen = HINT_MOMENTS.filter((moment) => !memory.has(moment));
  }

  read({ run }: UiFrame, ui: StoreUpdate, playedSeconds: number): void {
    const { hints, hintSeconds, hintGapSeconds, hintQuietSeconds } = run.content.config.announcer;
    const { unseen, showing } = this;
    this.secondsInState += playedSeconds;
    const isOpening = secondsOf(run.state.act.ticks) < hintQuietSeconds;
    let due: HintMoment | undefined;
    for (let i = unseen.length - 1; i >= 0; i--) {
      const rule = HINT_RULES[unseen[i]];
      const isEarly = (isOpening && !rule.isEssential) || (rule.follows !== undefined && unseen.includes(rule.follows));
      const isOffTopic = ui.shown.headliner !== null && !rule.isForFights;
      if (rule.isLearned?.(run, ui.shown)) this.remember(unseen[i]);
      else if (!isEarly && !isOffTopic && rule.isDue(run, ui.shown)) due = unseen[i];
    }

    const cutsIn = due !== undefined && due !== showing && HINT_RULES[due].isUrgent === true;
    const rows = countMessageRows(ui.shown);
    const hasRoom = this.secondsInState >= hintGapSeconds && rows <= ROOMY_ROWS;
    if (showing && !cutsIn) {
      const isInTheWay = rows >= FULL_ROWS && !HINT_RULES[showing].isUrgent;
      if (!isInTheWay && this.secondsInState < (unseen.includes(showing) ? hintSeconds : SHORTEST_SECONDS)) return;
      if (!isInTheWay) this.remember(showing);
      this.show(undefined);
      ui.set('hint', null);
    } else if (due && (cutsIn || hasRoom) && run.state.phase === 'playing') {
      this.show(due);
      ui.set('hint', { id: due, ...hints[due] });
    }
  }

  private show(moment: HintMoment | undefined): void {
    // One that is cut short comes again, unless there was time to read it.
    if (this.showing && this.secondsInState >= SHORTEST_SECONDS) this.remember(this.showing);
    this.showing = moment;
    this.secondsInState = 0;
  }

  private remember(moment: HintMoment): void {
    this.memory.add(moment);
    if (this.unseen.includes(moment)) this.unseen.splice(this.unseen.indexOf(moment), 1);
  }
}
