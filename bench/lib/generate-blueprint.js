import { writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** Writes one LaTeX file in `folder`, and returns its path. @param {string} folder @param {number} lemmas */
export function generateBlueprint(folder, lemmas) {
  const body = Array.from({ length: lemmas }, (_, n) => {
    const heading = n % 50 === 0 ? `\\chapter{Part ${n / 50}}\nWe now bound $\\norm{f_{${n}}}$.\n` : '';
    const uses = n === 0 ? '' : `\\uses{l${n - 1}, l${n >> 1}}`;
    return String.raw`${heading}\begin{lemma}\label{l${n}}\lean{Bounds.l${n}}\leanok
      If $f \in \R^{${n}}$ is \emph{small}, then \begin{equation}\label{e${n}} \norm{f} \le \frac{1}{${n + 1}}. \end{equation}
      \end{lemma}
      \begin{proof}${uses} By \Cref{l${n >> 1}} and \eqref{e${n >> 2}},
      \begin{align*} \sum_i f_i^2 &\le \int_0^{${n}} g \\ &= \binom{${n}}{2}. \end{align*} \end{proof}`;
  });
  const entry = join(folder, `lemmas-${lemmas}.tex`);
  const preamble = String.raw`\documentclass{report}\newcommand\R{\mathbb{R}}\newcommand\norm[1]{\left\|#1\right\|}`;
  writeFileSync(entry, `${preamble}\\begin{document}\n${body.join('\n')}\n\\end{document}\n`);
  return entry;
}
