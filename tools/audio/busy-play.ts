import { AudioSystem } from '../../src/audio/audio-system';
import { type Channels, createChannels, mixInto, samplesOf } from '../../src/audio/synth/signal';
import type { Content } from '../../src/content/catalog';
import { TAU } from '../../src/core/maths';
import { secondsOf, ticksOf } from '../../src/core/time';
import { defaultSettings } from '../../src/settings/settings';
import { type Command, createCommand, setMove } from '../../src/sim/command';
import { startRun, stepRun } from '../../src/sim/headless';
import { isOver, viewRun, xpToLeave } from '../../src/sim/read';
import type { World } from '../../src/sim/state/world';
import { OfflinePlayer } from './offline-player';

const SECONDS = 60;
const CROWD = 500;
const LEVEL = 30;
const SEED = 'busy';
const LAP_SECONDS = 7;
const JUMP_EVERY_TICKS = 170;
/** The cheats that make the minute busy, by the second. */
const CHEATS_BY_SECOND = new Map([
  [8, 'showtime'],
  [30, 'headliner'],
  [48, 'encore'],
]);

export interface BusyPlay {
  /** Before the limiter. */
  sum: Channels;
  buses: OfflinePlayer['buses'];
  mostVoices: number;
  kills: number;
}

/** Runs in circles, jumps now and then, and takes the first card. */
function circleCommand(frame: number): Command {
  const command = createCommand();
  const heading = (TAU * secondsOf(frame)) / LAP_SECONDS;
  setMove(command, Math.sin(heading), Math.cos(heading));
  command.jumpPressed = frame % JUMP_EVERY_TICKS === 0;
  command.jumpHeld = true;
  command.choice = 0;
  return command;
}

/** Done before recording, or the minute would be full of level-ups. */
function levelUpSilently(world: World): void {
  const { progress } = world.players[0];
  stepRun(world, [{ ...createCommand(), cheats: world.content.weapons.list.map(({ id }) => ({ name: id })) }]);
  while (!isOver(world) && (progress.level < LEVEL || world.state.phase !== 'playing')) {
    const amount = xpToLeave(progress.level, world.content.config.progression);
    const cheats = progress.level < LEVEL ? [{ name: 'xp', amount }] : [];
    stepRun(world, [{ ...createCommand(), choice: 0, cheats }]);
  }
  world.events.length = 0;
}

/**
 * A minute of the real simulation, with four weapons in a crowd, through the real presenters and services.
 * The buses are at their default volumes.
 */
export async function mixBusyPlay(content: Content): Promise<BusyPlay> {
  const player = new OfflinePlayer(SECONDS);
  const audio = new AudioSystem(content, player, () => {});
  audio.applySettings(defaultSettings({ prefersReducedMotion: false }));
  const performer = content.performers.list[0].id;
  const world = startRun(content, { seed: SEED, performer, tier: 1, pool: 'full', isInvulnerable: false });
  levelUpSilently(world);
  const run = viewRun(world);
  audio.update({ world: run, scene: 'loading', heading: 0 });
  await audio.keepSounds(new Set(content.sounds.list.map(({ id }) => id)));

  let mostVoices = 0;
  for (let frame = 0; frame < ticksOf(SECONDS); frame++) {
    const command = circleCommand(frame);
    const due = CHEATS_BY_SECOND.get(secondsOf(frame));
    if (frame === 0) command.cheats.push({ name: 'crowd', amount: CROWD });
    if (due) command.cheats.push({ name: due });
    if (world.players[0].health < world.players[0].stats.maxHealth / 2) command.cheats.push({ name: 'heal' });
    stepRun(world, [command]);
    audio.update({ world: run, scene: 'play', heading: run.player.aimHeading });
    world.events.length = 0;
    mostVoices = Math.max(mostVoices, audio.report().voices.length + 1);
    player.mixUntil(secondsOf(frame + 1));
  }
  const sum = createChannels(2, samplesOf(SECONDS));
  for (const bus of Object.values(player.buses)) bus.forEach((side, index) => mixInto(sum[index], side, 0, 1, false));
  return { sum, buses: player.buses, mostVoices, kills: world.players[0].tally.kills };
}
