import { type Inline, plainText } from '@m2/mediawiki';
import type { ItemKind } from '../tables/headings.js';

/** The words that open an item, such as `Lemma 2 (Zorn).` */
export interface Head {
  readonly kind: ItemKind;
  readonly label: string;
  readonly name: string | undefined;
}

const HEAD_WORDS: Record<string, ItemKind> = {
  theorem: 'theorem',
  lemma: 'lemma',
  proposition: 'proposition',
  claim: 'proposition',
  fact: 'proposition',
  property: 'proposition',
  corollary: 'corollary',
  conjecture: 'conjecture',
  axiom: 'axiom',
  postulate: 'axiom',
  definition: 'definition',
  proof: 'proof',
  example: 'example',
  counterexample: 'example',
  remark: 'remark',
  problem: 'problem',
  algorithm: 'algorithm',
  notation: 'notation',
};
const RESULT_WORDS: Record<string, ItemKind> = {
  theorem: 'theorem',
  theorems: 'theorem',
  lemma: 'lemma',
  corollary: 'corollary',
  conjecture: 'conjecture',
  hypothesis: 'conjecture',
  axiom: 'axiom',
  postulate: 'axiom',
  inequality: 'theorem',
  identity: 'theorem',
  formula: 'theorem',
  law: 'theorem',
  principle: 'theorem',
  criterion: 'theorem',
  rule: 'theorem',
  paradox: 'theorem',
};
const HEAD = new RegExp(
  `^(?:(?:main|key|first|second|third|alternative|another|simple|formal|sketch of(?: the)?) )?(${Object.keys(HEAD_WORDS).join('|')})` +
    "(?: (?:sketch|outline|of .*|(?:[A-Z]?\\d[\\w.]*?|[IVX]+|[A-Z])['′]?))?(?: ?\\((.+)\\)|(?: ?[.:]| [-–—]) (.+))?$",
  'i',
);
/** `Relation to Green's theorem` is about a result, and does not state it. */
const ABOUT = /\b(?:to|with|from|in|using|via|by|vs\.?|versus|and the|of the|of \S+'s)\b/i;
const LONGEST_HEAD = 120;

const kindIn = (table: Record<string, ItemKind>, word = '') =>
  Object.hasOwn(table, word.toLowerCase()) ? table[word.toLowerCase()] : undefined;
const withoutStop = (text: string) => text.replace(/[\s.:—–-]+$/, '').trim();

export function headOfText(text: string): Head | undefined {
  const label = text.length > LONGEST_HEAD ? '' : withoutStop(text);
  const [, word, bracketed, after] = HEAD.exec(label) ?? [];
  const kind = kindIn(HEAD_WORDS, word);
  if (!kind || (kind !== 'proof' && /^\w+ of /i.test(label))) return undefined;
  return { kind, label, name: bracketed ?? after };
}

/** For `Wilson's theorem` or `Law of cosines`, the kind of that result. */
export function kindOfResult(name: string): ItemKind | undefined {
  const text = name.replace(/ \([^()]*\)$/, '').trim();
  const words = text.length > LONGEST_HEAD ? [] : text.split(' ');
  const at = words.findIndex(
    (word, index) => kindIn(RESULT_WORDS, word) && /^(?:|of|on|for)$/.test(words[index + 1] ?? ''),
  );
  if (at < 0 || words.length < 2 || ABOUT.test(words.slice(0, at).join(' '))) return undefined;
  return kindIn(RESULT_WORDS, words[at]);
}

/** The head that some nodes start with, and the nodes after it. A `;` line is all head, up to any colon. */
export function splitHead(
  nodes: readonly Inline[],
  isTerm = false,
): { head: Head; rest: Inline[] } | undefined {
  const first = nodes.findIndex((node) => isMark(node) || plainText([node]) !== '');
  const opening = nodes[first];
  if (!opening) return undefined;
  if (isTerm) {
    const [term, rest] = splitTerm(nodes);
    const head = headOfText(plainText(term)) ?? namedHead(plainText(term));
    return head && { head, rest };
  }
  if (opening.type === 'text') {
    const [written, label = ''] =
      /^\s*([A-Z][a-z]+(?: \d+(?:\.\d+)*)?(?: \([^()]+\))?) ?[.:](?=\s|$)/.exec(opening.text) ?? [];
    const head = written && headOfText(label);
    return head ? { head, rest: [cut(opening, written.length), ...nodes.slice(first + 1)] } : undefined;
  }
  if (!isMark(opening)) return undefined;

  const words = nodes.findIndex((node, index) => index > first && !isMark(node));
  const closing = nodes.findIndex(
    (node, index) => index > words && isMark(node) && styleOf(node) === styleOf(opening),
  );
  const end = closing < 0 ? nodes.length : closing + 1;
  const [text, rest] = [plainText(nodes.slice(first, end)), nodes.slice(end)];
  const after = plainText(rest.slice(0, 8));
  const head = headOfText(text);
  // `'''Wilson's theorem''' states` and `'''Theorem 2''' implies` are prose.
  if (/^[a-z,]/.test(after) && text === withoutStop(text)) return undefined;
  const isSetOff = text !== withoutStop(text) || /^(?:\([^()]*\) ?)?(?:[.:—–]|$)/.test(after);
  const found = head ?? (isSetOff ? namedHead(text) : undefined);
  return found && { head: found, rest };
}

/** A `; term : meaning` line, as its two parts. */
export function splitTerm(nodes: readonly Inline[]): [term: Inline[], meaning: Inline[]] {
  const at = nodes.findIndex((node) => node.type === 'text' && node.text.includes(':'));
  const node = nodes[at];
  if (node?.type !== 'text') return [[...nodes], []];
  const colon = node.text.indexOf(':');
  const before = { ...node, text: node.text.slice(0, colon), end: node.start + colon };
  return [
    [...nodes.slice(0, at), before],
    [cut(node, colon + 1), ...nodes.slice(at + 1)],
  ];
}

function namedHead(text: string): Head | undefined {
  const label = withoutStop(text);
  const kind = kindOfResult(label);
  return kind && { kind, label, name: label };
}

function cut(node: Extract<Inline, { type: 'text' }>, count: number): Inline {
  return { ...node, text: node.text.slice(count), start: node.start + count };
}

const MARK_TAGS = ['b', 'strong', 'i', 'em', 'u'];
const isMark = (node: Inline) =>
  node.type === 'style' || (node.type === 'html' && MARK_TAGS.includes(node.name));
const styleOf = (node: Inline) => (node.type === 'style' ? node.style : 'name' in node ? node.name : '');
