// One content file, from its text to a value that remembers where each field stood.
import { findNodeAtLocation, getNodeValue, type Node, type ParseError, parseTree } from 'jsonc-parser';
import { createScanner, printParseErrorCode } from 'jsonc-parser';
import { type FieldPath, formatPath, type Problem } from './problem';

export const MAX_FILE_CHARACTERS = 500_000;
export const MAX_NESTING = 32;

export interface ContentFile {
  /** Relative to the content folder, with forward slashes. */
  path: string;
  text: string;
}

const SYNTAX_CAUSES: Partial<Record<ReturnType<typeof printParseErrorCode>, string>> = {
  InvalidSymbol: 'this is not JSON; keys and text need straight double quotes',
  InvalidNumberFormat: 'this is not a number',
  UnexpectedEndOfNumber: 'a number is unfinished',
  PropertyNameExpected: 'a key in double quotes is missing',
  ValueExpected: 'a value is missing',
  ColonExpected: 'a colon is missing',
  CommaExpected: 'a comma is missing before this',
  CloseBraceExpected: 'a closing } is missing',
  CloseBracketExpected: 'a closing ] is missing',
  EndOfFileExpected: 'there is more text after the closing }',
  UnexpectedEndOfComment: 'a comment is never closed',
  UnexpectedEndOfString: 'a closing quote is missing',
};

export class ContentDocument {
  /** Undefined when the text could not be read. */
  readonly value: unknown;
  readonly problems: Problem[] = [];
  private readonly text: string;
  private readonly root: Node | undefined;

  constructor(readonly file: ContentFile) {
    this.text = file.text.replace(/^\uFEFF/, '');
    this.root = this.parse();
    if (!this.root) return;
    this.reportRepeatedKeys(this.root, []);
    this.value = getNodeValue(this.root);
  }

  report(path: FieldPath, message: string, severity: Problem['severity'] = 'error'): void {
    this.problems.push({ severity, file: this.file.path, path: formatPath(path), message, line: this.lineOf(path) });
  }

  private parse(): Node | undefined {
    if (this.text.length > MAX_FILE_CHARACTERS) {
      this.report([], `The file is longer than the limit of ${MAX_FILE_CHARACTERS} characters.`);
    } else if (this.text.includes('\0')) {
      this.report([], 'The file is not UTF-8 text. Save it again with the encoding UTF-8.');
    } else if (nestingOf(this.text) > MAX_NESTING) {
      this.report([], `The file nests deeper than the limit of ${MAX_NESTING} levels.`);
    } else {
      const errors: ParseError[] = [];
      const root = parseTree(this.text, errors, { allowTrailingComma: true });
      if (errors.length === 0) return root;
      // Later syntax errors are mostly echoes of the first.
      this.reportSyntax(errors[0]);
    }
    return undefined;
  }

  private reportSyntax({ error, offset }: ParseError): void {
    const cause = SYNTAX_CAUSES[printParseErrorCode(error)] ?? 'this text holds a character that JSON does not allow';
    const line = this.lineAt(offset);
    const column = offset - this.text.lastIndexOf('\n', offset - 1);
    const path = `line ${line}, column ${column}`;
    this.problems.push({ severity: 'error', file: this.file.path, path, message: `Bad syntax: ${cause}.`, line });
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
    for (let depth = path.length; this.root && depth >= 0; depth--) {
      const node = findNodeAtLocation(this.root, path.slice(0, depth) as (string | number)[]);
      if (node) return this.lineAt(node.offset);
    }
    return undefined;
  }

  private lineAt(offset: number): number {
    return this.text.slice(0, offset).split(/\r\n?|\n/).length;
  }
}

/** Measured on tokens, because the parser itself would overflow the stack first. */
function nestingOf(text: string): number {
  const scanner = createScanner(text, true);
  let depth = 0;
  let deepest = 0;
  while (scanner.getPosition() < text.length) {
    scanner.scan();
    const first = text[scanner.getTokenOffset()];
    if (first === '{' || first === '[') deepest = Math.max(deepest, ++depth);
    else if (first === '}' || first === ']') depth = Math.max(0, depth - 1);
  }
  return deepest;
}
