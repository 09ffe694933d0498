import { secondsOf } from '../../core/time';
import { createBuild, damageBy, isOver } from '../../sim/state';
import { resolveStats } from '../../sim/stats/resolve';
import type { World } from '../../sim/world';
import type { RunReport } from '../view-data';
import type { StoreUpdate, UiFrame } from './reader';

export function readReport({ world }: UiFrame, ui: StoreUpdate): void {
  if (isOver(world) && !ui.shown.report) ui.set('report', describeRun(world));
}

function describeRun({ content, state, members }: World): RunReport {
  const { tally, progress } = state;
  const isVictory = state.phase === 'victory';
  const seconds = secondsOf(state.tick);
  const blow = isVictory ? null : tally.lastHurtBy;
  const killer = blow && content.bestiary.get(blow.enemy);
  const weaponIds = new Set([...state.build.weapons.map(({ id }) => id), ...Object.keys(tally.damageByWeapon)]);
  const damage = [...weaponIds].map((id) => {
    const { name, icon } = content.arms.get(id);
    return { name, icon, amount: damageBy(tally, id) };
  });
  const { kills } = tally;
  const { maxHealth } = resolveStats(content, state.setup.performer, createBuild()).player;
  const start = { seconds: 0, level: 1, enemies: 0, kills: 0, health: maxHealth };
  const end = {
    seconds,
    level: progress.level,
    enemies: members.Enemy.length,
    kills,
    health: Math.ceil(state.player.health),
  };
  return {
    isVictory,
    mode: state.setup.mode,
    actIndex: Math.min(state.act.index, content.config.run.acts.length - 1),
    cause: killer && { name: killer.name, icon: killer.icon, attack: blow.attack },
    seed: state.setup.seed,
    seconds,
    level: progress.level,
    kills,
    peakEnemies: tally.peakEnemies,
    ticketsEarned: tally.ticketsEarned,
    damageTaken: tally.damageTaken,
    damage: damage.sort((a, b) => b.amount - a.amount),
    samples: [start, ...tally.samples.filter((sample) => sample.seconds > 0 && sample.seconds < seconds), end],
    timeline: [...tally.timeline],
  };
}
