import { PACK_LIMITS } from '../../content/packs/limits';
import type { PackShelf, ShelvedPack } from '../../save/pack-shelf';
import type { AskAboutName, NamedClash, PackDesk } from '../../ui/packs/pack-desk';

/** Why the last of these packs cannot join the others. Empty if it can. */
export type Trial = (texts: string[]) => Promise<string[]>;

const SHELF_IS_FULL = `There are ${PACK_LIMITS.packs} packs here, which is the limit. Remove one.`;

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

  refresh(): Promise<void> {
    return this.shelf.load();
  }

  add(file: Blob, ask: AskAboutName = async () => 'keep-both'): Promise<string[]> {
    return this.attempt(async () => {
      const { readPackFile, summarisePack } = await import('../../content/packs/pack-file');
      const { pack, text, causes } = await readPackFile(file);
      if (!pack) return causes;
      const known = [...this.shelf.packs, ...this.shelf.removed];
      const addedAt = Math.max(Date.now(), ...known.map((other) => other.addedAt + 1));
      const given = { name: pack.name, text, summary: summarisePack(pack), addedAt, isOn: true, causes: [] };
      const beside = await this.withFreeName(given);
      const answer = beside.name === given.name ? 'keep-both' : await ask(given.name, beside.name);
      if (answer === 'cancel') return [];
      const added = answer === 'replace' ? given : beside;
      const refusal = this.hasRoomFor(added) ? await this.tryOut(added) : [SHELF_IS_FULL];
      if (refusal.length === 0) await this.shelf.put(added);
      return refusal;
    });
  }

  turn(pack: ShelvedPack, isOn: boolean): Promise<string[]> {
    return this.changeInstalled(pack, async () => {
      const refusal = isOn ? await this.tryOut(pack) : [];
      if (refusal.length === 0) await this.shelf.turn(pack, isOn);
      return refusal;
    });
  }

  remove(pack: ShelvedPack): Promise<string[]> {
    return this.changeInstalled(pack, () => this.shelf.remove(pack.name).then(() => []));
  }

  /** One that no longer fits the game comes back switched off, with the cause. */
  restore(removed: ShelvedPack): Promise<string[]> {
    return this.attempt(async () => {
      const pack = await this.withFreeName(removed);
      if (!this.hasRoomFor(pack)) return [SHELF_IS_FULL];
      const causes = pack.isOn ? await this.tryOut(pack) : pack.causes;
      await this.shelf.put({ ...pack, isOn: pack.isOn && causes.length === 0, causes });
      await this.shelf.erase(removed);
      return [];
    });
  }

  erase(removed: ShelvedPack): Promise<string[]> {
    return this.attempt(() => this.shelf.erase(removed).then(() => []));
  }

  async listClashes(): Promise<NamedClash[]> {
    const on = this.shelf.packs.filter(({ isOn }) => isOn);
    if (on.length < 2) return [];
    const [{ findClashes }, { default: files }] = await Promise.all([
      import('../../content/packs/clashes'),
      import('../loading/content-files'),
    ]);
    const texts = on.map(({ text }) => text);
    return findClashes(files, texts).map((clash) => ({
      ...clash,
      loser: on[clash.loser].name,
      winner: on[clash.winner].name,
    }));
  }

  /** Numbered, if a different pack has its name. The file is renamed too, since saves know a pack by the name in it. */
  private async withFreeName(pack: ShelvedPack): Promise<ShelvedPack> {
    const { renamePack } = await import('../../content/packs/pack-file');
    const isTaken = ({ name, text }: ShelvedPack): boolean =>
      this.shelf.packs.some((other) => other.name === name && other.text !== text);
    let named = pack;
    for (let copy = 2; isTaken(named); copy++) {
      const ending = ` (${copy})`;
      const name = pack.name.slice(0, PACK_LIMITS.nameCharacters - ending.length) + ending;
      named = { ...pack, name, text: renamePack(pack.text, name) };
    }
    return named;
  }

  private hasRoomFor({ name }: ShelvedPack): boolean {
    return this.shelf.packs.filter((other) => other.name !== name).length < PACK_LIMITS.packs;
  }

  private tryOut(pack: ShelvedPack): Promise<string[]> {
    const beneath = this.shelf.packs.filter(
      ({ name, isOn, addedAt }) => isOn && name !== pack.name && addedAt <= pack.addedAt,
    );
    return this.trial([...beneath, pack].map(({ text }) => text));
  }

  private changeInstalled({ name, text }: ShelvedPack, work: () => Promise<string[]>): Promise<string[]> {
    return this.attempt(async () =>
      this.shelf.packs.some((pack) => pack.name === name && pack.text === text)
        ? work()
        : [`${name} was replaced or removed in another tab.`],
    );
  }

  private async attempt(work: () => Promise<string[]>): Promise<string[]> {
    // Another tab may have changed the shelf.
    await this.shelf.load();
    if (this.state.getState().isUnreadable) return ['The browser’s storage cannot be read. It may be blocked.'];
    return work().catch((error: Error) => [
      `The browser could not do it. Its storage may be full or blocked. (${error.message})`,
    ]);
  }
}
