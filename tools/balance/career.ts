import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { hashData } from '../../src/core/hash';
import { createProgress } from '../../src/save/career/progress';
import { loadContentFolder } from '../lib/content-folder';
import { replaceFile } from '../lib/files';
import { readRulesKey } from '../lib/rules-key';
import { checkCareer, tabulateCareer } from './career-report';
import { type BotCareer, type CareerPlan, listEverythingLocked, playNextRun } from './play-career';
import { printTable } from './tables';

interface CareerOptions {
  runs: number;
  content?: string;
  out: string;
  json?: true;
}

/** Keeps the career after each run, under a name that follows from the plan and the rules, and goes on from there. */
export function reportCareer(plan: CareerPlan, { runs, content: folder, out, json }: CareerOptions): void {
  const content = loadContentFolder(folder);
  const path = join(out, `career-${hashData([plan, readRulesKey(folder)])}.json`);
  mkdirSync(out, { recursive: true });
  let career: BotCareer = existsSync(path)
    ? (JSON.parse(readFileSync(path, 'utf8')) as BotCareer)
    : { progress: createProgress(), steps: [] };
  console.error(`${career.steps.length} runs are kept in ${path}`);
  while (career.steps.length < runs && listEverythingLocked(content, career.progress).length > 0) {
    career = playNextRun(content, career, plan);
    replaceFile(path, JSON.stringify(career));
    const [{ setup, outcome }] = career.progress.history;
    console.error(
      `${career.steps.length}/${runs}  ${setup.performer}: ${outcome}, opened ${career.steps.at(-1)!.opened.length}`,
    );
  }
  const text = tabulateCareer(content, career).map(printTable).join('\n\n');
  const locked = listEverythingLocked(content, career.progress);
  if (json) console.error(text);
  console.log(json ? JSON.stringify({ targets: checkCareer(content, career), steps: career.steps, locked }) : text);
}
