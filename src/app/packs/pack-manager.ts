import { PACK_LIMITS } from '../../content/packs/limits';
import type { CarriedPack } from '../../save/carried-packs';
import type { InstalledPack, PackStore } from '../../save/pack-store';
import type { AskAboutName, NamedClash, PackActions } from '../../ui/packs/pack-actions';

/** Why the last of these packs cannot join the others. Empty if it can. */
export type PackTrial = (texts: string[]) => Promise<string[]>;

const TOO_MANY_PACKS = `There are ${PACK_LIMITS.packs} packs here, which is the limit. Remove one.`;

/** Adds, switches and removes packs. A pack is switched on only after it has passed its trial. */
export class PackManager implements PackActions {
  readonly state;

  constructor(
    private readonly packStore: PackStore,
    readonly running: readonly InstalledPack[],
    private readonly trial: PackTrial,
  ) {
    this.state = packStore.state;
  }

  refresh(): Promise<void> {
    return this.packStore.load();
  }

  add(file: Blob, ask: AskAboutName = async () => 'keep-both'): Promise<string[]> {
    return this.attempt(async () => {
      const { readPackFile, summarisePack } = await import('../../content/packs/pack-file');
      const { pack, text, causes } = await readPackFile(file);
      if (!pack) return causes;
      const known = [...this.packStore.packs, ...this.packStore.removed];
      const addedAt = Math.max(Date.now(), ...known.map((other) => other.addedAt + 1));
      const given = { name: pack.name, text, summary: summarisePack(pack), addedAt, isOn: true, causes: [] };
      const numbered = await this.withFreeName(given);
      const answer = numbered.name === given.name ? 'keep-both' : await ask(given.name, numbered.name);
      if (answer === 'cancel') return [];
      const added = answer === 'replace' ? given : numbered;
      const refusal = this.hasRoomFor(added) ? await this.runTrial(added) : [TOO_MANY_PACKS];
      if (refusal.length === 0) await this.packStore.put(added);
      return refusal;
    });
  }

  /** Adds the packs of an imported save in order, and replaces none. Resolves to why any was refused. */
  async addAll(carried: readonly CarriedPack[]): Promise<string[]> {
    const refusals: string[] = [];
    for (const { name, text } of carried) {
      const causes = await this.add(new Blob([text]));
      if (causes.length > 0) refusals.push(`The pack "${name}" was refused: ${causes[0]}`);
    }
    return refusals;
  }

  turn(pack: InstalledPack, isOn: boolean): Promise<string[]> {
    return this.changeInstalled(pack, async () => {
      const refusal = isOn ? await this.runTrial(pack) : [];
      if (refusal.length === 0) await this.packStore.turn(pack, isOn);
      return refusal;
    });
  }

  remove(pack: InstalledPack): Promise<string[]> {
    return this.changeInstalled(pack, () => this.packStore.remove(pack.name).then(() => []));
  }

  /** One that no longer fits the game comes back switched off, with the cause. */
  restore(removed: InstalledPack): Promise<string[]> {
    return this.attempt(async () => {
      const pack = await this.withFreeName(removed);
      if (!this.hasRoomFor(pack)) return [TOO_MANY_PACKS];
      const causes = pack.isOn ? await this.runTrial(pack) : pack.causes;
      await this.packStore.put({ ...pack, isOn: pack.isOn && causes.length === 0, causes });
      await this.packStore.erase(removed);
      return [];
    });
  }

  erase(removed: InstalledPack): Promise<string[]> {
    return this.attempt(() => this.packStore.erase(removed).then(() => []));
  }

  async listClashes(): Promise<NamedClash[]> {
    const on = this.packStore.packs.filter(({ isOn }) => isOn);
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
  private async withFreeName(pack: InstalledPack): Promise<InstalledPack> {
    const { renamePack } = await import('../../content/packs/pack-file');
    const isTaken = ({ name, text }: InstalledPack): boolean =>
      this.packStore.packs.some((other) => other.name === name && other.text !== text);
    let named = pack;
    for (let copy = 2; isTaken(named); copy++) {
      const ending = ` (${copy})`;
      const name = pack.name.slice(0, PACK_LIMITS.nameCharacters - ending.length) + ending;
      named = { ...pack, name, text: renamePack(pack.text, name) };
    }
    return named;
  }

  private hasRoomFor({ name }: InstalledPack): boolean {
    return this.packStore.packs.filter((other) => other.name !== name).length < PACK_LIMITS.packs;
  }

  private runTrial(pack: InstalledPack): Promise<string[]> {
    const earlier = this.packStore.packs.filter(
      ({ name, isOn, addedAt }) => isOn && name !== pack.name && addedAt <= pack.addedAt,
    );
    return this.trial([...earlier, pack].map(({ text }) => text));
  }

  private changeInstalled({ name, text }: InstalledPack, work: () => Promise<string[]>): Promise<string[]> {
    return this.attempt(async () =>
      this.packStore.packs.some((pack) => pack.name === name && pack.text === text)
        ? work()
        : [`${name} was replaced or removed in another tab.`],
    );
  }

  private async attempt(work: () => Promise<string[]>): Promise<string[]> {
    // Another tab may have changed the packs.
    await this.packStore.load();
    if (this.state.getState().isUnreadable) return ['The browser’s storage cannot be read. It may be blocked.'];
    return work().catch((error: Error) => [
      `The browser could not do it. Its storage may be full or blocked. (${error.message})`,
    ]);
  }
}
