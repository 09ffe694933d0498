import { expose } from 'comlink';
import { IndexedDbStore } from '../../save/indexed-db-store';
import { SaveJobs } from './save-jobs';

expose(new SaveJobs((database) => new IndexedDbStore(database)));
