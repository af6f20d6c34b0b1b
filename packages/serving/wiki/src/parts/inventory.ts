import { type Content, html, joinHtml } from '@m2/html';
import { type InventoryRow, parseRecordName, type RowOutcome, systemOfSource } from '@m2/records';
import { outsideReference } from '../outside.js';
import { rowCardPath } from '../paths.js';
import type { View } from '../view.js';
import { capitalized } from '../words.js';
import { code, record } from './lists.js';
import { outsideLink } from './records.js';

export const OUTCOME_WORDS: Readonly<
  Record<RowOutcome['value'] | 'open', readonly [name: string, meaning: string]>
> = {
  open: ['Open', 'Nobody has decided what becomes of it.'],
  node: ['An entry', 'It is an entry of this site.'],
  member: ['A form of an entry', 'It is one form of a result that has several.'],
  aligned: ['Aligned', 'It is a research result that an entry states.'],
  record: ['On record', 'It is a paper or a research result that no entry needs yet.'],
  formal_only: ['Formal only', 'It is a declaration of a library that no person cites.'],
  object_record: ['An object on record', 'It is an object of a database, with no entry.'],
  deferred: ['Deferred', 'It waits for something, until a set day.'],
  out_of_scope: ['Out of scope', 'It is not an item of mathematics.'],
  merged: ['Merged', 'It turned out to be the same as another row.'],
  split: ['Split', 'It turned out to be several items.'],
};

const CANDIDATES = new Map([
  ['formal-human', 'people have written of it'],
  ['formal-main', 'it is on a list of main results'],
  ['formal-used', 'an entry uses it'],
  ['formal-asked', 'a person asked for it'],
]);
const MOST_LISTED = 30;

export function rowTitle({ name, kind, mentions: [first = ''] }: InventoryRow): string {
  return name ?? `${capitalized(kind)} ${parseRecordName(first)?.id ?? first}`;
}

export function rowLink({ wiki, root, phrase }: View, id: string): Content {
  const row = wiki.corpus.rows.get(id);
  return row ? html`<a href="${root}${rowCardPath(id)}">${phrase(rowTitle(row))}</a>` : code(id);
}

/** `pointers` are the rows that have this one among their related ones. */
export function rowCard(view: View, row: InventoryRow, pointers: readonly string[]): Content {
  const { id, kind, layer, msc, related = [] } = row;
  const listed = (items: readonly string[] | undefined = [], show: (item: string) => Content) =>
    joinHtml(
      [
        ...items.slice(0, MOST_LISTED).map(show),
        items.length > MOST_LISTED && `and ${items.length - MOST_LISTED} more`,
      ],
      html`<br>`,
    );
  return html`\n<section class="inventory-card" id="${id}"><h2>${view.phrase(rowTitle(row))}</h2>
${record([
  ['Cite as', html`<a href="#${id}">${code(`m2://inv/${id}`)}</a>`],
  ['Kind', `${capitalized(kind)}, in the ${layer} layer`],
  ['MSC 2020', msc?.join(', ')],
  ['Outcome', outcomeOf(view, row)],
  ['Mentions', listed(row.mentions, mentionLink)],
  ['Proofs', listed(row.proofs, mentionLink)],
  ['Claims', listed(row.local, mentionLink)],
  ['Related', listed([...new Set([...related, ...pointers])], (other) => rowLink(view, other))],
])}</section>`;
}

function outcomeOf(view: View, { outcome, candidate = '' }: InventoryRow): Content {
  const { value = 'open', target = [], until, reason, rule, by } = outcome ?? {};
  const links = target.map((id) =>
    value === 'merged' || value === 'split' ? rowLink(view, id) : view.link(id),
  );
  const why = reason ?? CANDIDATES.get(candidate);
  const author = rule ? `rule ${rule}` : by;
  return html`${OUTCOME_WORDS[value][0]}${until && ` until ${until}`}${links.length > 0 && [': ', joinHtml(links, ', ')]}${why && `: ${why}`}${author && html` <span class="aside">by ${author}</span>`}`;
}

function mentionLink(mention: string): Content {
  const { source, id } = parseRecordName(mention) ?? {};
  if (!source || !id) return code(mention);
  const system = systemOfSource(source);
  const { system: name, address } = outsideReference(system, system === 'arxiv' ? id.replace(/#.*/, '') : id);
  return outsideLink(`${name} ${id}`, address);
}
