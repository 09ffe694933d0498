import type { CarriedPack } from '../../save/carried-packs';
import type { PackDesk } from '../../ui/packs/pack-desk';

/** Switches on the packs of an imported save, in order, and replaces none. Resolves to why any was refused. */
export async function addCarriedPacks(desk: PackDesk, carried: readonly CarriedPack[]): Promise<string[]> {
  const refusals: string[] = [];
  for (const { name, text } of carried) {
    const causes = await desk.add(new Blob([text]), async () => 'keep-both');
    if (causes.length > 0) refusals.push(`The pack "${name}" was refused: ${causes[0]}`);
  }
  return refusals;
}
