import { normalizeText } from '@m2/text';
import type { Element, RootContent } from 'hast';
import { isTooTangled } from './limits.js';
import { parseMarkdown } from './parse.js';
import { type Piece, pieceOf, shield } from './shield.js';

/** A part of a text, for writers of other formats than HTML. Addresses are as the author wrote them. */
export type TextPart =
  | { readonly type: 'text' | 'code' | 'listing'; readonly value: string }
  | { readonly type: 'formula'; readonly tex: string; readonly display: boolean }
  | { readonly type: 'image'; readonly address: string; readonly description: string }
  | { readonly type: 'break' | 'rule' }
  | { readonly type: 'paragraph' | 'heading' | 'quote' | 'emphasis' | 'strong'; readonly parts: Parts }
  | { readonly type: 'link'; readonly address: string; readonly parts: Parts }
  | { readonly type: 'node-link'; readonly target: string; readonly parts: Parts }
  | { readonly type: 'list'; readonly start: number | undefined; readonly items: readonly Parts[] }
  | { readonly type: 'table'; readonly rows: readonly (readonly Parts[])[] };

type Parts = readonly TextPart[];

const CONTAINERS = { p: 'paragraph', blockquote: 'quote', em: 'emphasis', strong: 'strong' } as const;
const NODE_ADDRESS = /^m2:\/\/([^/@#]+)(?:[@#].*)?$/;

/** Reads Markdown as the renderer does. A numbered list has a `start`, and a table's first row is its head. */
export function readMarkdown(source: string): TextPart[] {
  const text = normalizeText(source);
  const { markdown, pieces } = shield(text);
  if (isTooTangled(markdown)) return [{ type: 'listing', value: text }];
  return partsOf(parseMarkdown(markdown, pieces).children, pieces);
}

function partsOf(nodes: readonly RootContent[], pieces: readonly Piece[]): TextPart[] {
  return nodes.flatMap((node): TextPart[] => {
    if (node.type === 'element') return [partOf(node, pieces)];
    return node.type === 'text' ? [{ type: 'text', value: node.value.replaceAll('\u2060', '') }] : [];
  });
}

function partOf(element: Element, pieces: readonly Piece[]): TextPart {
  const { tagName, properties } = element;
  const within = ({ children }: Element) => partsOf(children, pieces);
  switch (tagName) {
    case 'pre':
      return { type: 'listing', value: textOf(element).replace(/\n$/, '') };
    case 'code': {
      const piece = pieceOf(textOf(element), pieces);
      return piece?.kind === 'formula'
        ? { type: 'formula', tex: piece.tex, display: piece.display }
        : { type: 'code', value: textOf(element) };
    }
    case 'a': {
      const address = String(properties.href ?? '');
      const piece = pieceOf(address.replaceAll(encodeURI('\ufdd0'), '\ufdd0'), pieces);
      const target = piece?.kind === 'link' ? (piece.target ?? '') : NODE_ADDRESS.exec(address)?.[1];
      const parts = within(element);
      return target === undefined ? { type: 'link', address, parts } : { type: 'node-link', target, parts };
    }
    case 'img':
      return {
        type: 'image',
        address: String(properties.src ?? ''),
        description: String(properties.alt ?? ''),
      };
    case 'br':
    case 'hr':
      return { type: tagName === 'br' ? 'break' : 'rule' };
    case 'ul':
    case 'ol': {
      const start = tagName === 'ol' ? Number(properties.start ?? 1) : undefined;
      return { type: 'list', start, items: elementsIn(element).map(within) };
    }
    case 'table': {
      const rows = elementsIn(element).flatMap(elementsIn);
      return { type: 'table', rows: rows.map((row) => elementsIn(row).map(within)) };
    }
    default:
      return { type: CONTAINERS[tagName as keyof typeof CONTAINERS] ?? 'heading', parts: within(element) };
  }
}

function elementsIn({ children }: Element): Element[] {
  return children.filter((child) => child.type === 'element');
}

function textOf(node: RootContent): string {
  return node.type === 'text'
    ? node.value
    : node.type === 'element'
      ? node.children.map(textOf).join('')
      : '';
}
