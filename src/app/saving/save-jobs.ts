import { transfer } from 'comlink';
import { RecordStore } from '../../save/record-store';
import { type CaptureContext, recordCapture, type RunCapture } from '../../save/run/run-capture';
import type { SaveStore } from '../../save/save-store';

export interface RunWrite {
  database: string;
  name: string;
  writesSoFar: number;
  capture: RunCapture;
  /** Left out while it is that of the last write. */
  context: CaptureContext | undefined;
}

/** The save worker's side of an autosave. A worker serves one database. */
export class SaveJobs {
  private records: RecordStore | undefined;
  private context: CaptureContext | undefined;

  constructor(private readonly openStore: (database: string) => SaveStore) {}

  /** Hands the capture's buffer back, for the next. */
  async writeRun({ database, name, writesSoFar, capture, context }: RunWrite): Promise<ArrayBuffer> {
    this.context = context ?? this.context;
    this.records ??= new RecordStore(this.openStore(database));
    await this.records.put(name, recordCapture(capture, this.context!), writesSoFar);
    return transfer(capture.entities.buffer, [capture.entities.buffer]);
  }
}
