// Several players on a bare floor.
import { createCommand } from '../../src/sim/command';
import { setBuild } from '../../src/sim/rules/build';
import { createHeldWeapon } from '../../src/sim/state/build';
import { step } from '../../src/sim/step';
import { blow, fieldsOf, retuned, ring, RULEBOOK } from './rulebook';

/** Round numbers, so that tuning the game breaks no test. */
const SIZES = [2, 3, 4].map((count) => ({
  crowdMultiplier: count,
  healthMultiplier: 1,
  damageMultiplier: 1,
  bossHealthMultiplier: count,
  xpShare: 1 / count,
  applauseShare: 1 / count,
}));

/** An unarmed Juggler at each of these places on the x axis. */
export function party(places, options = {}) {
  const content = retuned(options.content ?? RULEBOOK, { troupe: { sizes: SIZES } });
  const world = ring({ partners: places.slice(1).map(() => 'juggler'), ...options, content });
  for (const player of world.players) {
    arm(world, player);
    player.motor.x = player.motor.previousX = places[player.index];
  }
  return world;
}

export function arm(world, player, ...weapons) {
  setBuild(world, player, { ...player.build, weapons: weapons.map((id) => createHeldWeapon(id)) });
}

/** Steps with a command for each player, and returns the events. A player without one presses nothing. */
export function playEach(world, ticks, commands = []) {
  return Array.from({ length: ticks }, () => {
    world.events.length = 0;
    step(
      world,
      world.players.map(({ index }) => ({ ...createCommand(), ...commands[index] })),
    );
    return [...world.events];
  }).flat();
}

export const ofEach = (world, read) => world.players.map(read);
export const ownersOf = (events, type) => fieldsOf(events, type, 'owner');

export function knockOut(world, index) {
  blow(world, 1e6, world.players[index]);
  return playEach(world, 1);
}

/** A choice that names the offer that the player has now. */
export const pickOf = ({ troupe }, choice = 0, verb = 'pick') => ({ choice, verb, offer: troupe.offerNumber });
