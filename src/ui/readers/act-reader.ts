import {
  billedHeadliner,
  currentAct,
  isSoldOut,
  isVictoryLap,
  NO_ENTITY,
  readActClock,
  type RunView,
} from '../../sim/read';
import { formatClock } from '../format';
import type { ActStatus } from '../view-data';
import { Interval, type Reader, type StoreUpdate, type UiFrame } from './reader';

const REFRESH_SECONDS = 0.1;

export class ActReader implements Reader {
  private readonly refresh = new Interval(REFRESH_SECONDS);

  read({ run }: UiFrame, ui: StoreUpdate, playedSeconds: number): void {
    const shown = ui.shown.act;
    if (!this.refresh.isDue(playedSeconds) && shown?.actIndex === run.state.act.index && playedSeconds > 0) return;
    const status = describeAct(run);
    const isSame =
      status.actIndex === shown?.actIndex &&
      status.seconds === shown.seconds &&
      status.house === shown.house &&
      status.clock === shown.clock &&
      status.goal === shown.goal;
    if (!isSame) ui.set('act', status);
    readHeadliner(run, ui);
  }
}

function describeAct(run: RunView): ActStatus {
  const { act } = run.state;
  const { seconds, headlinerAtSeconds, showtime, secondsToEncore, isEncore, encoreStep } = readActClock(run);
  const when = { actIndex: act.index, name: currentAct(run).name, seconds: Math.floor(seconds) };
  const crowdStage = showtime ? 'showtime' : 'warm-up';
  if (isSoldOut(run)) {
    const soFar = { ...when, clock: formatClock(when.seconds), house: run.members.Enemy.length };
    return { ...soFar, stage: crowdStage, goal: 'On stage for' };
  }
  if (isEncore) {
    const clock = encoreStep > 0 ? `Encore ${encoreStep}:` : 'Encore!';
    return act.doors.length === 0
      ? { ...when, stage: 'encore', clock, goal: 'Defeat the Headliner' }
      : { ...when, stage: 'door', clock, goal: 'Reach the Stage Door' };
  }
  if (secondsToEncore !== undefined) {
    const clock = formatClock(Math.ceil(secondsToEncore));
    return isVictoryLap(run)
      ? { ...when, stage: 'lap', clock, goal: 'Stage Door opens in' }
      : { ...when, stage: 'headliner', clock, goal: 'Encore in' };
  }
  const clock = formatClock(Math.max(0, Math.ceil(headlinerAtSeconds - seconds)));
  return { ...when, stage: crowdStage, clock, goal: 'Headliner in' };
}

function readHeadliner(run: RunView, ui: StoreUpdate): void {
  const entity = run.state.act.headlinerEntity;
  if (entity === NO_ENTITY) return ui.set('headliner', null);
  const { health, maxHealth } = run.components.Enemy;
  const healthShare = Math.max(0, health[entity] / maxHealth[entity]);
  const { name, icon, brain } = run.content.headliners.get(billedHeadliner(run));
  const phaseTitle = brain.phases[run.components.Brain.phaseIndex[entity]].opening?.title ?? '';
  const shown = ui.shown.headliner;
  if (healthShare === shown?.healthShare && phaseTitle === shown.phaseTitle) return;
  const phaseShares = brain.phases.slice(1).map(({ fromHealthShare }) => fromHealthShare);
  ui.set('headliner', { name, icon, healthShare, phaseTitle, phaseShares });
}
