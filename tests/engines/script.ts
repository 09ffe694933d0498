// One run that every engine plays, and Node's playing of it.
import { RunFactory } from '../../src/app/flow/run-factory';
import { readLaunchOptions } from '../../src/app/launch-options';
import { createProgress } from '../../src/save/career/progress';
import { type Cheat, createCommand } from '../../src/sim/command';
import { stepRun } from '../../src/sim/headless';
import { hashWorld } from '../../src/sim/snapshot';
import { SYSTEMS } from '../../src/sim/step';
import { loadContentFolder } from '../../tools/lib/content-folder';

/** With this seed the bot plays a Sideshow and lets its applause drain. After tuning, it may take another. */
export const RUN =
  'performer=acrobat&seed=engines1&tier=5&bot=expert&venue=rail-yard,water-circus,any&house-rule=musical-statues,none,none';

const give = (amount: number, ...names: string[]): Cheat[] => names.map((name) => ({ name, amount }));

/** Cheats bring on, in a few minutes, what a whole show would. The last leg, a defeat, is played after the save has crossed. */
export const LEGS: { cheats: Cheat[]; ticks: number }[] = [
  {
    cheats: [
      ...give(1, 'invulnerable', 'unicycle', 'cannon', 'spotlight-bolt', 'treacle-lamp'),
      ...give(900, 'tickets'),
    ],
    ticks: 3600,
  },
  { cheats: [...give(1, 'showtime', 'bouquet', 'toffee-apple'), ...give(2, 'elite'), ...give(400, 'xp')], ticks: 1500 },
  { cheats: [{ name: 'fire-hoop' }, { name: 'applause' }, { name: 'headliner' }, ...give(20, 'damage')], ticks: 1200 },
  { cheats: [{ name: 'defeat-headliner' }, { name: 'encore' }], ticks: 1200 },
  // Applause drains only while nobody is near.
  { cheats: [...give(1, 'crowd'), ...give(20, 'applause')], ticks: 600 },
  { cheats: [...give(2500, 'crowd'), { name: 'headliner' }], ticks: 600 },
  { cheats: [...give(0, 'invulnerable'), ...give(6000, 'crowd')], ticks: 3000 },
];

/** Hashing is slow, so a system is watched by the world's hash only on one tick in this many. */
const HASHED_TICKS = 47;

/** The hash after each leg, and the systems that never made an event or changed the world. */
export function playInNode() {
  const content = loadContentFolder();
  const options = readLaunchOptions(RUN, content);
  const run = new RunFactory(content, options, undefined, createProgress).createLinkedRun(options.performer);
  const { world } = run;
  const names = Object.keys(SYSTEMS);
  const idleSystems = new Set(names);
  const observe = () =>
    JSON.stringify([
      world.events.length,
      world.state.act.elitesSent,
      { ...run.player, stats: null, firings: null, tally: null },
      world.state.tick % HASHED_TICKS === 0 && hashWorld(world),
    ]);
  let before: string | false;
  run.stopwatch = {
    start: () => (before = idleSystems.has(names[0]) && observe()),
    lap(name) {
      if (before && before !== observe()) idleSystems.delete(name);
      before = idleSystems.has(names[names.indexOf(name) + 1]) && observe();
    },
  };
  const passIntermission = () => world.state.phase === 'intermission' && stepRun(world, [createCommand()]);
  passIntermission();
  const hashes = LEGS.map(({ cheats, ticks }) => {
    for (const cheat of cheats) run.cheat(cheat);
    for (const lastTick = world.state.tick + ticks; world.state.tick < lastTick && !run.isOver;) {
      world.events.length = 0;
      run.tick();
      passIntermission();
    }
    return hashWorld(world);
  });
  return { hashes, idleSystems: [...idleSystems], phase: world.state.phase, act: world.state.act.index + 1 };
}
