import { expose } from 'comlink';
import { IndexedDbStore } from '../../save/indexed-db-store';
import { Vault } from '../../save/vault';

const vaults = new Map<string, Vault>();

function put(database: string, ...write: Parameters<Vault['put']>): Promise<void> {
  const vault = vaults.get(database) ?? new Vault(new IndexedDbStore(database));
  vaults.set(database, vault);
  return vault.put(...write);
}

const jobs = { put };
export type ScribeJobs = typeof jobs;

expose(jobs);
