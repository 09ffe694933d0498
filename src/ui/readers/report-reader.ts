import { secondsOf } from '../../core/time';
import { createBuild, damageBy, isOver, listBills, resolveStats, type RunView } from '../../sim/read';
import type { RunReport } from '../screen-data';
import type { StoreUpdate, UiFrame } from './reader';

export function readReport({ run }: UiFrame, ui: StoreUpdate): void {
  if (isOver(run) && !ui.shown.report) ui.set('report', describeRun(run));
}

function describeRun(run: RunView): RunReport {
  const { content, state, members, player } = run;
  const { tally, progress } = player;
  const isVictory = state.phase === 'victory';
  const seconds = secondsOf(state.tick);
  const blow = isVictory ? null : tally.lastHurtBy;
  const killer = blow && content.bestiary.get(blow.enemy);
  const weaponIds = new Set([...player.build.weapons.map(({ id }) => id), ...Object.keys(tally.damageByWeapon)]);
  const damage = [...weaponIds].map((id) => {
    const { name, icon, iconColours } = content.arms.get(id);
    return { name, icon, iconColours, amount: damageBy(tally, id) };
  });
  const { kills } = tally;
  const { maxHealth } = resolveStats(content, player.performer, createBuild());
  const start = { seconds: 0, level: 1, enemies: 0, kills: 0, health: maxHealth };
  const end = {
    seconds,
    level: progress.level,
    enemies: members.Enemy.length,
    kills,
    health: Math.ceil(player.health),
  };
  return {
    isVictory,
    mode: state.setup.mode,
    challenge: state.setup.challenge,
    actIndex: state.act.index,
    bills: listBills(run),
    cause: killer && { name: killer.name, icon: killer.icon, attack: blow.attack },
    seed: state.setup.seed,
    seconds,
    level: progress.level,
    boxOffice: tally.boxOffice,
    tricks: { ...tally.tricks },
    kills,
    peakEnemies: state.peakEnemies,
    ticketsEarned: tally.ticketsEarned,
    damageTaken: tally.damageTaken,
    damage: damage.sort((a, b) => b.amount - a.amount),
    samples: [start, ...tally.samples.filter((sample) => sample.seconds > 0 && sample.seconds < seconds), end],
    timeline: state.timeline.filter((entry) => entry.event !== 'level-up' || (entry.player ?? 0) === player.index),
  };
}
