import { PACK_LIMITS } from '../../content/packs/limits';
import type { PackShelf, ShelvedPack } from '../../save/pack-shelf';
import type { PackDesk } from '../../ui/packs/pack-desk';

/** Why the last of these packs cannot join the others. Empty if it can. */
export type Trial = (texts: string[]) => Promise<string[]>;

/** Lets nothing onto the shelf, and switches nothing on, that has not passed its trial. */
export class PackKeeper implements PackDesk {
  readonly state;

  constructor(
    private readonly shelf: PackShelf,
    readonly running: readonly ShelvedPack[],
    private readonly trial: Trial,
  ) {
    this.state = shelf.state;
  }

  add(file: Blob): Promise<string[]> {
    return this.attempt(async () => {
      const { readPackFile, summarisePack } = await import('../../content/packs/pack-file');
      const { pack, text, causes } = await readPackFile(file);
      if (!pack) return causes;
      const others = this.shelf.packs.filter(({ name }) => name !== pack.name);
      if (others.length >= PACK_LIMITS.packs)
        return [`There are ${PACK_LIMITS.packs} packs here, which is the limit. Remove one.`];
      return this.admit({
        name: pack.name,
        text,
        summary: summarisePack(pack),
        addedAt: Date.now(),
        isOn: true,
        causes: [],
      });
    });
  }

  turn(pack: ShelvedPack, isOn: boolean): Promise<string[]> {
    const turned = { ...pack, isOn, causes: [] };
    return this.attempt(() => (isOn ? this.admit(turned) : this.shelf.put(turned).then(() => [])));
  }

  remove({ name }: ShelvedPack): Promise<string[]> {
    return this.attempt(() => this.shelf.remove(name).then(() => []));
  }

  private async admit(pack: ShelvedPack): Promise<string[]> {
    const beneath = this.shelf.packs.filter(
      ({ name, isOn, addedAt }) => isOn && name !== pack.name && addedAt <= pack.addedAt,
    );
    const causes = await this.trial([...beneath, pack].map(({ text }) => text));
    if (causes.length === 0) await this.shelf.put(pack);
    return causes;
  }

  private async attempt(work: () => Promise<string[]>): Promise<string[]> {
    // Another tab may have changed the shelf.
    await this.shelf.load();
    return work().catch((error: Error) => [
      `The browser could not do it. Its storage may be full or blocked. (${error.message})`,
    ]);
  }
}
