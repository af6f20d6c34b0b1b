import { parseInlines } from './inline.js';
import {
  attributesOf,
  type Block,
  type Inline,
  type Row,
  splitInlines,
  textNode,
  writtenText,
} from './tree.js';

type Line = readonly Inline[];

/** Any text is wikitext, so this never fails: what does not close stays text. Templates are not expanded. */
export function parseWikitext(wikitext: string): Block[] {
  return blocksOf(parseInlines(wikitext));
}

/** Reads inline nodes as blocks, such as a template's parameter that holds a list. */
export function blocksOf(nodes: readonly Inline[]): Block[] {
  const lines = splitInlines(nodes, /\r?\n/g);
  const blocks: Block[] = [];
  let paragraph: Line[] = [];
  const endParagraph = () => {
    if (paragraph.length > 0)
      blocks.push({ type: 'paragraph', children: joinLines(paragraph), ...spanOf(paragraph.flat()) });
    paragraph = [];
  };

  for (let at = 0; at < lines.length; at++) {
    const line = lines[at] ?? [];
    const start = startOf(line);
    const marker = /^[*#:;]+/.exec(start)?.[0];
    let block: Block | undefined;
    if (opensTable(line)) {
      const end = endOfTable(lines, at);
      block = tableOf(lines.slice(at, end + 1));
      at = end;
    } else if (marker) block = { type: 'item', marker, children: drop(line, marker.length), ...spanOf(line) };
    else if (start.startsWith('=')) block = headingOf(line);

    const isBlank = line.every((node) => node.type === 'text' && /^(?:\s*|-{4,})$/.test(node.text));
    if (block || isBlank) endParagraph();
    else paragraph.push(line);
    if (block) blocks.push(block);
  }
  endParagraph();
  return blocks;
}

function headingOf(line: Line): Block | undefined {
  const nodes = [...line];
  const isSpace = (node?: Inline) => node?.type === 'text' && node.text.trim() === '';
  while (isSpace(nodes.at(-1))) nodes.pop();
  const last = nodes.pop();
  if (last?.type !== 'text') return undefined;
  const ending = last.text.trimEnd();
  const closing = /=*$/.exec(ending.slice(-6))?.[0].length ?? 0;
  const level = Math.min(/^=*/.exec(startOf(line))?.[0].length ?? 0, closing);
  if (level === 0 || (nodes.length === 0 && ending.length <= 2 * level)) return undefined;
  const children = drop([...nodes, textNode(ending.slice(0, -level), last.start)], level);
  return { type: 'heading', level, children, ...spanOf(line) };
}

const opensTable = (line: Line) => /^[:\s]*\{\|/.test(startOf(line));
const closesTable = (line: Line) => /^\s*\|\}/.test(startOf(line));

/** A template may hold a table's end. Then the table stops before the next heading, which is not lost. */
function endOfTable(lines: readonly Line[], first: number): number {
  let depth = 0;
  for (let at = first; at < lines.length; at++) {
    const line = lines[at] ?? [];
    if (opensTable(line)) depth++;
    else if (closesTable(line) && --depth === 0) return at;
    else if (startOf(line).startsWith('==') && headingOf(line)) return at - 1;
  }
  return lines.length - 1;
}

/** The rows of a table within a cell are read as rows of the outer one. */
function tableOf([head = [], ...lines]: readonly Line[]): Block {
  type Cell = { isHeader: boolean; lines: Line[] };
  const caption: Cell = { isHeader: false, lines: [] };
  const rows: { cells: Cell[]; lines: Line[] }[] = [];
  let [cell, startsRow] = [caption, true];
  for (const line of lines) {
    const [lead = '', mark] = /^\s*(\|[-+}]?|!)/.exec(startOf(line)) ?? [];
    if (mark === '|-' || mark === '|}' || opensTable(line)) startsRow = true;
    else if (mark === '|+') caption.lines.push(withoutAttributes(drop(line, lead.length)));
    else if (mark === undefined) {
      cell.lines.push(line);
      rows.at(-1)?.lines.push(line);
    } else {
      if (startsRow) rows.push({ cells: [], lines: [] });
      startsRow = false;
      rows.at(-1)?.lines.push(line);
      for (const part of splitInlines(drop(line, lead.length), mark === '!' ? /!!|\|\|/g : /\|\|/g)) {
        cell = { isHeader: mark === '!', lines: [withoutAttributes(part)] };
        rows.at(-1)?.cells.push(cell);
      }
    }
  }
  return {
    type: 'table',
    attributes: attributesOf(writtenText(head)),
    children: joinLines(caption.lines),
    rows: rows.map(
      (row): Row => ({
        cells: row.cells.map(({ isHeader, lines }) => ({ isHeader, children: joinLines(lines) })),
        ...spanOf(row.lines.flat()),
      }),
    ),
    ...spanOf([...head, ...lines.flat()]),
  };
}

function withoutAttributes(cell: Line): Line {
  const [attributes = [], content] = splitInlines(cell, /\|/g, 2);
  return content && !attributes.some(({ type }) => type === 'link') ? content : cell;
}

const startOf = ([first]: Line) => (first?.type === 'text' ? first.text : '');
const spanOf = (nodes: Line) => ({ start: nodes[0]?.start ?? 0, end: nodes.at(-1)?.end ?? 0 });

function drop(line: Line, count: number): Line {
  const [first, ...rest] = line;
  return first?.type === 'text' ? [textNode(first.text.slice(count), first.start + count), ...rest] : line;
}

function joinLines(lines: readonly Line[]): Inline[] {
  let end = 0;
  return lines.flatMap((line, index) => {
    const joined = index === 0 ? line : [textNode('\n', end), ...line];
    end = joined.at(-1)?.end ?? end;
    return joined;
  });
}
