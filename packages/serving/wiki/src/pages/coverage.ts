import { formatShare } from '@m2/coverage';
import { type Content, html } from '@m2/html';
import type { CodeCoverage } from '@m2/records';
import { record } from '../parts/lists.js';
import { section } from '../parts/text.js';
import { inventoryClassPath, PATHS } from '../paths.js';
import { pageRoute, type Route, type View } from '../view.js';
import type { Wiki } from '../wiki.js';
import { capitalized, countInWords, digits } from '../words.js';

const LEAD = 'How much of each class of the Mathematics Subject Classification is here, at five levels.';
const LEVELS = [
  ['c0', 'The documents of zbMATH Open that have a record.'],
  ['c1', 'The recorded papers whose results are extracted.'],
  ['c2', 'The main notions and theorems that have an entry with a source.'],
  ['c3', 'The core that is at E2 or higher, and explained at two levels.'],
  ['c4', 'The core that is proved in Lean, and reviewed.'],
] as const;

const classPath = ({ code }: CodeCoverage) => `${PATHS.coverage}${code.slice(0, 2)}/`;

export function coverageRoutes(wiki: Wiki): Route[] {
  const classes = wiki.corpus.coverage.filter(({ code }) => code.endsWith('-XX'));
  if (classes.length === 0) return [];
  const inventoried = new Set<string>();
  for (const { msc = [], outcome } of wiki.corpus.rows.values())
    if (outcome?.value !== 'merged' && outcome?.value !== 'split')
      for (const code of msc) inventoried.add(code.slice(0, 2));
  return [
    pageRoute(wiki, PATHS.coverage, (view) => ({
      title: 'Coverage',
      description: LEAD,
      main: html`<div><h1>Coverage</h1><p>${LEAD} The five columns of a class are C0 to C4, from left to right. A dotted one has nothing to be measured against.</p>
<ul class="coverage-map">${classes.map((each) => tile(view, each))}</ul>
${section('The levels', 'levels', record(LEVELS.map(([key, meaning]) => [key.toUpperCase(), meaning])))}</div>`,
    })),
    ...classes.map((each) => classRoute(wiki, each, inventoried.has(each.code.slice(0, 2)))),
  ];
}

function tile({ root }: View, each: CodeCoverage): Content {
  const bars = LEVELS.map(([key], index) => {
    const [share, x] = [each[key], 1 + index * 12];
    // The least share that is not nothing is still seen.
    const height = share ? Math.max(1, Math.round(share * 24)) : 0;
    return html`<rect class="${share === null ? 'unmeasured' : 'whole'}" x="${x}" y="1" width="9" height="24"/>${height > 0 && html`<rect class="part level-${index + 1}" x="${x}" y="${25 - height}" width="9" height="${height}"/>`}`;
  });
  const said = LEVELS.map(
    ([key]) => `${key.toUpperCase()} ${each[key] === null ? 'not measured' : formatShare(each[key])}`,
  ).join(', ');
  return html`\n<li><a href="${root}${classPath(each)}"><span><b>${each.code.slice(0, 2)}</b> ${capitalized(each.label)}</span><svg viewBox="0 0 59 26" role="img" aria-label="${said}">${bars}</svg><span class="aside">${each.nodes > 0 ? countInWords(each.nodes, 'entry', 'entries') : each.records > 0 ? countInWords(each.records, 'record') : 'nothing yet'}</span></a></li>`;
}

function classRoute(wiki: Wiki, whole: CodeCoverage, isInventoried: boolean): Route {
  const block = whole.code.slice(0, 2);
  const title = `${block} ${capitalized(whole.label)}`;
  return pageRoute(wiki, classPath(whole), ({ root, link }) => {
    const line = (each: CodeCoverage) => {
      const name = `${each.code} ${each.label}`;
      const counts = [each.records, each.nodes].map((count) => (count > 0 ? digits(count) : '–'));
      const cells = [...counts, ...LEVELS.map(([key]) => formatShare(each[key]))].map(
        (cell) => html`<td>${cell}</td>`,
      );
      return html`\n<tr><th scope="row">${each.topic && wiki.nodes.has(each.topic) ? link(each.topic, name) : name}</th>${cells}</tr>`;
    };
    const areas = wiki.corpus.coverage.filter((each) => each !== whole && each.code.startsWith(block));
    const heads = ['Area', 'Records', 'Entries', ...LEVELS.map(([key]) => key.toUpperCase())];
    return {
      title: `Coverage of ${title}`,
      description: LEAD,
      main: html`<div><p class="kicker"><a href="${root}${PATHS.coverage}">Coverage</a></p><h1>${title}</h1>
<p>A dash means none, or nothing to measure against. See <a href="${root}${PATHS.coverage}#levels">the levels</a>${isInventoried && html`, and this class in <a href="${root}${inventoryClassPath(block)}">the inventory</a>`}.</p>
<div class="scroll" tabindex="0"><table class="tally"><thead><tr>${heads.map((head) => html`<th scope="col">${head}</th>`)}</tr></thead>
<tbody>${areas.map(line)}</tbody><tfoot>${line(whole)}</tfoot></table></div></div>`,
    };
  });
}
