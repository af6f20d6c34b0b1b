import { type Block, blocksOf, type Inline, inlinesOf, plainText, type Template } from '@m2/mediawiki';
import type { ItemKind } from '../tables/headings.js';
import type { TemplateRole } from '../tables/templates.js';
import { type Head, headOfText, kindOfResult, splitHead, splitTerm } from './heads.js';
import type { Cue, Item } from './item.js';
import { bodyNodes, type Reading, type Section } from './reading.js';
import { markerOf, paramOf, type Unit } from './units.js';

type Draft = Omit<Item, 'section' | 'from'> & { readonly from: Cue['type'] };

const LONGEST_LABEL = 80;
const END_OF_PROOF = /(?:∎|□|■|◻|Q\.?E\.?D\.?|\\(?:black)?square\W*|\\Box\W*)\.?$/;

/** The cues within one section's own units, each with its item if it has any text. */
export function cuesInSection(reading: Reading, section: Section): Cue[] {
  const { units } = reading;
  const cues: Cue[] = [];
  const add = (draft: Draft) => cues.push(cueOf(draft, section, reading));
  const entryKind = entryKindOf(reading, section);
  let coveredTo = 0;

  for (let at = section.first; at < section.end; at++) {
    const unit = units[at] as Unit;
    if (unit.block.type === 'heading') continue;
    const place = { reading, unit, at, limit: section.end };
    const draft =
      ofTemplate(place) ??
      ofHead(place) ??
      ofGlossary(place) ??
      (at >= coveredTo ? ofEntry(place, entryKind) : undefined);
    if (draft) add(draft);
    if (unit.block.type === 'table' && entryKind && at >= coveredTo)
      rowsOf(unit.block, entryKind).forEach(add);
    coveredTo = Math.max(coveredTo, draft?.units?.[1] ?? 0);
    nestedIn(place).forEach(add);
  }
  return cues;
}

/** A box may hold headings, so its title is looked for over the whole article. */
export function cuesOfBoxes(reading: Reading, section: Section): Cue[] {
  const { units } = reading;
  return units.slice(section.first, section.end).flatMap(({ box }, index) => {
    const at = section.first + index;
    if (!box?.head || units[at - 1]?.box === box) return [];
    const end = endWhile(units, at, units.length, (next) => next.box === box);
    const from = box.head.kind === 'proof' ? 'proof-block' : 'inline-head';
    return cueOf({ ...box.head, ...spanOf(units, at, end), from }, section, reading);
  });
}

function cueOf(draft: Draft, section: Section, { title, type }: Reading): Cue {
  const text = plainText(draft.content);
  const label = (draft.label ?? draft.name ?? text).replace(/\s+/g, ' ').slice(0, LONGEST_LABEL);
  const cue = { type: draft.from, label, start: draft.start };
  if (!hasWords(text)) return { ...cue, waiver: hasFigure(draft.content) ? 'figure' : undefined };
  const isSubject =
    type === 'result' && draft.kind === kindOfResult(title) && /^(?:|statement.*)$/i.test(section.title);
  return { ...cue, item: { ...draft, name: draft.name ?? (isSubject ? title : undefined), section } };
}

export const hasWords = (text: string) => /[\p{L}\p{N}\p{Sm}]/u.test(text.replaceAll('|', ''));

export const hasFigure = (nodes: readonly (Block | Inline)[]) =>
  [...inlinesOf(nodes)].some(
    (node) =>
      (node.type === 'link' && node.role === 'file') ||
      ('name' in node && /^(?:gallery|imagemap|multiple image)$/.test(node.name)),
  );

export function spanOf(units: readonly Unit[], first: number, end: number) {
  const content = units.slice(first, end).map(({ block }) => block);
  return {
    content,
    start: content[0]?.start ?? 0,
    end: content.at(-1)?.end ?? 0,
    units: [first, end] as const,
  };
}

interface Place {
  readonly reading: Reading;
  readonly unit: Unit;
  readonly at: number;
  /** The end of the section. */
  readonly limit: number;
}

function endWhile(
  units: readonly Unit[],
  at: number,
  limit: number,
  goesOn: (next: Unit, last: Unit) => boolean,
) {
  let end = at + 1;
  while (end < limit && goesOn(units[end] as Unit, units[end - 1] as Unit)) end++;
  return end;
}

function ofTemplate({ reading: { units }, unit: { template, role }, at, limit }: Place): Draft | undefined {
  if (template && role === 'term') {
    const end = endWhile(
      units,
      at,
      limit,
      (next) => next.role !== 'term' && (next.role === 'defn' || units[at + 1]?.role !== 'defn'),
    );
    const name = plainText(paramOf(template, 'content', '2', 'term', '1'));
    const { content } = spanOf(units, at + 1, end);
    return { ...spanOf(units, at, end), content, kind: 'definition', name, from: 'glossary-entry' };
  }
  const draft = template && templateItem(template, role);
  return draft && { ...draft, units: [at, at + 1] };
}

function templateItem(template: Template, role: TemplateRole | undefined): Draft | undefined {
  const text = (...names: string[]) => plainText(paramOf(template, ...names)) || undefined;
  const within = (...names: string[]) => ({
    start: template.start,
    end: template.end,
    content: blocksOf(paramOf(template, ...names) ?? []),
  });
  if (role === 'proof')
    return { ...within('proof', '1'), kind: 'proof', label: text('title') ?? 'Proof', from: 'proof-block' };
  if (role === 'equation')
    return { ...within('equation', '1'), kind: 'formula', name: text('title'), from: 'item-template' };
  if (role !== 'theorem') return undefined;
  // Of two unnamed parameters the first is the name.
  const hasNameFirst = paramOf(template, '2', 'math_statement', 'statement') !== undefined;
  const [given, note] = [text('name', ...(hasNameFirst ? ['1'] : [])) ?? 'Theorem', text('note')];
  const head = headOfText(given);
  return {
    ...within('math_statement', 'statement', '2', '1'),
    kind: head?.kind ?? kindOfResult(given) ?? 'theorem',
    name: head ? (head.name ?? (note && kindOfResult(note) && note)) : given,
    label: note ? `${given} (${note})` : given,
    from: 'item-template',
  };
}

const headOfUnit = ({ block, template }: Unit) =>
  template || block.type === 'table' ? undefined : splitHead(block.children, markerOf(block).endsWith(';'));

function ofHead({ reading: { units, type }, unit, at, limit }: Place): Draft | undefined {
  const { head, rest = [] } = headOfUnit(unit) ?? {};
  if (!head || (type === 'glossary' && markerOf(unit.block) === ';')) return undefined;
  const marker = markerOf(unit.block);
  let text = plainText(rest).slice(-LONGEST_LABEL);
  const end = endWhile(units, at, limit, (next) => {
    const isEmpty = !hasWords(text.replace(/^\([^()]*\)/, ''));
    if (!isEmpty && (next.box !== unit.box || (next.role && next.role !== 'equation'))) return false;
    if (headOfUnit(next) || (/[*#]/.test(marker) && !isUnder(next, marker))) return false;
    const shown = plainText([next.block]);
    const goesOn =
      head.kind === 'proof'
        ? !END_OF_PROOF.test(text)
        : unit.box !== undefined ||
          continues(text, shown, markerOf(next.block).length > marker.replace(';', '').length);
    // Only its end is ever looked at.
    text = `${text} ${shown}`.trimEnd().slice(-LONGEST_LABEL);
    return isEmpty || goesOn;
  });
  return headItem(head, rest, spanOf(units, at, end));
}

/** A statement runs on through its displays and lists, and to the end of its sentence. */
const continues = (before: string, next: string, isIndented: boolean) =>
  isIndented ||
  /^(?:[a-z]|\$\$)/.test(next) ||
  !/[.!?][\s$)"”]*(?:\\[ ,;!]|\\end\{\w+\}|[\s$])*$/.test(before);

const isUnder = ({ block }: Unit, marker: string) =>
  markerOf(block).length > marker.length || markerOf(block).startsWith(':');

function headItem(
  head: Head,
  rest: readonly Inline[],
  span: Pick<Draft, 'start' | 'end' | 'content' | 'units'>,
): Draft {
  const name = head.name ?? /^\(([^()]{3,80})\) ?[.:]/.exec(plainText(rest))?.[1];
  const first: Block = {
    type: 'paragraph',
    children: rest,
    start: span.start,
    end: rest.at(-1)?.end ?? span.start,
  };
  const from = head.kind === 'proof' ? 'proof-block' : 'inline-head';
  return { ...span, ...head, name, content: [first, ...span.content.slice(1)], from };
}

function ofGlossary({ reading: { units, type }, unit: { block }, at, limit }: Place): Draft | undefined {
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
function entryKindOf({ type }: Reading, section: Section): ItemKind | 'entry' | undefined {
  if (section.role?.endsWith('-list')) return section.role.slice(0, -'-list'.length) as ItemKind;
  return section.title && (type === 'list' || type === 'glossary') ? 'entry' : undefined;
}

function ofEntry(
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

function rowsOf(table: Extract<Block, { type: 'table' }>, kind: Draft['kind']): Draft[] {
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

/** Items that no unit starts: a template in a list or a cell, or a head that opens a cell. */
function nestedIn({ reading: { tables }, unit: { block, template } }: Place): Draft[] {
  const templates = [...bodyNodes([block], tables)].flatMap((node) =>
    node.type === 'template' && node !== template
      ? (templateItem(node, tables.template(node.name)) ?? [])
      : [],
  );
  const cells =
    block.type === 'table'
      ? block.rows.flatMap(({ cells }) => cells.filter(({ isHeader }) => !isHeader))
      : [];
  const heads = cells.flatMap(({ children }) => {
    const { head, rest = [] } = splitHead(children) ?? {};
    const span = { start: children[0]?.start ?? 0, end: children.at(-1)?.end ?? 0, content: [] };
    return head && head.name !== head.label ? headItem(head, rest, span) : [];
  });
  return [...templates, ...heads];
}
