// Parses and validates one file by itself.
import { type Entry, splitAvailability } from './availability';
import { ContentDocument, type ContentFile } from './document';
import { isRecord } from './json-values';
import { CONFIGS, KINDS } from './kinds';
import { CONFIG_FOLDER, schemaOf, stemOf } from './paths';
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
  const document = latest.document.copy();
  return { document, entry: latest.entry && { ...latest.entry, document } };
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
