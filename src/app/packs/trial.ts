// What a pack must get through before it is switched on: the checks, then a short headless run of every Act.
import { listBillChoices } from '../../content/bill-choices';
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
import { challengeSetup } from '../../sim/run-terms';
import type { RunSetup } from '../../sim/state/run';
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
  const own = setups.find(({ performer }) => ids.has(performer)) ?? setups[0];
  playEachAct(content, { ...own, bills }, gifts);

  // A show can have Acts that the run never reaches.
  const played = new Set(content.config.run.acts);
  for (const challenge of content.challenges.list.filter(({ id }) => ids.has(id))) {
    const acts = listBillChoices(content, challenge).map(({ act }) => act.id);
    if (acts.every((act) => played.has(act))) continue;
    for (const act of acts) played.add(act);
    playEachAct(content, { ...own, ...challengeSetup(content, challenge.id, own) }, []);
  }
}

/** `gifts` are the names of cheats, which are used up. */
function playEachAct(content: Content, setup: RunSetup, gifts: string[]): void {
  const world = startRun(content, setup);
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
