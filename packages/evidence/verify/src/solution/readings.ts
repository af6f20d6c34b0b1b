import { type LeanError, scanLean } from '@m2/lean';
import { leanIn } from './markdown.js';
import { type Slot, slotOf } from './slot.js';

/** A file that a solution may stand for. It is as untrusted as the solution, so a wrong guess accepts nothing. */
export interface Reading {
  readonly text: string;
  /** Moves an error to its place in the solution. */
  place(error: LeanError): LeanError;
}

const DECLARES = /(?<![\p{L}\p{N}_'.])(?:theorem|lemma)\s/u;
const IMPORT = /^[ \t]*(?:public )?import\s.*$/gm;
const CONTINUES = /^(·|calc\b)|(\bby|\bwith|=>|:=|,|<;>)\s*$/;

/** Each group is one meaning, in the order to try them. Within a group, the next is for when Lean cannot parse one. */
export function readingsOf(answer: string, challenge: string, theorems: readonly string[] = []): Reading[][] {
  return leanIn(answer, challenge).flatMap((solution) => meaningsOf(solution, challenge, theorems));
}

function meaningsOf(solution: string, challenge: string, theorems: readonly string[]): Reading[][] {
  const { code, imports, declarations } = scanLean(solution);
  const slot = slotOf(challenge, theorems);
  const asItIs = [{ text: solution, place: (error: LeanError) => error }];
  if (!slot || code.trim() === '') return [asItIs];
  if (imports.length === 0 && declarations.length === 0 && !DECLARES.test(code))
    return proofReadings(solution, challenge, slot);
  const lent = withPreamble(solution, challenge, slot);
  // Alone it may compile with another meaning: outside its namespace, or with a definition's name as a variable.
  return lent ? [[lent], asItIs] : [asItIs];
}

/** A solution that leaves out the challenge's imports, options or definitions takes its theorem's place. */
function withPreamble(solution: string, challenge: string, slot: Slot): Reading | undefined {
  const preamble = challenge.slice(0, slot.start);
  const [ours, theirs] = [scanLean(preamble), scanLean(solution)];
  const lastPart = ({ name }: { name: string | undefined }) => name?.split('.').at(-1);
  const given = new Set(ours.declarations.map(lastPart));
  const isRepeated =
    theirs.declarations.some((each) => each.name && given.has(lastPart(each))) ||
    ours.code.split('\n').every((line) => theirs.code.includes(line.trim()));
  if (isRepeated || /^namespace\s/m.test(theirs.code)) return undefined;
  const header = theirs.imports.map((name) => `import ${name}\n`).join('');
  return between(header + preamble, solution.replace(IMPORT, ''), 0, challenge.slice(slot.end));
}

function proofReadings(solution: string, challenge: string, { proof, end, gap }: Slot): Reading[][] {
  const body = solution.replace(/^(\s*):=/, '$1  ');
  const asWhole = (opening: string, text = body) =>
    between(challenge.slice(0, proof) + opening, text, 2, challenge.slice(end));
  const code = scanLean(body).code.trimStart();
  if (code.startsWith('|')) return [[asWhole('')]];
  const isTerm = /^by\s/.test(code);
  const asRest = (opening: string, text: string) => {
    const before = challenge.slice(0, gap?.start);
    const column = before.length - before.lastIndexOf('\n') - 1;
    return between(before + opening, text, column + (opening ? 2 : 0), challenge.slice(gap?.end));
  };
  if (isTerm && (!gap?.isTerm || body !== solution)) return [[asWhole(':=')]];
  if (isTerm) return [[asRest('', body)], [asWhole(':=')]];
  if (body !== solution) return [[asWhole(':=')]];
  return layoutsOf(body).flatMap((text) => [
    ...(gap ? [gap.isTerm ? [asRest('by', text), asRest('', text)] : [asRest('', text)]] : []),
    [asWhole(':= by', text), asWhole(':=', text)],
  ]);
}

/** Tactics at the left margin. Trimming an answer moves only its first line there, so the others may have to follow. */
function layoutsOf(tactics: string): string[] {
  const [first = '', ...rest] = tactics.split('\n').filter((line) => line.trim() !== '');
  const marginOf = (lines: readonly string[]) =>
    lines.reduce((least, line) => Math.min(least, line.search(/\S/)), tactics.length);
  const movedBy = (columns: number) => tactics.replace(/^ +/gm, (spaces) => spaces.slice(columns));
  const wasTrimmed =
    marginOf([first]) === 0 && rest.length > 0 && marginOf(rest) > 0 && !CONTINUES.test(first);
  return [...(wasTrimmed ? [movedBy(marginOf(rest))] : []), movedBy(marginOf([first, ...rest]))];
}

function between(before: string, own: string, indent: number, after: string): Reading {
  const lines = own.trimEnd().split('\n');
  const [linesBefore, first] = [before.split('\n').length, lines.findIndex((line) => line.trim() !== '') + 1];
  return {
    text: [before, ...lines.map((line) => ' '.repeat(indent) + line), after].join('\n'),
    place(error) {
      const line = error.line - linesBefore;
      return line < first || line > lines.length
        ? { ...error, line: line < first ? first : lines.length, col: 1 }
        : { ...error, line, col: Math.max(1, error.col - indent) };
    },
  };
}
