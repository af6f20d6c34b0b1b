import { expect, it } from 'vitest';
import { plainText } from '../src/index.js';

it.each([
  ['$\\alpha \\le \\mathbb{R}^n$ costs \\$5', 'α ≤ ℝ^n costs $5'],
  ['$\\frac{a+b}{2}$, $\\operatorname{Spec}\\left(x\\right)$', '(a+b)/2, Spec(x)'],
  ["$H_{\\acute{e}tale}$, $\\text{Erd\\H{o}s's \\'etale}$", "H_etale, Erdos's etale"],
  ['$a^{p-1} x^{-1} y_{10}$, $2^{2^{n+1}}$', 'a^(p-1) x^-1 y_10, 2^(2^(n+1))'],
  ['$\\sum_{i \\le n} \\sqrt{a+b} x^{\\frac{1}{2}}$', '∑_(i ≤ n) √(a+b) x^(1/2)'],
  ['$\\abs{q - \\abs{r}} = \\binom{n}{k} \\bmod m$', 'abs(q - abs(r)) = binom(n, k) mod m'],
  ['$\\overline{\\Spec{R}} \\to \\N{} \\cap{A} \\text{\\v{C}ech}$', 'Spec(R) → N ∩A Cech'],
  ['**See** [[a [b]|AAAAAA]], [c](#d) and `e`\\_f $x^*$', 'See a [b], c and e_f x^*'],
])('reads %s as plain words', (markdown, words) => {
  expect(plainText(markdown)).toBe(words);
});
