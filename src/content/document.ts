// One content file, from its text to a value that remembers where each field stood.
import { createScanner, findNodeAtLocation, getNodeValue, type Node, type ParseError, parseTree } from 'jsonc-parser';
import { type FieldPath, formatPath, type Problem } from './problem';
import { syntaxCause } from './syntax-causes';

export const MAX_FILE_CHARACTERS = 500_000;
const MAX_NESTING = 32;
/** Past this many a list helps nobody, and finding the line of each would be slow. */
const MAX_PROBLEMS_PER_FILE = 100;

/** What reading as UTF-8 leaves in place of a byte from another encoding. */
const UNDECODED = '\uFFFD';
const SAVE_AS_UTF8 = 'Save the file again with the encoding UTF-8.';

export interface ContentFile {
  /** Relative to the content folder, with forward slashes. */
  path: string;
  text: string;
}

export class ContentDocument {
  /** Undefined when the text could not be read. */
  readonly value: unknown;
  readonly problems: Problem[] = [];
  private readonly text: string;
  /** Far larger than the value, so it is kept only once a problem has needed it. */
  private root: Node | undefined;

  constructor(
    readonly file: ContentFile,
    private readonly maxCharacters = MAX_FILE_CHARACTERS,
  ) {
    this.text = file.text.replace(/^\uFEFF/, '');
    const root = this.parse();
    if (!root) return;
    this.value = getNodeValue(root);
    this.reportRepeatedKeys(root, []);
  }

  /** For a file that is known to be sound and to hold this value. Its text is parsed only to find a problem's line. */
  static ofChecked(file: ContentFile, value: unknown): ContentDocument {
    const fields = { file, value, text: file.text, problems: [] };
    return Object.assign(Object.create(ContentDocument.prototype) as ContentDocument, fields);
  }

  /** With the problems so far. What is reported after this stays in the one that it is reported in. */
  copy(): ContentDocument {
    const problems = this.problems.map((problem) => ({ ...problem }));
    return Object.assign(Object.create(ContentDocument.prototype) as ContentDocument, this, { problems });
  }

  /** Once this is true, further reports are dropped. */
  get isFull(): boolean {
    return this.problems.length > MAX_PROBLEMS_PER_FILE;
  }

  report(path: FieldPath, message: string, severity: Problem['severity'] = 'error'): void {
    const file = this.file.path;
    if (this.problems.length < MAX_PROBLEMS_PER_FILE) {
      this.problems.push(this.problemAt(path, message, severity));
    } else if (!this.isFull) {
      const rest = `Only the first ${MAX_PROBLEMS_PER_FILE} problems of this file are listed.`;
      this.problems.push({ severity: 'error', file, path: '', message: rest });
    }
  }

  problemAt(path: FieldPath, message: string, severity: Problem['severity']): Problem {
    return { severity, file: this.file.path, path: formatPath(path), message, line: this.lineOf(path) };
  }

  private parse(): Node | undefined {
    if (this.text.length > this.maxCharacters) {
      this.report([], `The file is longer than the limit of ${this.maxCharacters} characters.`);
    } else if (this.text.includes('\0')) {
      this.report([], `The file is not UTF-8 text. ${SAVE_AS_UTF8}`);
    } else if (this.text.includes(UNDECODED)) {
      this.reportAt(this.text.indexOf(UNDECODED), `This character is not UTF-8. ${SAVE_AS_UTF8}`);
    } else if (this.text.trim() === '') {
      this.report([], 'The file is empty.');
    } else if (nestsDeeperThan(this.text, MAX_NESTING)) {
      this.report([], `The file nests deeper than the limit of ${MAX_NESTING} levels.`);
    } else {
      const errors: ParseError[] = [];
      const root = parseTree(this.text, errors, { allowTrailingComma: true });
      if (errors.length === 0) return root;
      // Later syntax errors are mostly echoes of the first.
      this.reportAt(errors[0].offset, `Bad syntax: ${syntaxCause(errors[0], this.text)}.`);
    }
    return undefined;
  }

  private reportAt(offset: number, message: string): void {
    const lines = this.linesBefore(offset);
    const path = `line ${lines.length}, column ${lines.at(-1)!.length + 1}`;
    this.problems.push({ severity: 'error', file: this.file.path, path, message, line: lines.length });
  }

  private reportRepeatedKeys(node: Node, path: FieldPath): void {
    const seen = new Set<string>();
    node.children?.forEach((child, index) => {
      if (node.type === 'array') return this.reportRepeatedKeys(child, [...path, index]);
      const [keyNode, valueNode] = child.children!;
      const key = String(keyNode.value);
      if (seen.has(key)) this.report([...path, key], `The key "${key}" is written twice. Keep one.`);
      seen.add(key);
      this.reportRepeatedKeys(valueNode, [...path, key]);
    });
  }

  /** A missing field is reported on the line of the nearest thing that holds it. */
  private lineOf(path: FieldPath): number | undefined {
    if (this.value !== undefined) this.root ??= parseTree(this.text, [], { allowTrailingComma: true });
    for (let depth = path.length; this.root && depth >= 0; depth--) {
      const node = findNodeAtLocation(this.root, path.slice(0, depth) as (string | number)[]);
      if (node) return this.linesBefore(node.offset).length;
    }
    return undefined;
  }

  private linesBefore(offset: number): string[] {
    return this.text.slice(0, offset).split(/\r\n?|\n/);
  }
}

/** Measured on tokens, because the parser itself would overflow the stack first. */
export function nestsDeeperThan(text: string, limit: number): boolean {
  const scanner = createScanner(text, true);
  let depth = 0;
  while (depth <= limit && scanner.getPosition() < text.length) {
    scanner.scan();
    const first = text[scanner.getTokenOffset()];
    if (first === '{' || first === '[') depth++;
    else if (first === '}' || first === ']') depth = Math.max(0, depth - 1);
  }
  return depth > limit;
}
