import type { Snapshot } from '@m2/ingest';
import { positionFinder } from '@m2/text';

interface IsabelleDeclaration {
  readonly keyword: string;
  readonly isStatement: boolean;
  readonly name: string;
  /** The locale or class that it is stated in. */
  readonly locale: string | undefined;
  readonly line: number;
}

interface Token {
  /** A `term` is what quotes or a cartouche hold. */
  readonly kind: 'word' | 'term' | 'sign';
  readonly text: string;
  readonly offset: number;
}

const STATEMENT = /^(?:lemma|theorem|corollary|proposition)$/;
const CONSTANT = /^(?:definition|fun|function|primrec|primcorec|(?:co)?inductive(?:_set)?)$/;
const TYPE = /^(?:(?:co)?datatype|typedef|record|locale|class)$/;
/** Commands that a `begin` may follow, and that name no locale. */
const BLOCK = /^(?:instantiation|overloading|experiment|notepad|bundle|open_bundle)$/;
const LETTER = String.raw`(?:[\p{L}]|\\<(?:[A-Za-z]{1,2}|${[
  'alpha|beta|gamma|delta|epsilon|zeta|eta|theta|iota|kappa|rho|sigma|tau|upsilon|phi|chi|psi|omega',
  'Gamma|Delta|Theta|Lambda|Sigma|Upsilon|Phi|Psi|Omega',
].join('|')})>)(?<!\\<(?:in|le|ge|or)>)`;
const WORD = String.raw`${LETTER}(?:${LETTER}|[\d_']|\\<\^sub>|\.(?=${LETTER}))*`;
const TOKEN = new RegExp(String.raw`(['?]*${WORD})|\(\*|\{\*|\\<\^?\w+>|::|\S`, 'gu');
/** What an infix operator follows is a variable, and not the constant. */
const HEAD = new RegExp(
  String.raw`^\s*(${WORD})(?:\s+(?:${LETTER}|[\d_])|\s*(?:[([{=≡⟷]|::|\\<(?:equiv|longleftrightarrow)>))`,
  'u',
);
const CARTOUCHE = /(\\<open>|‹)|\\<close>|›/g;
/** By what opens it: the marks within a quotation, of which the first group opens again, and the second is escaped. */
const QUOTATIONS = new Map([
  ['(*', /(\(\*)|\*\)/g],
  ['{*', /\*\}/g],
  ['"', /()(\\.)|"/gs],
  ['`', /()(\\.)|`/gs],
  ['\\<open>', CARTOUCHE],
  ['‹', CARTOUCHE],
]);

/** The named declarations of a theory. Refuses one that does not lex, or has no `end`: no session could load it. */
export function* isabelleDeclarationsIn(snapshot: Snapshot, path: string): Generator<IsabelleDeclaration> {
  const source = snapshot.text(path);
  const find = positionFinder(source);
  const tokens = tokensOf(source, (offset, opener) =>
    snapshot.refuse(path, find(offset).line, `this ${opener} is never closed`),
  );
  const locales: (string | undefined)[] = [];
  let entered: string | undefined;
  for (const [at, { kind, text: keyword, offset }] of tokens.entries()) {
    if (kind !== 'word') continue;
    if (keyword === 'begin') locales.push(entered);
    else if (keyword === 'end') locales.pop();
    else if (keyword === 'context')
      entered =
        wordAt(tokens, at + 2) === 'begin' || wordAt(tokens, at + 2) === 'opening'
          ? tokens[at + 1]?.text
          : locales.at(-1);
    else if (BLOCK.test(keyword)) entered = locales.at(-1);
    else if (STATEMENT.test(keyword) || CONSTANT.test(keyword) || TYPE.test(keyword)) {
      const { name, target } = headOf(tokens, at);
      const isLocale = keyword === 'locale' || keyword === 'class';
      if (isLocale) entered = name;
      const locale = isLocale || target === '-' ? undefined : (target ?? locales.at(-1));
      if (name)
        yield { keyword, isStatement: STATEMENT.test(keyword), name, locale, line: find(offset).line };
    }
  }
  if (locales.length > 0 || !tokens.some(({ kind, text }) => kind === 'word' && text === 'end'))
    snapshot.refuse(path, find(source.trimEnd().length).line, 'the file is cut short: the theory has no end');
}

function wordAt(tokens: readonly Token[], at: number): string | undefined {
  return tokens[at]?.kind === 'word' ? tokens[at].text : undefined;
}

/** The name after the keyword at `start`, and the locale of an `(in …)`. */
function headOf(
  tokens: readonly Token[],
  start: number,
): { name: string | undefined; target: string | undefined } {
  const keyword = tokens[start]?.text ?? '';
  const signAt = (index: number) => (tokens[index]?.kind === 'sign' ? tokens[index].text : undefined);
  const after = (from: number, opener: string, closer: string) => {
    let [index, depth] = [from, 0];
    do depth += signAt(index) === opener ? 1 : signAt(index) === closer ? -1 : 0;
    while (++index < tokens.length && depth > 0);
    return index;
  };
  let at = start + 1;
  let target: string | undefined;
  // Tags, options and type arguments come before the name.
  for (;;) {
    if (signAt(at) === '(') {
      if (wordAt(tokens, at + 1) === 'in') target = tokens[at + 2]?.text;
      at = after(at, '(', ')');
    } else if (signAt(at) === '%') at += 2;
    else if (tokens[at]?.text.startsWith("'")) at += signAt(at + 1) === '::' ? 3 : 1;
    else break;
  }
  const first = tokens[at];
  if (TYPE.test(keyword)) return { name: first?.kind === 'sign' ? undefined : first?.text, target };
  const bound = first?.kind === 'sign' ? at : at + 1;
  const colon = signAt(bound) === '[' ? after(bound, '[', ']') : bound;
  const isFactName = signAt(colon) === ':';
  if (STATEMENT.test(keyword))
    return { name: isFactName && bound > at ? first?.text.trim() : undefined, target };
  // A definition may give its equation alone, whose head is then the constant.
  const named = isFactName ? tokens[colon + 1] : first;
  return { name: named?.kind === 'word' ? named.text : HEAD.exec(named?.text ?? '')?.[1], target };
}

function tokensOf(source: string, onUnclosed: (offset: number, opener: string) => never): Token[] {
  const tokens: Token[] = [];
  let isRemark = false;
  TOKEN.lastIndex = 0;
  for (let match = TOKEN.exec(source); match; match = TOKEN.exec(source)) {
    const { 0: text, 1: word, index: offset } = match;
    const marks = QUOTATIONS.get(text);
    if (!marks) {
      isRemark = /^\\<(?:comment|\^cancel|\^latex|\^marker)>$/.test(text);
      if (!isRemark) tokens.push({ kind: word ? 'word' : 'sign', text, offset });
      continue;
    }
    let end = TOKEN.lastIndex;
    marks.lastIndex = end;
    for (let depth = 1; depth > 0; ) {
      const mark = marks.exec(source) ?? onUnclosed(offset, text);
      if (!mark[2]) depth += mark[1] ? 1 : -1;
      end = mark.index;
    }
    if (text !== '(*' && !isRemark)
      tokens.push({ kind: 'term', text: source.slice(TOKEN.lastIndex, end), offset });
    [TOKEN.lastIndex, isRemark] = [marks.lastIndex, false];
  }
  return tokens;
}
