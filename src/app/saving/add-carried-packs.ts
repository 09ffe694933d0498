import type { CarriedPack } from '../../save/carried-packs';
import type { PackDesk } from '../../ui/packs/pack-desk';

/** Leaves room for a number within the 40 characters of a name. */
const MAX_STEM_LENGTH = 34;

/**
 * Switches on the packs of an imported save, and replaces none: one whose name is taken by another pack is added
 * under a new name. Resolves to why any was refused.
 */
export async function addCarriedPacks(desk: PackDesk, carried: readonly CarriedPack[]): Promise<string[]> {
  const { readPackFile, renamePack } = await import('../../content/packs/pack-file');

  async function add(text: string): Promise<string[]> {
    // The name that counts is the one in the text, whatever the save calls it.
    const { pack, causes } = await readPackFile(new Blob([text]));
    if (!pack) return causes;
    for (let copy = 1; ; copy++) {
      const name = copy === 1 ? pack.name : `${pack.name.slice(0, MAX_STEM_LENGTH)} (${copy})`;
      const named = copy === 1 ? text : renamePack(text, name);
      const namesake = desk.state.getState().packs.find((each) => each.name === name);
      if (!namesake) return desk.add(new Blob([named]));
      if (namesake.text === named) return namesake.isOn ? [] : desk.turn(namesake, true);
    }
  }

  const refusals: string[] = [];
  for (const { name, text } of carried) {
    const causes = await add(text);
    if (causes.length > 0) refusals.push(`The pack "${name}" was refused: ${causes[0]}`);
  }
  return refusals;
}
