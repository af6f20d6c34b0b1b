import { scanLean } from '@m2/lean';
import { listOf } from '@m2/text';
import { Stop } from '../verdict.js';

/** Both files get this name, since a private declaration's holds that of its module. */
export const MODULE = 'Challenge';

const WORD = "\\p{L}\\p{N}_'!?.";
/** `answer($x)` is part of a definition of that syntax, and stays. */
const ANSWER = new RegExp(`(?<![${WORD}])answer(?=\\((?!\\s*\\$))`, 'gu');
const OPEN_ANSWER = new RegExp(`(?<![${WORD}])answer\\(\\s*sorry\\s*\\)`, 'gu');
const OPEN_BODY = new RegExp(`:=\\s*(?:by\\s+)?(?:sorry|admit)(?![${WORD}])`, 'gu');

/** `answer(x)` only marks `x`, and Lean itself does not know it. Lines and columns stay as they were. */
export function withoutAnswerMarks(source: string): string {
  if (!source.includes('answer(')) return source;
  const marks = [...scanLean(source).code.matchAll(ANSWER)];
  return replaced(
    source,
    marks.map((mark) => [mark, ' '.repeat(mark[0].length)]),
  );
}

/** Benchmarks often end a statement at `:=` or `by`, for a model to go on from there. */
export function withFinalSorry(challenge: string): string {
  const end = scanLean(challenge).code.trimEnd().slice(-3);
  return /(?::=|[\s=]by)$/.test(end) ? `${challenge.trimEnd()}\n  sorry\n` : challenge;
}

/** Answers as Lean terms, by declaration. A list fills several `answer(sorry)` from left to right. */
export type AnswerTable = Readonly<Record<string, string | readonly string[]>>;

export function withAnswers(challenge: string, answers: AnswerTable): string {
  const { code, declarations } = scanLean(challenge);
  const edits = Object.entries(answers).flatMap(([name, given]) => {
    const { start = 0, end = 0 } = declarations.find((declaration) => declaration.name === name) ?? {};
    const within = (pattern: RegExp) =>
      [...code.matchAll(pattern)].filter(({ index }) => index >= start && index < end);
    const marked = within(OPEN_ANSWER);
    const gaps = marked.length > 0 ? marked : within(OPEN_BODY);
    const terms = [given].flat();
    if (gaps.length !== terms.length) {
      const message = `the answers give ${listOf(terms)} for ${name}, which has ${gaps.length} holes`;
      throw new Stop({ cause: 'broken_challenge', declaration: name, message });
    }
    return gaps.map((gap, place): Edit => [gap, `${marked.length > 0 ? '' : ':= '}(${terms[place]})`]);
  });
  return replaced(challenge, edits);
}

type Edit = readonly [found: RegExpExecArray, text: string];

function replaced(source: string, edits: readonly Edit[]): string {
  let [result, done] = ['', 0];
  for (const [found, text] of edits.toSorted(([a], [b]) => a.index - b.index)) {
    result += source.slice(done, found.index) + text;
    done = found.index + found[0].length;
  }
  return result + source.slice(done);
}
