// What a pack must get through before it is switched on: the checks, then a short headless run of every Act.
import type { Content } from '../../content/catalog';
import type { ContentFile } from '../../content/document';
import { loadWithPacks } from '../../content/packs/load-packs';
import { type Pack, pathsOfPack, readPack } from '../../content/packs/pack';
import { stemOf } from '../../content/paths';
import { ticksOf } from '../../core/time';
import { listCheats } from '../../sim/cheats';
import { type Cheat, createCommand } from '../../sim/command';
import { createWorld } from '../../sim/create-world';
import { startRun, stepRun } from '../../sim/headless';
import { stagedSetup } from '../flow/staged-setup';

const SECONDS_OF_EACH_ACT = 3;
const CROWD = 40;

/** Why the last of the packs cannot join the others. Empty if it can. */
export function tryPack(
  files: readonly ContentFile[],
  iconNames: readonly string[],
  texts: readonly string[],
): string[] {
  const { content, refusals } = loadWithPacks(files, iconNames, texts);
  const causes = refusals.at(-1)!;
  if (!content || causes.length > 0) return causes;
  try {
    playBriefly(content, readPack(texts.at(-1)!).pack!);
    return [];
  } catch (error) {
    return [`A trial run with it failed: ${(error as Error).message}`];
  }
}

function playBriefly(content: Content, pack: Pack): void {
  const setups = content.performers.list.map(({ id }) => stagedSetup({ seed: 'trial', performer: id }));
  for (const setup of setups) createWorld(content, setup);
  const ids = new Set(pathsOfPack(pack).map(stemOf));
  const gifts = listCheats(content).filter((name) => ids.has(name));
  const ownAt = (kind: 'venues' | 'house-rules', actIndex: number): string | undefined =>
    content[kind].list.filter(({ id }) => ids.has(id)).at(actIndex)?.id;
  const bills = content.config.run.acts.map((_, act) => ({
    venue: ownAt('venues', act),
    houseRule: ownAt('house-rules', act),
  }));
  const world = startRun(content, { ...(setups.find(({ performer }) => ids.has(performer)) ?? setups[0]), bills });
  const command = { ...createCommand(), choice: 0 };
  const play = (ticks: number, cheats: Cheat[]): void => {
    for (let tick = 0; tick < ticks; tick++) {
      command.cheats = world.state.phase === 'playing' ? cheats.splice(0, 1) : [];
      stepRun(world, [command]);
      world.events.length = 0;
    }
  };
  for (let act = 0; act < world.acts.length; act++) {
    const waiting = [{ name: 'crowd', amount: CROWD }, ...gifts.splice(0).map((name) => ({ name }))];
    play(ticksOf(SECONDS_OF_EACH_ACT), [...waiting, { name: 'headliner' }]);
    play(2, [{ name: 'next-act' }]);
  }
}
