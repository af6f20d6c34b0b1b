import { type Content, html } from '@m2/html';
import { type InventoryRow, isSupersededRow, ROW_LAYERS } from '@m2/records';
import { compareBytes, foldText } from '@m2/text';
import { OUTCOME_WORDS, rowCard, rowLink, rowTitle } from '../parts/inventory.js';
import { row as listRow, record } from '../parts/lists.js';
import { pagedRoutes } from '../parts/paging.js';
import { section } from '../parts/text.js';
import { inventoryClassPath, PATHS, rowSheetPath } from '../paths.js';
import { pageRoute, type Route, type View } from '../view.js';
import type { Wiki } from '../wiki.js';
import { capitalized, countInWords, digits } from '../words.js';

type Lists = ReadonlyMap<string, readonly InventoryRow[]>;

const LEAD =
  'The inventory has one row for each item of mathematics that an outside source mentions, and says what became of it here.';

const outcomePath = (outcome: string) => `${PATHS.inventory}${outcome.replaceAll('_', '-')}/`;

export function inventoryRoutes(wiki: Wiki): Route[] {
  const rows = [...wiki.corpus.rows.values()];
  if (rows.length === 0) return [];
  const live = rows.filter((row) => !isSupersededRow(row));
  const pointers = grouped(live, ({ related = [] }) => related);
  const byOutcome = grouped(rows, ({ outcome }) => [outcome?.value ?? 'open']);
  const byClass = grouped(live, ({ msc = [] }) =>
    msc.map((code) => code.slice(0, 2)).filter((block) => /^\d\d$/.test(block)),
  );
  return [
    overview(wiki, live, byOutcome, byClass),
    ...Object.entries(OUTCOME_WORDS).flatMap(([outcome, [name]]) =>
      listRoutes(wiki, outcomePath(outcome), name, byOutcome.get(outcome)),
    ),
    ...[...byClass].flatMap(([block, own]) =>
      listRoutes(wiki, inventoryClassPath(block), className(wiki, block), own),
    ),
    ...Array.from(
      grouped(rows, ({ id }) => [rowSheetPath(id)]),
      ([path, own]) =>
        pageRoute(wiki, path, (view) => {
          const title = `Rows that start with ${own[0]?.id.slice(0, 2)}`;
          const cards = own.map((row) => rowCard(view, row, pointers.get(row.id)?.map(({ id }) => id) ?? []));
          return {
            title,
            description: LEAD,
            main: html`<div>${kicker(view)}<h1>${title}</h1>${cards}</div>`,
          };
        }),
    ),
  ];
}

function grouped(rows: readonly InventoryRow[], keysOf: (row: InventoryRow) => readonly string[]): Lists {
  const groups = new Map<string, InventoryRow[]>();
  for (const row of rows)
    for (const key of new Set(keysOf(row))) if (!groups.get(key)?.push(row)) groups.set(key, [row]);
  return groups;
}

function kicker({ root }: View): Content {
  return html`<p class="kicker"><a href="${root}${PATHS.inventory}">Inventory</a></p>`;
}

function className({ corpus }: Wiki, block: string): string {
  const label = corpus.topics.get(`${block}-XX`)?.label;
  return label ? `${block} ${capitalized(label)}` : `Class ${block}`;
}

function overview(wiki: Wiki, live: readonly InventoryRow[], byOutcome: Lists, byClass: Lists): Route {
  return pageRoute(wiki, PATHS.inventory, ({ root }) => {
    const line = (title: Content, rows: readonly InventoryRow[]) => {
      const counts = [rows, rows.filter(({ spread }) => spread > 1), rows.filter(({ outcome }) => !outcome)];
      return html`\n<tr><th scope="row">${title}</th>${counts.map(({ length }) => html`<td>${length > 0 ? digits(length) : '–'}</td>`)}</tr>`;
    };
    const table = (head: string, lines: readonly Content[]) =>
      lines.length > 0 &&
      html`<table class="tally"><thead><tr>${[head, 'Rows', 'In several sources', 'Open'].map((each) => html`<th scope="col">${each}</th>`)}</tr></thead><tbody>${lines}</tbody></table>`;
    const outcomes = Object.entries(OUTCOME_WORDS).flatMap(([outcome, [name, meaning]]) => {
      const count = byOutcome.get(outcome)?.length;
      const link = html`<a href="${root}${outcomePath(outcome)}">${name}</a>`;
      return count
        ? [[link, html`${meaning} <span class="aside count">${countInWords(count, 'row')}</span>`] as const]
        : [];
    });
    const layers = ROW_LAYERS.map((layer) =>
      line(
        capitalized(layer),
        live.filter((row) => row.layer === layer),
      ),
    );
    const classes = [...byClass]
      .sort(([a], [b]) => compareBytes(a, b))
      .map(([block, rows]) =>
        line(html`<a href="${root}${inventoryClassPath(block)}">${className(wiki, block)}</a>`, rows),
      );
    return {
      title: 'Inventory',
      description: LEAD,
      main: html`<div><h1>Inventory</h1><p>${LEAD}</p>${record(outcomes)}
${section('By layer', 'layers', table('Layer', layers))}${section('By subject', 'classes', table('MSC class', classes))}</div>`,
    };
  });
}

function listRoutes(wiki: Wiki, path: string, title: string, rows: readonly InventoryRow[] = []): Route[] {
  if (rows.length === 0) return [];
  const lead = `${countInWords(rows.length, 'row')}${rows.length > 1 ? ', first those that most sources have' : ''}.`;
  const ranked = rows
    .map((row) => ({
      row,
      key: foldText(rowTitle(row)).replace(/\d+/g, (number) => number.padStart(8, '0')),
    }))
    .sort((a, b) => b.row.spread - a.row.spread || compareBytes(a.key, b.key));
  return pagedRoutes(wiki, path, ranked, (view, { items, pager }) => {
    const lines = items.map(
      ({ row: { id, kind, spread } }) =>
        html`\n<li>${listRow(rowLink(view, id), `${kind}${spread > 1 ? `, ${spread} sources` : ''}`)}</li>`,
    );
    return {
      title: `${title}, in the inventory`,
      description: lead,
      main: html`<div>${kicker(view)}<h1>${title}</h1><p>${lead}</p><ul class="entries">${lines}</ul>${pager()}</div>`,
    };
  });
}
