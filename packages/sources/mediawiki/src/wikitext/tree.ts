import type { Target } from '../titles.js';

/** Offsets into the wikitext, in UTF-16 units. The end is not included. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

type Attributes = Readonly<Record<string, string>>;

export interface Template extends Span {
  readonly type: 'template';
  /** In lower case, with spaces for underscores and no `Template:`. */
  readonly name: string;
  /** Unnamed ones are `1`, `2` and so on. Of two with one name, the later counts. */
  readonly params: ReadonlyMap<string, readonly Inline[]>;
}

export type Inline =
  | Template
  | (Span &
      /** As written: entities are not decoded yet. */
      (
        | { readonly type: 'text'; readonly text: string }
        /** A run of apostrophes, which turns the style on or off until the end of the line. */
        | { readonly type: 'style'; readonly style: 'italic' | 'bold' }
        /** One start or end tag. Wikitext does not balance them. */
        | {
            readonly type: 'html';
            readonly name: string;
            readonly attributes: Attributes;
            readonly closes: boolean;
          }
        /** Such as `<math>` or `<nowiki>`. Only the body of a `<ref>` and its like is wikitext, and has children. */
        | {
            readonly type: 'extension';
            readonly name: string;
            readonly attributes: Attributes;
            readonly body: string;
            readonly children: readonly Inline[];
          }
        /** The children are what a reader sees: for a file, its caption. */
        | (Target & {
            readonly type: 'link';
            readonly role: 'page' | 'file' | 'category';
            readonly children: readonly Inline[];
          })
        | { readonly type: 'url'; readonly url: string; readonly children: readonly Inline[] }
      ));

export interface Row extends Span {
  readonly cells: readonly { readonly isHeader: boolean; readonly children: readonly Inline[] }[];
}

export type Block = Span &
  (
    | { readonly type: 'heading'; readonly level: number; readonly children: readonly Inline[] }
    | { readonly type: 'paragraph'; readonly children: readonly Inline[] }
    /** One line of a list. Its marker is a run of `*`, `#`, `:` and `;`. */
    | { readonly type: 'item'; readonly marker: string; readonly children: readonly Inline[] }
    /** The children are its caption. */
    | {
        readonly type: 'table';
        readonly attributes: Attributes;
        readonly rows: readonly Row[];
        readonly children: readonly Inline[];
      }
  );

/** Each inline node, at any depth, in the order of the text. */
export function* inlinesOf(nodes: readonly (Block | Inline)[]): Generator<Inline> {
  for (const node of nodes) {
    if (!isBlock(node)) yield node;
    if ('children' in node) yield* inlinesOf(node.children);
    if (node.type === 'template') for (const value of node.params.values()) yield* inlinesOf(value);
    if (node.type === 'table')
      for (const { cells } of node.rows) for (const cell of cells) yield* inlinesOf(cell.children);
  }
}

export function isBlock(node: Block | Inline): node is Block {
  return (
    node.type === 'paragraph' || node.type === 'item' || node.type === 'heading' || node.type === 'table'
  );
}

export function textNode(text: string, start: number): Inline {
  return { type: 'text', text, start, end: start + text.length };
}

export function attributesOf(written: string): Attributes {
  const found = written.matchAll(/([\w-]+)(?:\s*=\s*(?:"([^"]*)"?|'([^']*)'?|([^\s"'>]+)))?/g);
  return Object.fromEntries(
    [...found].map(([, name = '', a, b, c]) => [name.toLowerCase(), a ?? b ?? c ?? '']),
  );
}

/** Cuts at each match in the text nodes, and drops the matches. `separator` has the flag `g`. */
export function splitInlines(nodes: readonly Inline[], separator: RegExp, most = Infinity): Inline[][] {
  let part: Inline[] = [];
  const parts = [part];
  for (const node of nodes) {
    if (node.type !== 'text') {
      part.push(node);
      continue;
    }
    let from = 0;
    for (const { 0: found, index } of node.text.matchAll(separator)) {
      if (parts.length >= most) break;
      if (index > from) part.push(textNode(node.text.slice(from, index), node.start + from));
      part = [];
      parts.push(part);
      from = index + found.length;
    }
    if (from < node.text.length) part.push(textNode(node.text.slice(from), node.start + from));
  }
  return parts;
}

/** The text nodes alone, joined. */
export function writtenText(nodes: readonly Inline[]): string {
  return nodes.map((node) => (node.type === 'text' ? node.text : '')).join('');
}
