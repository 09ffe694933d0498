// Parses and validates one file by itself.
import { type Entry, splitAvailability } from './availability';
import type { Content } from './catalog';
import { ContentDocument, type ContentFile } from './document';
import { isRecord } from './json-values';
import { type ConfigName, CONFIGS, type Kind, KINDS } from './kinds';
import { CONFIG_FOLDER, folderOf, schemaOf, stemOf } from './paths';
import { didYouMean } from './problem';
import { listReferences } from './references';
import { parseWithSchema } from './schema-problems';

export interface ReadResult {
  document: ContentDocument;
  /** Undefined for a file of no known kind. */
  entry: Entry | undefined;
}

export const FOLDERS = [...Object.keys(KINDS), CONFIG_FOLDER];

/** Reading is most of a load, and an edit or a pack leaves nearly every file as it was. */
const latestByPath = new Map<string, ReadResult>();

/** Returns a copy of the document, so the caller can report problems in it. */
export function readFile(file: ContentFile): ReadResult {
  let latest = latestByPath.get(file.path);
  if (latest?.document.file.text !== file.text) {
    const document = new ContentDocument({ ...file });
    latestByPath.set(file.path, (latest = { document, entry: readEntry(document) }));
  }
  return copyOf(latest);
}

/** Like `readFile`, but a file that is still as it was when `content` was loaded from `files` is not checked again. */
export function readerTrusting(files: readonly ContentFile[], content: Content): typeof readFile {
  const known = new Map(files.map((file) => [file.path, recallFile(file, content)]));
  return (file) => {
    const result = known.get(file.path);
    return result?.document.file.text === file.text ? copyOf(result) : readFile(file);
  };
}

/** Undefined for one that is not in the game, such as a draft. */
function recallFile(file: ContentFile, content: Content): ReadResult | undefined {
  const [folder, id, schema] = [folderOf(file.path), stemOf(file.path), schemaOf(file.path)];
  const catalog = content[folder as Kind];
  if (!schema || (folder !== CONFIG_FOLDER && !catalog.has(id))) return undefined;
  const parsed = folder === CONFIG_FOLDER ? content.config[id as ConfigName] : catalog.get(id);
  const document = ContentDocument.ofChecked(file, parsed);
  const references = listReferences(schema, parsed);
  return { document, entry: { folder, id, availability: 'available', references, document, parsed } };
}

function copyOf(result: ReadResult): ReadResult {
  const document = result.document.copy();
  return { document, entry: result.entry && { ...result.entry, document } };
}

function readEntry(document: ContentDocument): Entry | undefined {
  const [folder, ...rest] = document.file.path.split('/');
  const stem = stemOf(document.file.path);
  if (rest.length === 0 || !FOLDERS.includes(folder)) {
    const advice = didYouMean(folder, FOLDERS) || ` The folders are: ${FOLDERS.join(', ')}.`;
    document.report([], `This file is not in the folder of any kind of content.${advice}`);
    return undefined;
  }
  const isConfig = folder === CONFIG_FOLDER;
  const schema = schemaOf(document.file.path);
  if (!schema) {
    document.report([], `There is no tuning file called "${stem}".${didYouMean(stem, Object.keys(CONFIGS))}`);
    return undefined;
  }
  const { value } = document;
  // A broken file keeps its id, so that references to it are not reported too.
  const id = !isConfig && isRecord(value) && typeof value.id === 'string' ? value.id : stem;
  if (id !== stem) document.report(['id'], `The id "${id}" differs from the file's name.`, 'warning');
  const { availability, fields } = splitAvailability(document, isConfig);
  const parsed = fields === undefined ? undefined : parseWithSchema(schema, fields, document);
  return { folder, id, availability, references: listReferences(schema, fields), document, parsed };
}
