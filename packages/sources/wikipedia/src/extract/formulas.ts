import { type Inline, plainText } from '@m2/mediawiki';
import { formulaProblem } from '@m2/notation';

/** The commands of MediaWiki's texvc that neither LaTeX nor KaTeX has, or has with another meaning. */
const TEXVC: Record<string, string> = {
  C: '\\mathbb{C}',
  Q: '\\mathbb{Q}',
  H: '\\mathbb{H}',
  R: '\\mathbb{R}',
  N: '\\mathbb{N}',
  Z: '\\mathbb{Z}',
  O: '\\emptyset ',
  and: '\\land ',
  or: '\\lor ',
  ang: '\\angle ',
  part: '\\partial ',
  mbox: '\\text',
  sgn: '\\operatorname{sgn}',
  sen: '\\operatorname{sen}',
  arccot: '\\operatorname{arccot}',
  arcsec: '\\operatorname{arcsec}',
  arccsc: '\\operatorname{arccsc}',
  euro: '\\text{€}',
};

/** TeX as a wiki takes it, made into TeX that KaTeX sets both in a line and apart. */
export function standardTex(tex: string): string {
  // texvc takes a command for a whole argument, as in `\mathbf\R` and `x_\max`.
  return tex
    .replace(/(\\math[a-z]+|[_^])\s*(\\(?:[CQHRNZ]|max|min|inf|sup))(?![A-Za-z])/g, '$1{$2}')
    .replace(/\\(?:([A-Za-z]+)|.)/g, (found, name = '') =>
      Object.hasOwn(TEXVC, name) ? (TEXVC[name] ?? found) : found,
    )
    .replace(/\\(begin|end) ?\{align(at)?\*?\}/g, '\\$1{aligned$2}');
}

/** The TeX of a node that MediaWiki sets as a formula. */
export function texOf(node: Inline): string | undefined {
  const isFormula =
    node.type === 'template'
      ? node.name === 'tmath'
      : node.type === 'extension' && /^(?:math|chem|ce)$/.test(node.name);
  return (isFormula && plainText([node]).replace(/^\$\$?|(?<!\\)\$\$?$/g, '')) || undefined;
}

/** Why a formula cannot be set, if it cannot. Chemistry needs an extension, and is not judged. */
export function whyUnconverted(tex: string): string | undefined {
  if (tex.startsWith('\\ce{')) return undefined;
  return formulaProblem(standardTex(tex), false, {})?.message.replace(
    / is neither a KaTeX.*/,
    ' is unknown to KaTeX',
  );
}
