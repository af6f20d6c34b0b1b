import type { NodeSubject, Problem, Rule } from '../rule.js';

export const formulas: Rule = {
  id: 'B01',
  severity: 'hard',
  summary: 'Each formula renders',
  *checkNode(subject) {
    const { outline, atBody, render } = subject;
    for (const { tex, display, closed, start } of outline.formulas) {
      const dollars = display ? '$$' : '$';
      if (!closed) {
        const message = `this ${dollars} opens a formula that does not close in its ${display ? 'section' : 'line'}`;
        yield {
          ...atBody(start),
          message,
          remedy: `Close it with ${dollars}, or write \\$ for a dollar sign.`,
        };
        continue;
      }
      const problem = render(tex, display);
      if (!problem) continue;
      yield {
        ...atBody(start + dollars.length + problem.offset),
        message: problem.message,
        remedy: problem.remedy,
      };
    }
    yield* withoutDollars(subject);
  },
};

/** Markdown drops the backslashes of LaTeX's other ways to open a formula, and shows the rest as text. */
function* withoutDollars({ node: { body }, outline, atBody }: NodeSubject): Iterable<Problem> {
  if (!/\\(?:[([]|begin\{)/.test(body)) return;
  const exempt = new Uint8Array(body.length);
  for (const { start, end } of [...outline.code, ...outline.formulas]) exempt.fill(1, start, end);
  const problem = (offset: number, written: string, right: string) => ({
    ...atBody(offset),
    message: `${written} makes no formula in a node`,
    remedy: `Write ${right}.`,
  });

  let open: { mark: string; index: number; isMath: boolean } | undefined;
  for (const { 0: mark, 1: environment, index } of body.matchAll(
    /\\begin\{([\w*]{1,30})\}|\\.|\^|\n[ \t]*\n/g,
  )) {
    if (exempt[index]) continue;
    if (mark.startsWith('\n')) open = undefined;
    // Brackets are often escaped to be shown, and so is a parenthesis that follows one.
    else if (mark === '\\[' || mark === '\\(')
      open ??= { mark, index, isMath: mark === '\\(' && body[index - 1] !== ']' };
    else if (open && mark === (open.mark === '\\(' ? '\\)' : '\\]')) {
      if (open.isMath) yield problem(open.index, `${open.mark}…${mark}`, mark === '\\)' ? '$…$' : '$$…$$');
      open = undefined;
    } else if (open) open.isMath ||= /^(?:\^|\\[a-z])/i.test(mark);
    else if (environment) yield problem(index, mark, 'it within $$…$$, or use Markdown if it is text');
  }
}
