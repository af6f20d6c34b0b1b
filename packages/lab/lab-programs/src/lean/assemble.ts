import { scanLean, withoutImports } from '@m2/lean';
import { Refusal } from '../refusal.js';
import { type Attempt, DISPROOF } from './attempt.js';
import { isShortFor, type Span, spansIn, statementOf } from './spans.js';

/** The two files for the verifier. */
export interface Trial {
  readonly challenge: string;
  readonly solution: string;
  /** The candidate's line for one of the solution, if it has one. */
  lineOf(line: number): number | undefined;
}

const linesIn = (text: string) => text.split('\n').length;

/** Puts an attempt in its theorem's place, after the earlier proofs that it may use. */
export function assemble(file: string, attempt: Attempt, proofs: readonly Attempt[]): Trial {
  const span = spanOf(file, attempt.target.declaration);
  const upToEnd = file.slice(0, span.end);
  const denial = denialOf(file, attempt);
  // An `include` in the file would give the disproof a hypothesis. The example then does not compile.
  const challenge =
    attempt.by === 'proof'
      ? file
      : `${upToEnd}\n\n${denial.statement} := sorry\nexample : ${denial.type} := @${denial.name}\n`;

  const isWhole = isWholeFile(file, attempt);
  const ownStart = isWhole ? attempt.spans.find(({ name }) => name === attempt.declaration)?.head : 0;
  const context = isWhole
    ? attempt.text.slice(0, ownStart)
    : file.slice(0, attempt.by === 'proof' ? span.head : span.end);
  const own = isWhole ? attempt.text.slice(context.length) : fragmentOf(file, attempt);
  const imports = isWhole ? [] : scanLean(attempt.text).imports;
  const before = withProofs(context, file, proofs, imports) + (isWhole ? '' : '\n');
  const added = isWhole ? linesIn(before) - linesIn(context) : linesIn(before) - 1;
  const extra = isWhole ? 0 : linesIn(own) - linesIn(attempt.text);
  return {
    challenge,
    solution: `${before}${own}\n`,
    lineOf(line) {
      const isMoved = line < linesIn(before) && (added > 0 || !isWhole);
      return isMoved ? undefined : Math.min(Math.max(1, line - added - extra), linesIn(attempt.text));
    },
  };
}

/** `text` is the file or a copy of part of it. Each `sorry` for which there is a proof gets it. */
export function withProofs(
  text: string,
  file: string,
  proofs: readonly Attempt[],
  imports: readonly string[] = [],
): string {
  const wanted = new Set(imports);
  const filled = spansIn(text).reduceRight((rest, { name, head, gap, end }) => {
    const proof = proofs.find(({ declaration }) => declaration === name);
    if (!proof || gap === undefined) return rest;
    for (const module of scanLean(proof.text).imports) wanted.add(module);
    return `${rest.slice(0, head)}\n${fragmentOf(file, proof)}\n${rest.slice(end)}`;
  }, text);
  for (const module of scanLean(text).imports) wanted.delete(module);
  return [...wanted].map((module) => `import ${module}\n`).join('') + filled;
}

/** How a disproof is stated, in the scope of its theorem. */
function denialOf(file: string, { target, levels }: Pick<Attempt, 'target' | 'levels'>) {
  const name = `_root_.${target.declaration}${DISPROOF}`;
  const type = `¬ type_of% @_root_.${target.declaration}${levels}`;
  const isPrivate = /\bprivate\s+$/.test(leadInOf(file, spanOf(file, target.declaration)));
  return { name, type, statement: `${isPrivate ? 'private ' : ''}theorem ${name} : ${type}` };
}

export function spanOf(file: string, declaration: string): Span {
  const span = spansIn(file).find(({ name }) => name === declaration);
  if (!span) throw new Refusal(`the file does not declare ${declaration}`);
  return span;
}

const leadInOf = (text: string, { head, keyword }: Span) => text.slice(head, keyword);

/** A copy of the file repeats something that stands before the theorem. */
function isWholeFile(file: string, { target, declaration, text, spans }: Attempt): boolean {
  const given = new Set(spansIn(file).map(({ name }) => name));
  if (spans.some(({ name }) => name !== declaration && name !== '' && given.has(name))) return true;
  const { head } = spanOf(file, target.declaration);
  const preamble = scanLean(file.slice(0, head)).code.split('\n');
  const lines = new Set(
    scanLean(text)
      .code.split('\n')
      .map((line) => line.trim()),
  );
  return spans.length > 0 && preamble.every((line) => line.trim() === '' || lines.has(line.trim()));
}

/** The attempt's lemmas and theorem, with no more than its own lines where that can be. */
export function fragmentOf(file: string, attempt: Attempt): string {
  const { target, declaration, text, spans, by } = attempt;
  const place = spanOf(file, target.declaration);
  const leadIn = by === 'proof' ? leadInOf(file, place) : '';
  if (spans.length === 0) {
    const statement = by === 'proof' ? statementOf(file, place) : denialOf(file, attempt).statement;
    const code = scanLean(text).code.trimStart();
    const opening = code.startsWith(':=') ? '' : /^by\s/.test(code) ? ' :=' : ' := by';
    return `${leadIn}${statement}${opening}\n${text.replace(/^/gm, '  ')}`;
  }
  const ownIndex = spans.findLastIndex(({ name }) => isShortFor(name, declaration));
  const own = spans[ownIndex];
  if (!own) return withoutImports(text);
  if (isWholeFile(file, attempt)) {
    const given = new Set(spansIn(file).map(({ name }) => name));
    const lemmas = spans.slice(0, ownIndex).filter(({ name }) => !given.has(name));
    return [...lemmas, own].map(({ head, end }) => text.slice(head, end)).join('\n');
  }
  const hasCode = (part: string) => scanLean(part).code.trim() !== '';
  if (hasCode(leadInOf(text, own)) || !hasCode(leadIn)) return withoutImports(text);
  return withoutImports(`${text.slice(0, own.head)}\n${leadIn}${text.slice(own.keyword)}`);
}
