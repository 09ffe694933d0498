import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parse } from 'jsonc-parser';
import { onTestFinished } from 'vitest';
import { createPapers, noteArrival, recordRun } from '../../src/save/run/run-record';
import { parseSave, printSave } from '../../src/save/save-file';
import { SaveRepository } from '../../src/save/save-repository';
import { MemorySaveStore } from '../../src/save/save-store';
import { createFlatArena } from '../../src/sim/arena/arena';
import { PROJECT_FOLDER } from '../../tools/lib/site';
import { SHIPPED, shippedText } from '../support/content';
import { play, stage } from '../support/stage';

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'circussy-saves-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

export const sim = (...args) =>
  spawnSync(process.execPath, ['tools/run.js', 'sim', ...args.map(String)], { cwd: PROJECT_FOLDER, encoding: 'utf8' });

export const packOf = (name, fields) => JSON.stringify({ format: 'circussy-one-pack', version: 1, name, ...fields });

/** A shipped file's value under another id. */
export const copyOf = (path, id, fields = {}) => ({ ...parse(shippedText(path)), id, ...fields });

export const fileOf = (record) => printSave(new Map([['run/a', record]]));

/** By way of a file's text. */
export const reread = (record) => parseSave(fileOf(record)).get('run/a');

/** A real fight on a small bare floor, so that its record is small too. */
export function smallFight({ content = SHIPPED, cheats = [], ticks = 150, ...setup } = {}) {
  const world = stage({
    content,
    weapons: ['juggling-ball'],
    arena: createFlatArena(26),
    isInvulnerable: true,
    ...setup,
  });
  const papers = createPapers();
  noteArrival(papers, world, undefined);
  play(world, 1, { cheats: cheats.map((name) => ({ name })) });
  play(world, ticks, { choice: 0 });
  return { world, papers, record: () => recordRun(world, papers, undefined, 1000) };
}

/** One tab's view of a store. */
export async function openTab(store = new MemorySaveStore()) {
  const problems = [];
  const repository = new SaveRepository(store, (problem) => problems.push(problem));
  await repository.load();
  return { repository, store, problems, shown: () => repository.state.getState() };
}

export const earn = (feat) => (progress) => ({ ...progress, feats: { ...progress.feats, [feat]: 1 } });

/** It reads, but takes nothing while it is full. */
export class FillableStore extends MemorySaveStore {
  isFull = false;

  override async update(keys, change) {
    if (this.isFull) throw new DOMException('No room.', 'QuotaExceededError');
    return super.update(keys, change);
  }
}
