import { loadContent } from '../../src/content/load';
import { formatProblem } from '../../src/content/problem';
import { readIconSet } from '../vite/icons';
import { readContentFolder } from './content-folder';
import { buildSite } from './site';

/** Bad content does not stop a build, because the page that it opens on lists the problems too. */
export async function buildForPlay(): Promise<void> {
  const { content, problems } = loadContent(readContentFolder(), [...readIconSet().keys()]);
  await buildSite();
  for (const problem of problems) console.error(formatProblem(problem));
  if (!content) console.error('The game will not start until the content is mended.');
}
