import { decodeHTMLStrict } from 'entities';
import { blocksOf } from './blocks.js';
import { joinPieces } from './formulas.js';
import { templateText } from './templates.js';
import { type Block, type Inline, isBlock } from './tree.js';

export type ToText = (nodes: readonly (Block | Inline)[] | undefined) => string;

/** Gives a node a text of your own, or undefined for the usual one. `text` renders other nodes with this hook. */
export type Render = (node: Block | Inline, text: ToText) => string | undefined;

const SHOWN_AS_WRITTEN = ['nowiki', 'pre', 'source', 'syntaxhighlight'];
const BREAKING_TAGS = /^(?:p|div|blockquote|li|dd|dt|tr|hr|br|center|h\d)$/;

/**
 * What a reader sees, with formulas as `$…$` and `$$…$$`. A blank line parts blocks. References, files,
 * categories and templates that show no words are left out.
 */
export function plainText(nodes: readonly (Block | Inline)[] | undefined, render?: Render): string {
  const text: ToText = (part = []) =>
    joinPieces(
      part.map((node, index) => {
        const shown =
          render?.(node, text) ?? (isBlock(node) ? blockText(node, text) : inlineText(node, text));
        if (!isBlock(node) || index === 0) return shown;
        return (node.type === 'item' && part[index - 1]?.type === 'item' ? '\n' : '\n\n') + shown;
      }),
    );
  return text(nodes)
    .split('\n')
    .map((line) => line.trimEnd())
    .join('\n')
    .replace(/\n{3,}/g, '\n\n')
    .trim();
}

function blockText(block: Block, text: ToText): string {
  const own = text(block.children).trim();
  if (block.type === 'table') {
    const rows = block.rows.map(({ cells }) =>
      cells.map(({ children }) => oneLine(text(children))).join(' | '),
    );
    return [own, ...rows].filter(Boolean).join('\n');
  }
  if (block.type !== 'item') return own;
  // An indented formula is how wikitext long set one apart.
  if (block.marker.endsWith(':'))
    return own.replace(/^\$([^$]+)\$([.,;]?)$/, (_, tex, stop) => `$$${tex}$$${stop}`);
  if (block.marker.endsWith(';')) return own;
  return `${'   '.repeat(Math.min(block.marker.length, 9) - 1)}${block.marker.endsWith('#') ? '1.' : '-'} ${own}`;
}

function inlineText(node: Inline, text: ToText): string {
  switch (node.type) {
    case 'text':
      return decodeHTMLStrict(node.text.replace(/__[A-Z]+__/g, '')).replace(/\s+/g, ' ');
    case 'style':
      return '';
    case 'html':
      if (node.name === 'sup' || node.name === 'sub')
        return node.closes ? '}' : node.name === 'sup' ? '^{' : '_{';
      return BREAKING_TAGS.test(node.name) ? '\n' : '';
    case 'link':
      return node.role === 'page' ? text(node.children) : '';
    case 'url':
      return text(node.children);
    case 'template':
      return templateText(node, (nodes = []) => text(hasLines(nodes) ? blocksOf(nodes) : nodes));
    case 'extension': {
      const { name, body, attributes } = node;
      if (SHOWN_AS_WRITTEN.includes(name)) return name === 'nowiki' ? decodeHTMLStrict(body) : `\n${body}\n`;
      if (name === 'poem') return text(node.children);
      if (!['math', 'chem', 'ce'].includes(name)) return '';
      // MediaWiki shows a bare % or $ as it is. A last `\ ` would escape the closing dollar.
      const tex = oneLine(body)
        .replace(/\\.?|[%$]/g, (found) => (found === '\\' ? '' : found.length === 1 ? `\\${found}` : found))
        .replace(/\\ $/, '')
        .trim();
      const fence = attributes.display === 'block' ? '$$' : '$';
      return tex && fence + (name === 'math' ? tex : `\\ce{${tex}}`) + fence;
    }
  }
}

const oneLine = (text: string) => text.replace(/\s+/g, ' ').trim();
const hasLines = (nodes: readonly (Block | Inline)[]): nodes is Inline[] =>
  nodes.some((node) => node.type === 'text' && /\n[\n*#:;{]/.test(node.text));
