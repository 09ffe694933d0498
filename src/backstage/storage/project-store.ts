import { createStore } from 'zustand/vanilla';
import { isSameValue } from '../../content/json-values';
import type { Changes, SaveStore } from '../../save/save-store';
import { BINNED_KEY, EDITED_KEY, FILE_PREFIX, FIRST_NAME, NAME_KEY, recordsUnder } from './work-records';

export interface Project {
  id: string;
  name: string;
  /** The files that it adds, changes or removes. */
  changeCount: number;
  editedAt: number;
  binnedAt: number | undefined;
}

const PROJECTS_PREFIX = 'project/';
const LAST_OPENED_KEY = 'last-opened';
/** Fixed, so that two tabs opened on an empty browser share one project. */
const FIRST_ID = 'first';

const prefixOf = (id: string): string => `${PROJECTS_PREFIX}${id}/`;
const createId = (): string => Date.now().toString(36) + Math.random().toString(36).slice(2, 6);

function withPrefix(prefix: string, records: Changes): Changes {
  return Object.fromEntries(Object.entries(records).map(([key, record]) => [prefix + key, record]));
}

/** The author's projects. Each is the records of one WorkStore, under a prefix. Calls reject when storage is full or blocked. */
export class ProjectStore {
  /** The one edited last comes first. */
  readonly store = createStore<{ projects: readonly Project[] }>(() => ({ projects: [] }));

  constructor(private readonly storage: SaveStore) {}

  get projects(): readonly Project[] {
    return this.store.getState().projects;
  }

  /** The id of the project to open: the wanted one, or else the last that was open. It never rejects. */
  async choose(wantedId: string | undefined): Promise<string> {
    try {
      await this.adoptLooseWork();
      await this.load();
      const [lastId] = await this.storage.read([LAST_OPENED_KEY]);
      const ids = this.projects.flatMap(({ id, binnedAt }) => (binnedAt === undefined ? id : []));
      const known = [wantedId, lastId, ...ids].find((id): id is string => ids.includes(id as string));
      const id = known ?? (this.projects.some((project) => project.id === FIRST_ID) ? createId() : FIRST_ID);
      await this.storage.update([], () => ({ [LAST_OPENED_KEY]: id })).catch(() => undefined);
      return id;
    } catch {
      // The WorkStore meets the same failure, and tells the author.
      return wantedId ?? FIRST_ID;
    }
  }

  async load(): Promise<void> {
    const keys = await this.storage.keys();
    const ids = new Set(keys.filter((key) => key.startsWith(PROJECTS_PREFIX)).map((key) => key.split('/')[1]));
    const describe = async (id: string): Promise<Project> => {
      const [name, editedAt, binnedAt] = await this.storageOf(id).read([NAME_KEY, EDITED_KEY, BINNED_KEY]);
      return {
        id,
        name: typeof name === 'string' ? name : FIRST_NAME,
        changeCount: keys.filter((key) => key.startsWith(prefixOf(id) + FILE_PREFIX)).length,
        editedAt: Number(editedAt) || 0,
        binnedAt: typeof binnedAt === 'number' ? binnedAt : undefined,
      };
    };
    const projects = await Promise.all([...ids].map(describe));
    this.store.setState({ projects: projects.sort((a, b) => b.editedAt - a.editedAt) });
  }

  storageOf(id: string): SaveStore {
    const { storage } = this;
    const prefix = prefixOf(id);
    const inProject = (keys: readonly string[]): string[] => keys.map((key) => prefix + key);
    return {
      keys: async () =>
        (await storage.keys()).flatMap((key) => (key.startsWith(prefix) ? key.slice(prefix.length) : [])),
      read: (keys) => storage.read(inProject(keys)),
      update: (keys, change) => storage.update(inProject(keys), (values) => withPrefix(prefix, change(values))),
    };
  }

  /** Resolves to its id. */
  async create(name: string, records: Changes = {}): Promise<string> {
    const id = createId();
    await this.write(id, { ...records, [NAME_KEY]: name, [EDITED_KEY]: Date.now(), [BINNED_KEY]: undefined });
    return id;
  }

  /** Makes no second project of the same name and files, so that opening a pack twice is harmless. */
  async findOrCreate(name: string, records: Changes): Promise<string> {
    await this.load();
    const filesOf = (all: Changes): Changes => Object.fromEntries(recordsUnder(FILE_PREFIX, all));
    for (const { id } of this.projects.filter((each) => each.name === name && each.binnedAt === undefined)) {
      if (isSameValue(filesOf(await this.readRecords(id)), filesOf(records))) return id;
    }
    return this.create(name, records);
  }

  /** With its history. */
  async duplicate(id: string, name: string): Promise<string> {
    return this.create(name, await this.readRecords(id));
  }

  putInBin(id: string): Promise<void> {
    return this.setBinned(id, Date.now());
  }

  bringBack(id: string): Promise<void> {
    return this.setBinned(id, undefined);
  }

  /** Does nothing to a project that another tab has taken out of the bin meanwhile. */
  async erase(id: string): Promise<void> {
    const storage = this.storageOf(id);
    const erased = Object.fromEntries((await storage.keys()).map((key) => [key, undefined]));
    await storage.update([BINNED_KEY], ([binnedAt]) => (binnedAt === undefined ? {} : erased));
    await this.load();
  }

  private async setBinned(id: string, time: number | undefined): Promise<void> {
    await this.storageOf(id).update([EDITED_KEY], ([editedAt]) => (editedAt ? { [BINNED_KEY]: time } : {}));
    await this.load();
  }

  private async write(id: string, records: Changes): Promise<void> {
    await this.storageOf(id).update([], () => records);
    await this.load();
  }

  private async readRecords(id: string): Promise<Changes> {
    const storage = this.storageOf(id);
    const keys = await storage.keys();
    const values = await storage.read(keys);
    return Object.fromEntries(keys.map((key, index) => [key, values[index]]));
  }

  /** Release 1 kept a single piece of work, with no prefix. It becomes a project, in one transaction. */
  private async adoptLooseWork(): Promise<void> {
    const keys = (await this.storage.keys()).filter(
      (key) => !key.startsWith(PROJECTS_PREFIX) && key !== LAST_OPENED_KEY,
    );
    if (keys.length === 0) return;
    await this.storage.update([prefixOf(FIRST_ID) + EDITED_KEY, ...keys], ([firstEditedAt, ...values]) => {
      // Another tab has just moved it.
      if (values.every((value) => value === undefined)) return {};
      // A tab of release 1 that stayed open can write more, after its work has become the first project.
      const id = firstEditedAt === undefined ? FIRST_ID : createId();
      const records = Object.fromEntries(keys.map((key, index) => [key, values[index]]));
      return {
        ...Object.fromEntries(keys.map((key) => [key, undefined])),
        ...withPrefix(prefixOf(id), { ...records, [EDITED_KEY]: Date.now() }),
        [LAST_OPENED_KEY]: id,
      };
    });
  }
}
