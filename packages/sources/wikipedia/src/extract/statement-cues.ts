import { type Block, blocksOf, type Inline, plainText, type Template } from '@m2/mediawiki';
import type { TemplateRole } from '../tables/templates.js';
import { type Draft, endWhile, hasWords, isUnder, LONGEST_LABEL, type Place, spanOf } from './drafts.js';
import { type Head, headOfText, kindOfResult, splitHead } from './heads.js';
import { bodyNodes } from './reading.js';
import { markerOf, paramOf, type Unit } from './units.js';

const END_OF_PROOF = /(?:∎|□|■|◻|Q\.?E\.?D\.?|\\(?:black)?square\W*|\\Box\W*)\.?$/;

export function ofTemplate({
  reading: { units },
  unit: { template, role },
  at,
  limit,
}: Place): Draft | undefined {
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

export function ofHead({ reading: { units, type }, unit, at, limit }: Place): Draft | undefined {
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

/** Items that no unit starts: a template in a list or a cell, or a head that opens a cell. */
export function nestedIn({ reading: { tables }, unit: { block, template } }: Place): Draft[] {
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
