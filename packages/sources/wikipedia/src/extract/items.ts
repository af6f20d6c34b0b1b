import { inlinesOf, plainText } from '@m2/mediawiki';
import type { ItemKind } from '../tables/headings.js';
import { hasFigure, hasWords, spanOf } from './drafts.js';
import { headOfText, kindOfResult } from './heads.js';
import type { Cue, Item } from './item.js';
import type { Reading, Section } from './reading.js';
import { cuesInSection, cuesOfBoxes } from './unit-cues.js';

const LONGEST_LEAD_IN = 200;
const STATEMENTS: readonly Item['kind'][] = ['theorem', 'lemma', 'proposition', 'corollary', 'conjecture'];

export const isStatement = ({ kind }: Pick<Item, 'kind'>) => STATEMENTS.includes(kind);

/** The witness W-text: every cue of the wikitext, and the items that they give. */
export function findItems(reading: Reading): { cues: Cue[]; items: Item[] } {
  const own = new Map<Section, Cue[]>();
  const below = new Map<Section, Item[]>();
  // Last first, so that a heading knows whether its subsections gave anything.
  for (const section of reading.sections.toReversed()) {
    const inner = section.isBack
      ? []
      : [...cuesOfBoxes(reading, section), ...cuesInSection(reading, section)];
    const heading = headingCue(reading, section, inner, below.get(section) ?? []);
    const cues = heading ? [heading, ...inner] : inner;
    const { parent } = section;
    const held = [...cues.flatMap(({ item }) => item ?? []), ...(below.get(section) ?? [])];
    if (parent && !below.has(parent)) below.set(parent, []);
    for (const item of held) if (parent) below.get(parent)?.push(item);
    own.set(section, cues);
  }
  const cues = reading.sections.flatMap((section) => own.get(section) ?? []);
  const items = [leadItem(reading, cues), ...cues.map(({ item }) => item)].filter(
    (item) => item !== undefined,
  );
  return { cues, items: [...new Set(items)] };
}

function headingCue(
  reading: Reading,
  section: Section,
  inner: readonly Cue[],
  below: readonly Item[],
): Cue | undefined {
  const { units, tables } = reading;
  const { title, role, first } = section;
  if (!title || role === 'prose' || role === 'back') return undefined;
  const head = headOfText(title);
  const result = head || role ? undefined : kindOfResult(title);
  // Under "Examples" or "Proofs", each subsection is one.
  const inherited = section.parent && isPlural(section.parent) ? kindOfRole(section.parent) : undefined;
  const kind = kindOfRole(section) ?? head?.kind ?? result ?? inherited;
  if (!kind) return undefined;
  const type = result ? 'result-heading' : 'item-heading';
  const cue = { type, label: title, start: units[first]?.block.start ?? 0 } as const;
  if (section.isBack) return { ...cue, waiver: 'back-matter' };

  const isSubject =
    /^(?:(?:the |formal )?(?:statement|theorem|definition)s?|statement of the theorem)$/i.test(title);
  const name = result || !(role || head) ? title : (head?.name ?? (isSubject ? reading.title : undefined));
  // A section that sets its item apart is not a second one.
  const isAlike = (item: Item) =>
    role?.endsWith('-list') || item.kind === kind || (isStatement(item) && isStatement({ kind }));
  const alike = inner.flatMap(({ item }) => (item && isAlike(item) ? item : []));
  const [only] = alike;
  if (only && alike.length === 1 && !role?.endsWith('-list')) only.name ??= name;
  if (only && !(role?.endsWith('-list') && hasLooseText(reading, section, alike)))
    return { ...cue, item: only };

  // One proof takes in its lemmas, with their proofs.
  const holdsItems = (kind !== 'proof' || isPlural(section)) && below.some(isAlike);
  const ownSpan = spanOf(units, first + 1, section.end);
  const hasOwnText = hasWords(plainText(ownSpan.content));
  if (!hasOwnText && holdsItems) return { ...cue, waiver: 'container' };
  const span = holdsItems ? ownSpan : spanOf(units, first + 1, section.endOfAll);
  if (hasWords(plainText(span.content.filter((block) => block.type !== 'heading'))))
    return { ...cue, item: { ...span, kind, name, label: title, from: type, section } };
  const sendsOn = [...inlinesOf(span.content)].some(
    (node) => node.type === 'template' && tables.template(node.name) === 'main',
  );
  return { ...cue, waiver: sendsOn ? 'elsewhere' : hasFigure(span.content) ? 'figure' : undefined };
}

/** Whether a list of examples, say, has more around its entries than a sentence that leads to them. */
function hasLooseText({ units }: Reading, { first, end }: Section, items: readonly Item[]): boolean {
  const blocks = units
    .slice(first, end)
    .map(({ block }) => (block.type === 'table' || block.type === 'heading' ? [] : [block]));
  for (const item of items) if (item.units) blocks.fill([], item.units[0] - first, item.units[1] - first);
  return plainText(blocks.flat()).length > LONGEST_LEAD_IN;
}

const kindOfRole = ({ role }: Section) =>
  role === 'prose' || role === 'back' ? undefined : (role?.replace(/-list$/, '') as ItemKind | undefined);

const isPlural = ({ role, title }: Section) =>
  role?.endsWith('-list') || /(?:^| )(?:proofs|definitions)$/i.test(title);

/** The first paragraph says what the article is about, with the displays and lists that finish it. */
function leadItem(
  { type, title, units, sections: [section] }: Reading,
  cues: readonly Cue[],
): Item | undefined {
  if (!section || (type !== 'concept' && type !== 'result')) return undefined;
  const texts = units.slice(0, section.end).map(({ block }) => plainText([block]));
  const first = texts.findIndex(
    (text, at) => units[at]?.block.type === 'paragraph' && !units[at]?.box && hasWords(text),
  );
  if (first < 0 || cues.some(({ item }) => item?.units?.[0] === first)) return undefined;
  const goesOn = (at: number) => units[at]?.block.type === 'item' || /^(?:[a-z]|\$\$)/.test(texts[at] ?? '');
  let end = first + 1;
  while (end < section.end && goesOn(end)) end++;
  return {
    ...spanOf(units, first, end),
    kind: kindOfResult(title) ?? 'definition',
    name: title,
    from: 'lead',
    section,
  };
}
