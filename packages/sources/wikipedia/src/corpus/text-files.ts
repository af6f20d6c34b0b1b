import { realpathSync } from 'node:fs';
import { join } from 'node:path';
import { M2Error } from '@m2/diagnostics';
import { readTextFile, readTextIfPresent, writeFileAtomic } from '@m2/files';
import { LineCounter, parseDocument } from 'yaml';

const MAX_BYTES = 256 << 20;

/** A fault in one file of the corpus. The audit reports it as a finding, and goes on. */
export function fault(path: string, line: number, message: string, remedy: string): M2Error {
  return new CorpusFault({ path, line, col: 1, message, remedy });
}

export class CorpusFault extends M2Error {
  readonly problem: { path: string; line: number; col: number; message: string; remedy: string };

  constructor(problem: CorpusFault['problem']) {
    super('refused', `${problem.path}:${problem.line}: ${problem.message}`, { remedy: problem.remedy });
    this.problem = problem;
  }
}

/** Without a byte-order mark, and with LF line ends. Undefined if there is no such file. */
export function readText(root: string, path: string): string | undefined {
  const read = readTextFile(root, path, MAX_BYTES);
  if (read.ok) return read.text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
  if (read.cause === 'missing') return undefined;
  throw new CorpusFault(read.problem);
}

/** A file that the user named, which may be a link, and must be there. */
export function readNamed(path: string): string {
  let text: string | undefined;
  try {
    text = readTextIfPresent('/', realpathSync(path), MAX_BYTES);
  } catch (error) {
    if (error instanceof M2Error) throw error;
  }
  if (text === undefined)
    throw new M2Error('not_found', `there is no file ${path}`, { remedy: 'Check the path.' });
  return text;
}

/** One title a line. No title starts with `#`, so such a line is a comment. */
export function titlesIn(text: string): string[] {
  return text
    .split('\n')
    .map((line) => line.split('\t')[0]?.trim() ?? '')
    .filter((title) => title !== '' && !title.startsWith('#'));
}

export function writeText(root: string, path: string, text: string): void {
  writeFileAtomic(join(root, path), text);
}

/** `lineOf` gives the line of the value under some keys. */
export function parseYaml(text: string, path: string, linesBefore = 0) {
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { lineCounter, prettyErrors: false });
  const lineAt = (offset = 0) => lineCounter.linePos(offset).line + linesBefore;
  const [error] = document.errors;
  if (error) throw fault(path, lineAt(error.pos[0]), `this is not YAML: ${error.message}`, 'Correct it.');
  const lineOf = (...keys: (string | number)[]) =>
    lineAt((document.getIn(keys, true) as { range?: number[] } | undefined)?.range?.[0]);
  try {
    return { value: document.toJS() as unknown, lineOf };
  } catch {
    throw fault(
      path,
      1,
      'the aliases of this YAML expand too far, or lead nowhere',
      'Write their values out.',
    );
  }
}

export function markdownTable(
  head: readonly string[],
  rows: readonly (readonly (string | number)[])[],
): string {
  const line = (cells: readonly (string | number)[]) =>
    `| ${cells.map((cell) => String(cell).replace(/\s+/g, ' ').replace(/[|<]/g, '\\$&')).join(' | ')} |`;
  return [line(head), `|${'---|'.repeat(head.length)}`, ...rows.map(line)].join('\n');
}
