import { type Content, html, joinHtml, type Layout } from '@m2/html';
import { GUIDES } from './documents.js';
import { PATHS } from './paths.js';
import { hasSymbols } from './symbols.js';
import type { Wiki } from './wiki.js';

/** The pages of a site as a whole. `leads` is whether this tree has the page in its running head, or at the foot. */
function landmarksOf({ basis, books, corpus, documents, projects, reviews, writing, symbols }: Wiki) {
  const isFormal = basis !== 'none';
  const isBook = books.length > 0;
  return [
    { label: 'Contents', path: '', leads: true },
    { label: 'Graph', path: PATHS.graph, leads: true },
    { label: 'Progress', path: PATHS.progress, leads: isFormal },
    { label: 'Ready', path: PATHS.ready, leads: isFormal && isBook },
    { label: 'Frontier', path: PATHS.frontier, leads: !isBook },
    { label: 'Index', path: PATHS.index, leads: true },
    { label: 'Search', path: PATHS.search, leads: true },
    { label: 'Evidence', path: PATHS.evidence, leads: false },
    ...(writing.levels.size > 0 ? [{ label: 'Writing levels', path: PATHS.levels, leads: false }] : []),
    ...(corpus.rows.size > 0 ? [{ label: 'Inventory', path: PATHS.inventory, leads: false }] : []),
    ...(corpus.coverage.length > 0 ? [{ label: 'Coverage', path: PATHS.coverage, leads: false }] : []),
    ...(hasSymbols(symbols) ? [{ label: 'Notation', path: PATHS.notation, leads: false }] : []),
    ...(projects.length > 0 ? [{ label: 'Projects', path: PATHS.projects, leads: false }] : []),
    ...(reviews.reviewers.length > 0 ? [{ label: 'Reviewers', path: PATHS.reviewers, leads: false }] : []),
    ...GUIDES.filter(({ path }) => documents.some((each) => each.path === path)).map((guide) => ({
      ...guide,
      leads: false,
    })),
    ...(documents.some(({ isSpec }) => isSpec)
      ? [{ label: 'Specification', path: PATHS.spec, leads: false }]
      : []),
  ];
}

export function navigationOf(wiki: Wiki): Layout['navigation'] {
  return landmarksOf(wiki).filter(({ leads }) => leads);
}

export function footerOf(wiki: Wiki, root: string): Content {
  const { date } = wiki.options;
  const links = landmarksOf(wiki).map(
    ({ label, path, leads }) => !leads && html`<a href="${root}${path}">${label}</a>`,
  );
  return html`<p>${joinHtml(links, ' · ')}</p>
<p>${date && html`Edition of <time>${date}</time>. `}For programs: <a href="${root}${PATHS.nodeList}">nodes.json</a> and <a href="${root}${PATHS.llms}">llms.txt</a>. Made with m2.</p>`;
}
