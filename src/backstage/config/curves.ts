// Plots of the tuning, computed with the simulation's own functions.
import { stagedSetup } from '../../app/flow/staged-setup';
import type { Content } from '../../content/catalog';
import type { Cue } from '../../content/schemas/act';
import { ticksOf } from '../../core/time';
import { createWorld } from '../../sim/create-world';
import { xpToLeave } from '../../sim/rules/earnings';
import { readPressure } from '../../sim/rules/pressure';
import { NEVER } from '../../sim/state/build';
import type { Series } from '../../ui/plots/plots';

/** The points of each plot, by its title. */
export type Curves = Record<string, Series['points']>;

const MOST_SAMPLES = 600;
const LEVELS = 70;

function meanOf({ bestiary }: Content, mix: Cue['mix'], field: 'health' | 'touchDamage'): number {
  const total = mix.reduce((sum, { weight }) => sum + weight, 0);
  return mix.reduce((sum, { enemy, weight }) => sum + (bestiary.get(enemy)[field] * weight) / total, 0);
}

/** Spawn pressure on the first tier, with Showtimes and Encore. An undefined `actId` means Sold Out. */
export function pressureCurves(content: Content, actId: string | undefined, spanSeconds: number): Curves | undefined {
  if (actId && !content.acts.has(actId)) return undefined;
  const { config } = content;
  const alone = actId ? { ...content, config: { ...config, run: { ...config.run, acts: [actId] } } } : content;
  const performer = content.performers.list[0].id;
  const world = createWorld(alone, stagedSetup({ seed: '', performer, mode: actId ? 'show' : 'sold-out' }));
  const { act } = world.state;
  const arrivalTick = actId ? ticksOf(content.acts.get(actId).headlinerAtSeconds) : Infinity;
  const step = Math.ceil(spanSeconds / MOST_SAMPLES);
  const samples = Array.from({ length: Math.floor(spanSeconds / step) + 1 }, (_, index) => {
    act.ticks = ticksOf(index * step);
    act.headlinerArrivedTick = act.ticks >= arrivalTick ? arrivalTick : NEVER;
    const { perSecond, cap, mix, healthMultiplier, tierHealthMultiplier, damageMultiplier } = readPressure(world);
    const health = meanOf(content, mix, 'health') * healthMultiplier * tierHealthMultiplier;
    const touchDamage = meanOf(content, mix, 'touchDamage') * damageMultiplier;
    return { minutes: (index * step) / 60, perSecond, cap, health, touchDamage };
  });
  const curve = (read: (sample: (typeof samples)[number]) => number): Series['points'] =>
    samples.map((sample) => ({ x: sample.minutes, y: read(sample) }));
  return {
    'Arrivals a second': curve(({ perSecond }) => perSecond),
    'Most alive at once': curve(({ cap }) => cap),
    'Mean health of an arrival': curve(({ health }) => health),
    'Mean damage of a touch': curve(({ touchDamage }) => touchDamage),
    'Damage a second to keep up': curve(({ perSecond, health }) => perSecond * health),
  };
}

export function xpCurves({ config }: Content): Curves {
  const steps = Array.from({ length: LEVELS }, (_, index) => ({
    x: index + 1,
    y: xpToLeave(index + 1, config.progression),
  }));
  return {
    'XP to leave a level': steps,
    'XP in all to reach it': steps.map(({ x }) => ({ x, y: steps.slice(0, x - 1).reduce((sum, { y }) => sum + y, 0) })),
  };
}
