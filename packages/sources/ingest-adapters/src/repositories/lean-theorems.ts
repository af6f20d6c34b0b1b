import type { Snapshot } from '@m2/ingest';
import { scanLean } from '@m2/lean';
import { positionFinder } from '@m2/text';

interface LeanTheorem {
  readonly keyword: string;
  readonly name: string;
  readonly line: number;
  /** What stands within `@[…]`. */
  readonly attributes: string;
  readonly docstring: string;
  /** From the keyword to the proof, without comments. */
  readonly statement: string;
}

const MODIFIERS = /(?:\b(?:private|protected|public|noncomputable|nonrec|unsafe|meta)\s+)*$/;

/** The theorems that have attributes, and the first docstring of the module. Refuses a file that is cut short. */
export function attributedTheoremsIn(snapshot: Snapshot, path: string) {
  const source = snapshot.text(path);
  const { code, declarations } = scanLean(source);
  const find = positionFinder(source);
  const cutShort = (offset: number, what: string) =>
    snapshot.refuse(path, find(offset).line, `the file is cut short: ${what}`);
  /** The comments from the end of the code before `offset`. */
  const commentsBefore = (offset: number) => {
    const from = code.slice(0, offset).trimEnd().length;
    return blockComments(source.slice(from, offset), (at) => cutShort(from + at, 'this comment never ends'));
  };
  const withStrings = (from: number, to: number) =>
    code
      .slice(from, to)
      .replace(/"\s*"/g, (blank, at: number) => source.slice(from + at, from + at + blank.length));
  if (commentsBefore(code.length).at(-1)?.startsWith('/--'))
    cutShort(code.length - 1, 'no declaration follows the last docstring');

  const theorems = declarations.flatMap(({ keyword, name, start, end }): LeanTheorem[] => {
    if (!name || (keyword !== 'theorem' && keyword !== 'lemma')) return [];
    const modifiers = MODIFIERS.exec(code.slice(Math.max(0, start - 200), start))?.[0] ?? '';
    const close = code.slice(0, start - modifiers.length).trimEnd().length - 1;
    const open = code[close] === ']' ? openerOf(code, close) : 0;
    if (code[open - 1] !== '@') return [];
    const length = statementLength(code.slice(start, end)) ?? cutShort(start, `${name} has no proof`);
    const docstring = commentsBefore(open - 1).findLast((comment) => comment.startsWith('/--'));
    const statement = withStrings(start, start + length)
      .replace(/\s*\n/g, '\n')
      .trimEnd();
    const attributes = withStrings(open + 1, close);
    return [{ keyword, name, line: find(start).line, attributes, docstring: insideOf(docstring), statement }];
  });
  const header = [...source.matchAll(/^\/-!/gm)].find(({ index }) => code[index] === ' ');
  const [, rest = ''] = (header && /^(\s*)/.exec(code.slice(header.index))) ?? [];
  const [moduleDoc] = header
    ? commentsBefore(header.index + rest.length).filter((each) => each[2] === '!')
    : [];
  return { theorems, moduleDoc: insideOf(moduleDoc) };
}

function insideOf(comment = ''): string {
  return comment.slice(3, -2).trim();
}

/** Of a text that has only comments and white space. */
function blockComments(text: string, onUnclosed: (at: number) => never): string[] {
  const comments: string[] = [];
  const marks = /\/-|-\/|--/g;
  let [depth, start] = [0, 0];
  for (let mark = marks.exec(text); mark; mark = marks.exec(text)) {
    if (mark[0] === '/-') start = depth++ === 0 ? mark.index : start;
    else if (mark[0] === '--')
      marks.lastIndex = depth > 0 ? mark.index + 1 : text.indexOf('\n', mark.index) + 1 || text.length;
    else if (depth > 0 && --depth === 0) comments.push(text.slice(start, marks.lastIndex));
  }
  return depth > 0 ? onUnclosed(start) : comments;
}

function openerOf(code: string, close: number): number {
  let [at, depth] = [close, 1];
  while (depth > 0 && --at > 0) depth += code[at] === ']' ? 1 : code[at] === '[' ? -1 : 0;
  return at;
}

/** Up to the `:=` that belongs to no binder, or else the first case or `where`. */
function statementLength(declaration: string): number | undefined {
  let [depth, binders] = [0, 0];
  for (const { 0: mark, index } of declaration.matchAll(
    /[([{⟨⦃]|[)\]}⟩⦄]|:=|(?<![\p{L}\d_.'])(?:let|have)I?(?![\p{L}\d_'])/gu,
  )) {
    if ('([{⟨⦃'.includes(mark)) depth++;
    else if (')]}⟩⦄'.includes(mark)) depth = Math.max(0, depth - 1);
    else if (depth > 0) continue;
    else if (mark !== ':=') binders++;
    else if (binders-- === 0) return /\swhere\s/.exec(declaration.slice(0, index))?.index ?? index;
  }
  return /\n\s*\|\s[^\n]*=>|\swhere\s|:=\s*(?:by|sorry)\b/.exec(declaration)?.index;
}
