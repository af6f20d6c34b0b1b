import wtf from 'wtf_wikipedia';
import { toTex } from './formulas.js';
import type { ToText } from './text.js';
import { type Template, writtenText } from './tree.js';

type Param = (...names: string[]) => string;

const SYMBOLS: Record<string, string> = {
  '!': '|',
  '!!': '||',
  '=': '=',
  pipe: '|',
  "'": "'",
  "'s": "'s",
  '(': '{',
  ')': '}',
  '!(': '[',
  ')!': ']',
  pi: 'π',
  tau: 'τ',
  phi: 'φ',
  varphi: 'φ',
  sigma: 'σ',
  lambda: 'λ',
  mu: 'μ',
  theta: 'θ',
  epsilon: 'ε',
  gamma: 'γ',
  xi: 'ξ',
  times: '×',
  minus: '−',
  qed: '∎',
  nbsp: ' ',
  thinsp: ' ',
  hairsp: ' ',
  space: ' ',
  spaces: ' ',
  pad: ' ',
  ndash: '–',
  mdash: '—',
  snd: ' – ',
};

const first = (p: Param) => p('1');
const fraction = (p: Param) => {
  if (p('3')) return `${p('1')}\\frac{${p('2')}}{${p('3')}}`;
  return p('2') ? `\\frac{${p('1')}}{${p('2')}}` : `\\frac{1}{${p('1')}}`;
};
const root = (p: Param) => `\\sqrt${p('2') && `[${p('2')}]`}{${p('1')}}`;
const between = (left: string, right: string) => (p: Param) =>
  left + [p('1'), p('2')].filter(Boolean).join(', ') + right;

/** Each gives TeX, from parameters that are TeX. */
const FORMULAS: Record<string, (p: Param) => string> = {
  math: first,
  mvar: first,
  bigmath: first,
  var: first,
  sfrac: fraction,
  frac: fraction,
  sqrt: root,
  radic: root,
  abs: between('|', '|'),
  mabs: between('|', '|'),
  norm: between('\\|', '\\|'),
  bracket: between('[', ']'),
  brace: between('\\{', '\\}'),
  floor: between('\\lfloor ', '\\rfloor '),
  ceil: between('\\lceil ', '\\rceil '),
  mset: between('\\{', '\\}'),
  angbr: between('\\langle ', '\\rangle '),
  'open-open': between('(', ')'),
  'closed-closed': between('[', ']'),
  'open-closed': between('(', ']'),
  'closed-open': between('[', ')'),
  overline: between('\\overline{', '}'),
  overbar: between('\\overline{', '}'),
  vec: between('\\vec{', '}'),
  mathcal: between('\\mathcal{', '}'),
  mathbb: between('\\mathbb{', '}'),
  ket: between('|', '\\rangle '),
  bra: between('\\langle ', '|'),
};

const quoted = (p: Param) => `\n\n${p('text', 'quote', 'content', '1')}\n\n`;
const named = (p: Param) => `\n\n${p('term', '1')}\n\n`;
const WORDS: Record<string, (p: Param) => string> = {
  nowrap: first,
  nobr: first,
  em: first,
  strong: first,
  dfn: first,
  small: first,
  big: first,
  vanchor: first,
  'visible anchor': first,
  center: quoted,
  quote: quoted,
  blockquote: quoted,
  'block indent': quoted,
  term: named,
  defn: (p) => `${p('defn', '1')}\n\n`,
  equationnote: (p) => p('2', '1'),
  equationref: (p) => p('2', '1'),
  sup: (p) => `^{${p('1')}}`,
  sub: (p) => `_{${p('1')}}`,
  isup: (p) => `^{${p('2', '1')}}`,
  su: (p) => `_{${p('b')}}^{${p('p')}}`,
  subsup: (p) => `${p('1')}_{${p('2')}}^{${p('3')}}`,
  'annotated link': (p) => p('2', '1'),
  gli: (p) => p('2', '1'),
  numblk: (p) => `\n\n${p('2')} (${p('3')})\n\n`,
  'equation box 1': (p) => `\n\n${p('equation')}\n\n`,
  'math theorem': (p) => `\n\n${p('math_statement', '2', '1')}\n\n`,
  'math proof': (p) => `\n\n${p('proof', '1')}\n\n`,
};

const LISTS = /^(?:ordered|unordered|bulleted|unbulleted) list$/;
/** Notes and citations, and what the library would work out from today's date or the time zone. */
const SILENT =
  /^(?:efn|refn|sfn|notetag|r$|rp$|#|defaultsort)|current|local|today|monthyear|\b(?:age|ago|date|time)\b/;

/** The templates of mathematics are read here. wtf_wikipedia knows the words of a great many others. */
export function templateText({ name, params }: Template, text: ToText): string {
  // Each is rendered once, or nested fractions would take twice as long at each level.
  const values = new Map<string, string>();
  const param: Param = (...names) => {
    const key = names.find((each) => params.has(each)) ?? '';
    if (!values.has(key)) values.set(key, text(params.get(key)).trim());
    return values.get(key) ?? '';
  };
  const lookUp = <Value>(table: Record<string, Value>) =>
    Object.hasOwn(table, name) ? table[name] : undefined;
  const formula =
    name === 'tmath' ? writtenTex(params) : lookUp(FORMULAS)?.((...names) => toTex(param(...names)));
  if (formula !== undefined) return formula.trim() && `$${formula.trim()}$`;
  const known = lookUp(SYMBOLS) ?? lookUp(WORDS)?.(param);
  if (known !== undefined) return known;
  if (LISTS.test(name)) {
    const entries = [...params.keys()].filter((key) => /^\d+$/.test(key));
    return `\n${entries.map((key) => `${name[0] === 'o' ? '1.' : '-'} ${param(key)}\n`).join('')}\n`;
  }
  if (SILENT.test(name)) return '';

  // The library would cut a formula at its bars and braces, so it gets a stand-in for any value that has one.
  const hidden: string[] = [];
  const hide = (value: string) =>
    /[|{}[\]<>=$\n]/.test(value) ? `\uE000${hidden.push(value) - 1}\uE001` : value;
  const call = [...params.keys()].map((key) => `|${/^\d+$/.test(key) ? '' : `${key}=`}${hide(param(key))}`);
  try {
    const shown = wtf(`{{${name}${call.join('')}}}`).text();
    return shown.replace(/\uE000(\d+)\uE001/g, (_, index) => hidden[Number(index)] ?? '');
  } catch {
    // Some of its handlers throw on parameters that they do not expect. The template then counts as unknown.
    return '';
  }
}

function writtenTex(params: Template['params']): string {
  return (params.get('1') ?? [])
    .map((node) => (node.type === 'template' ? (SYMBOLS[node.name] ?? '') : writtenText([node])))
    .join('')
    .replace(/\s+/g, ' ');
}
