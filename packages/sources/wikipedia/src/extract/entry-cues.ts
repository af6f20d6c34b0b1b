import { type Block, blocksOf, type Inline, plainText } from '@m2/mediawiki';
import type { ItemKind } from '../tables/headings.js';
import { type Draft, endWhile, hasWords, isUnder, LONGEST_LABEL, type Place, spanOf } from './drafts.js';
import { splitTerm } from './heads.js';
import type { Reading, Section } from './reading.js';
import { markerOf } from './units.js';

export function ofGlossary({
  reading: { units, type },
  unit: { block },
  at,
  limit,
}: Place): Draft | undefined {
  if (type !== 'glossary' || markerOf(block) !== ';') return undefined;
  const [term, meaning] = splitTerm(block.children);
  const span = spanOf(
    units,
    at,
    endWhile(units, at, limit, (next) => markerOf(next.block) !== ';' && next.role !== 'term'),
  );
  const content = [...blocksOf(meaning), ...span.content.slice(1)];
  return { ...span, content, kind: 'definition', name: plainText(term), from: 'glossary-entry' };
}

/** The kind of each entry, where lists and tables are made of items. */
export function entryKindOf({ type }: Reading, section: Section): ItemKind | 'entry' | undefined {
  if (section.role?.endsWith('-list')) return section.role.slice(0, -'-list'.length) as ItemKind;
  return section.title && (type === 'list' || type === 'glossary') ? 'entry' : undefined;
}

export function ofEntry(
  { reading: { units, type }, unit, at, limit }: Place,
  kind: Draft['kind'] | undefined,
): Draft | undefined {
  if (!kind || !/^[*#]$/.test(markerOf(unit.block))) return undefined;
  const span = spanOf(
    units,
    at,
    endWhile(units, at, limit, (next) => isUnder(next, '*')),
  );
  const content = [{ ...unit.block, type: 'paragraph' as const }, ...span.content.slice(1)];
  const from = type === 'glossary' ? 'glossary-entry' : 'list-entry';
  return { ...span, content, kind, name: leadingName(unit.block.children), from };
}

/** The link or the bold words that an entry starts with. */
function leadingName(nodes: readonly Inline[]): string | undefined {
  const [first, ...rest] = nodes.filter((node) => node.type !== 'text' || node.text.trim());
  if (first?.type === 'link') return plainText([first]) || undefined;
  if (first?.type !== 'style' || first.style !== 'bold') return undefined;
  const end = rest.findIndex((node) => node.type === 'style' && node.style === 'bold');
  return plainText(rest.slice(0, Math.max(end, 0))).replace(/[.:]$/, '') || undefined;
}

export function rowsOf(table: Extract<Block, { type: 'table' }>, kind: Draft['kind']): Draft[] {
  const heads = table.rows.filter(({ cells }) => cells.every(({ isHeader }) => isHeader)).slice(0, 1);
  // A row with nothing written in it only makes room.
  const isFilled = ({ children }: (typeof table.rows)[number]['cells'][number]) =>
    children.some((node) => node.type !== 'text' || plainText([node]) !== '');
  return table.rows
    .filter(({ cells }) => cells.some((cell) => !cell.isHeader && isFilled(cell)))
    .map((row) => ({
      ...{ kind, start: row.start, end: row.end, from: 'table-row' as const },
      name: plainText(row.cells[0]?.children).replace(/\s+/g, ' ').slice(0, LONGEST_LABEL) || undefined,
      content: [
        {
          ...table,
          children: [],
          rows: hasWords(plainText([{ ...table, children: [], rows: [row] }])) ? [...heads, row] : [row],
        },
      ],
    }));
}
