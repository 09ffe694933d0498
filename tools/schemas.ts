import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { applyEdits, modify, parse } from 'jsonc-parser';
import { createCommand, runCommand, userPath } from './lib/command-line';
import { readContentFolder } from './lib/content-folder';
import { listJsonSchemas } from './lib/json-schemas';
import { PROJECT_FOLDER } from './lib/site';
import { readIconSet } from './vite/icons';

const SETTING = 'json.schemas';
const OWN_PREFIX = './schemas/';

const { root } = createCommand(
  'schemas',
  'Writes JSON Schemas of the content into schemas/, and names them in .vscode/settings.json.',
)
  .option('--root <dir>', 'the folder to write both into (default: the project’s)', userPath)
  .parse()
  .opts<{ root?: string }>();

await runCommand(() => {
  const [schemaFolder, editorFolder] = ['schemas', '.vscode'].map((name) => join(root ?? PROJECT_FOLDER, name));
  for (const folder of [schemaFolder, editorFolder]) mkdirSync(folder, { recursive: true });
  const schemas = listJsonSchemas(readContentFolder(), [...readIconSet().keys()]);
  for (const { name, schema } of schemas)
    writeFileSync(join(schemaFolder, name), `${JSON.stringify(schema, null, 2)}\n`);

  const settingsFile = join(editorFolder, 'settings.json');
  const settings = existsSync(settingsFile) ? new TextDecoder().decode(readFileSync(settingsFile)) : '{}\n';
  const listed = (parse(settings) as Record<string, { url?: string }[] | undefined> | undefined)?.[SETTING] ?? [];
  const entries = [
    ...listed.filter(({ url }) => !url?.startsWith(OWN_PREFIX)),
    ...schemas.map(({ name, fileMatch }) => ({ fileMatch: [fileMatch], url: OWN_PREFIX + name })),
  ];
  const formattingOptions = { insertSpaces: true, tabSize: 2 };
  writeFileSync(settingsFile, applyEdits(settings, modify(settings, [SETTING], entries, { formattingOptions })));
  console.log(`${schemas.length} schemas are in ${schemaFolder}`);
});
