import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll, expect, test } from 'vitest';
import { readContentFolder, SHIPPED_CONTENT_FOLDER } from '../../tools/lib/content-folder';
import { SHIPPED, shippedText } from '../support/content';
import { IS_LONG } from '../support/long';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), 'validate-'));
afterAll(() => rmSync(scratch, { recursive: true }));

/** As typed in the scratch folder. */
function validateByNpm(...words) {
  const line = ['npm --prefix', `"${ROOT}"`, 'run validate --', ...words].join(' ');
  return spawnSync(line, { shell: true, cwd: scratch, encoding: 'utf8' });
}

function validate(...words) {
  return spawnSync(process.execPath, [join(ROOT, 'tools/run.js'), 'validate', ...words], { encoding: 'utf8' });
}

const broken = join(scratch, 'my content');
cpSync(SHIPPED_CONTENT_FOLDER, broken, { recursive: true });
writeFileSync(
  join(broken, 'weapons/cannon.json'),
  shippedText('weapons/cannon.json').replace(/"icon": "[^"]*"/, '"icon": "juggller"'),
);
// Longer than any string can be, though it takes no room on the disk.
truncateSync(join(broken, 'items/red-nose.json'), 2 ** 30);
writeFileSync(join(broken, 'items/pie.JSON'), '{}');
writeFileSync(join(broken, 'items/notes.txt'), 'Not content.');
mkdirSync(join(broken, 'items/old.json'));

test.runIf(IS_LONG)('the shipped content passes, and stdout is one JSON object @long', () => {
  const { status, stdout } = validate('--json');
  const { problems, counts, ...rest } = JSON.parse(stdout);
  expect([status, problems, rest]).toEqual([0, [], {}]);
  expect(counts).toMatchObject({ weapons: SHIPPED.weapons.list.length, acts: 3 });
});

test('problems come with severity, file, path and message, and an error exits with 1', () => {
  const { status, stdout, stderr } = validateByNpm('"my content"', '--json');
  expect([status, stderr]).toEqual([1, '']);
  expect(JSON.parse(stdout).problems).toMatchObject([
    { severity: 'error', file: 'items/red-nose.json', path: '', message: expect.stringMatching(/limit of 500000/) },
    { severity: 'error', file: 'weapons/cannon.json', path: 'icon', message: expect.stringMatching(/mean "juggler"/) },
    { severity: 'warning', file: 'items/pie.JSON', path: '', message: expect.stringMatching(/left out/) },
  ]);
});

test('without --json each is a line with its file and line number', () => {
  const lines = validate(broken).stdout.trim().split('\n');
  expect(lines[1]).toMatch(/^error: weapons\/cannon.json:\d+ at icon: There is no "juggller"/);
  expect(lines.slice(3)).toEqual([expect.stringMatching(/^\d+ files checked, 3 problems.$/)]);
});

test('a folder that is not there gets one clear line', () => {
  const { status, stdout, stderr } = validate(join(scratch, 'nowhere'));
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr).toMatch(/^error: .*nowhere is not a folder.\n$/);
});

test('a file that cannot be read is named', () => {
  const folder = join(scratch, 'linked');
  mkdirSync(folder);
  symlinkSync(join(scratch, 'gone'), join(folder, 'lost.json'), 'junction');
  expect(() => readContentFolder(folder)).toThrow(/content cannot be read: .*lost.json/);
});
