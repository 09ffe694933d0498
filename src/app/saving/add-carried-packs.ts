import type { CarriedPack } from '../../save/carried-packs';
import type { PackActions } from '../../ui/packs/pack-actions';

/** Switches on the packs of an imported save, in order, and replaces none. Resolves to why any was refused. */
export async function addCarriedPacks(packActions: PackActions, carried: readonly CarriedPack[]): Promise<string[]> {
  const refusals: string[] = [];
  for (const { name, text } of carried) {
    const causes = await packActions.add(new Blob([text]), async () => 'keep-both');
    if (causes.length > 0) refusals.push(`The pack "${name}" was refused: ${causes[0]}`);
  }
  return refusals;
}
