import { type Block, blocksOf, type Inline, plainText, type Render } from '@m2/mediawiki';
import { standardTex } from './formulas.js';
import type { Item } from './item.js';
import type { Reading } from './reading.js';
import { markerOf } from './units.js';

/** The page in scope that a title leads to. */
export type Titles = Pick<ReadonlyMap<string, { readonly page: number; readonly anchor: string }>, 'get'>;

interface Note {
  readonly number: number;
  text: string;
}

const escaped = (text: string) => text.replace(/[\\`*_[\]<$|~]|&(?=#?\w+;)|^#|^:(?=::)/g, '\\$&');
const encoded = (text: string) =>
  text.replace(/[\s()<>\\]/g, (char) => `%${char.charCodeAt(0).toString(16).padStart(2, '0')}`);

/** Renders parts of one article as Markdown. With `notes`, references become footnotes that are kept there. */
export function markdownRenderer({ tables }: Reading, titles: Titles, notes?: Map<string, Note>) {
  const footnote = (key: string, text: string) => {
    if (!notes) return '';
    const note = notes.get(key) ?? { number: notes.size + 1, text: '' };
    notes.set(key, note);
    note.text ||= text.replace(/\s+/g, ' ').trim();
    return `[^${note.number}]`;
  };

  const render: Render = (node, text) => {
    switch (node.type) {
      case 'heading':
        return `${'#'.repeat(Math.max(2, node.level))} ${styled(text(node.children)).trim()}`;
      case 'text':
        // Its spaces at either end must stay, and a plain text is trimmed.
        return escaped(plainText([{ ...node, text: `.${node.text}.` }]).slice(1, -1));
      case 'style':
        return node.style === 'bold' ? BOLD : ITALIC;
      case 'html':
        return /^su[bp]$/.test(node.name) ? `<${node.closes ? '/' : ''}${node.name}>` : undefined;
      case 'link': {
        const target = node.role === 'page' ? titles.get(node.title) : undefined;
        const anchor = (node.anchor || target?.anchor)?.replaceAll(' ', '_');
        return (
          target &&
          `[${text(node.children)}](wikipedia://en/${target.page}${anchor ? `#${encoded(anchor)}` : ''})`
        );
      }
      case 'url':
        return `[${text(node.children) || escaped(node.url)}](${encoded(node.url)})`;
      case 'table': {
        const rows = node.rows.map(({ cells }) => cells.map(({ children }) => cellOf(text(children))));
        const width = rows.reduce((most, row) => Math.max(most, row.length), 0);
        const [head = [], ...body] = rows;
        const lines = [
          Array.from({ length: width }, (_, at) => head[at] ?? ''),
          Array(width).fill('---'),
          ...body,
        ];
        return `${text(node.children)}\n\n${width ? lines.map((cells) => `| ${cells.join(' | ')} |`).join('\n') : ''}`;
      }
      case 'extension':
        if (node.name === 'ref') return footnote(node.attributes.name ?? node.body, text(node.children));
        if (node.name === 'nowiki') return escaped(plainText([node]));
        if (/^(?:pre|source|syntaxhighlight)$/.test(node.name))
          return `\n\n~~~~\n${node.body.trim().replaceAll('~~~~', '~~~')}\n~~~~\n\n`;
        // References that are defined in the list fill the footnotes that named them.
        if (node.name === 'references') text(node.children);
        return standardTex(plainText([node]));
      case 'template': {
        const values = (...names: string[]) =>
          names.map((name) => text(node.params.get(name)).trim()).filter(Boolean);
        if (/^(?:ref|note)list$/.test(node.name)) {
          text(node.params.get('refs'));
          return '';
        }
        if (/^cite |^citation$/.test(node.name)) return citationOf(values);
        if (node.name === 'r') return footnote(plainText(node.params.get('1')), '');
        if (tables.template(node.name) === 'note') {
          const note = values('1', '2', '3', 'p', 'pp', 'loc').join(' ');
          return footnote(note, note);
        }
        const plain = plainText([node]);
        return /^\$[^$]+\$$/.test(plain) ? standardTex(plain) : undefined;
      }
      default:
        return undefined;
    }
  };
  return (nodes: readonly (Block | Inline)[]) => plainText(nodes, render).split('\n').map(styled).join('\n');
}

/** Characters that no wikitext holds. They stand for the marks until a whole line is known. */
const [BOLD, ITALIC] = ['\uFDD0', '\uFDD1'];

/** Markdown's marks must touch their words, and close on their line. */
function styled(line: string): string {
  return line
    .replace(/\uFDD1(\s*)([^\uFDD1]*)(?:\uFDD1|$)/g, (_, space, words) => marked(space, words, '*'))
    .replace(/\uFDD0(\s*)([^\uFDD0]*)(?:\uFDD0|$)/g, (_, space, words) => marked(space, words, '**'))
    .trimEnd();
}

function marked(space: string, words: string, mark: string): string {
  const core = words.trimEnd();
  return space + (core && mark + core + mark) + words.slice(core.length);
}

/** A bar would end the cell, even in a formula. */
const cellOf = (text: string) =>
  styled(text.replace(/\s+/g, ' ').trim()).replace(/\$+[^$]+\$+/g, (tex) =>
    tex.replaceAll('\\|', '\\Vert ').replaceAll('|', '\\vert '),
  );

function citationOf(values: (...names: string[]) => string[]): string {
  const authors = values('author', 'last', 'last1', 'last2', 'last3').join(', ');
  const rest = values('chapter', 'title', 'journal', 'publisher', 'year', 'date');
  const ids = ['doi', 'isbn', 'arxiv', 'mr', 'zbl', 'url'].flatMap((name) =>
    values(name).map((id) => `${name} ${id}`),
  );
  return [authors, ...rest, ...ids].filter(Boolean).join('. ');
}

/** The article, with each object in a fenced block. `items` are in order, the outer before the inner. */
export function articleMarkdown(reading: Reading, items: readonly Item[], titles: Titles): string {
  const notes = new Map<string, Note>();
  const markdown = markdownRenderer(reading, titles, notes);
  const fences = items.map((item, index) => ({ item, opening: `::: {#o${index + 1} .${item.kind}}` }));
  const parts = [`# ${escaped(reading.title)}`];
  const openUntil: number[] = [];
  let [next, run] = [0, [] as Block[]];
  const add = (...texts: string[]) => {
    parts.push(markdown(run), ...texts);
    run = [];
  };

  for (const [at, { block, template }] of reading.units.entries()) {
    const deep: typeof fences = [];
    let own: Item | undefined;
    for (let fence = fences[next]; fence && fence.item.start < block.end; fence = fences[++next]) {
      const { item, opening } = fence;
      if (!item.units) deep.push(fence);
      else {
        add(opening);
        openUntil.push(item.units[1]);
        if (
          template &&
          item.start === template.start &&
          item.from !== 'glossary-entry' &&
          item.end === template.end
        )
          own = item;
      }
    }
    if (own) add(`**${escaped(own.label ?? own.name ?? 'Formula')}.**`, markdown(own.content));
    else if (markerOf(block) === ';') add(markdown(blocksOf(block.children)));
    else run.push(block);
    for (const { item, opening } of deep) add(opening, markdown(item.content), ':::');
    for (; (openUntil.at(-1) ?? Infinity) <= at + 1; openUntil.pop()) add(':::');
  }
  add();
  const footnotes = [...notes].map(
    ([key, { number, text }]) => `[^${number}]: ${styled(text) || escaped(key)}`,
  );
  return [...parts, footnotes.join('\n')].filter(Boolean).join('\n\n');
}
