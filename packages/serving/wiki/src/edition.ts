import { createHash } from 'node:crypto';
import { existsSync, lstatSync } from 'node:fs';
import { join } from 'node:path';
import { formatFinding } from '@m2/diagnostics';
import { fingerprintFile, walkFiles } from '@m2/files';
import { html } from '@m2/html';
import { loadPublishedTree, type PublishedTree } from '@m2/prov';
import { GUIDES, specFiles } from './documents.js';
import { type WikiOptions, withVouchedBuild } from './options.js';
import { PATHS } from './paths.js';
import { routesOf } from './routes.js';
import type { Route } from './view.js';
import { createWiki, type Wiki } from './wiki.js';

/** The page's script asks here which edition is current. */
export const REVISION_PATH = 'api/revision.txt';

const SOURCE_FOLDERS = [
  'nodes',
  'prov',
  'reviews',
  'macros',
  'notation',
  'topics/curricula',
  'topics/msc2020.yaml',
  'records/inventory',
  'reports/coverage/next.json',
  'registers',
  'schema',
  'manifests/imports',
  'figures',
  ...GUIDES.map(({ file }) => file),
];
/** The manifest is among them because a build writes it last, and only a whole build is vouched for. */
const BUILT_FILES = ['status.json', 'manifest.json'];
const MOST_PROBLEMS_SHOWN = 5;

/** The wiki as it is served between two changes to the tree. */
export interface Edition {
  readonly tree: PublishedTree;
  readonly wiki: Wiki;
  /** The same for two editions that show the same, so that a mere touch of a file reloads no page. */
  readonly revision: string;
  readonly files: ReadonlyMap<string, Route[1]>;
}

/**
 * A string that changes whenever a file that the wiki is made from does, or undefined while one is too
 * fresh to tell. Looking is surer than watching: it works on every file system, and misses no event.
 */
export function fingerprintSources(root: string, { build, spec }: WikiOptions): string | undefined {
  const pathsIn = (top: string, folder: string) => {
    const { files, skipped } = walkFiles(top, folder);
    return [...files, ...skipped.map((problem) => problem.path)];
  };
  const linesOf = (top: string, paths: readonly string[]) =>
    paths.map((path) => [path, fingerprintFile(top, path)]);
  const builtIn = (top: string) => [
    ...BUILT_FILES.filter((path) => existsSync(join(top, path))),
    ...pathsIn(top, 'proofs'),
  ];
  const lines = [
    ...SOURCE_FOLDERS.flatMap((folder) => linesOf(root, pathsIn(root, folder))),
    ...(build === undefined ? [] : linesOf(build, builtIn(build))),
    ...(spec === undefined ? [] : linesOf(spec, specFiles(spec))),
  ];
  return lines.some(([, fingerprint]) => fingerprint === undefined) ? undefined : lines.join('\n');
}

/** Reads the tree. A node whose file has just become unreadable stays as it was in `previous`. */
export async function readEdition(
  root: string,
  options: WikiOptions,
  problems: readonly string[],
  previous?: Edition,
): Promise<Edition> {
  const read = await loadPublishedTree(root);
  const broken = new Set(read.findings.map(({ path }) => path));
  const kept = [...(previous?.tree.nodes ?? [])].filter(
    ([tag, { path }]) => broken.has(path) && !read.nodes.has(tag),
  );
  const tree = { ...read, nodes: new Map([...read.nodes, ...kept]) };
  const wiki = createWiki(tree, await withVouchedBuild(options));
  return publish({ tree, wiki }, [...problems, ...wiki.findings.map(formatFinding)]);
}

/** Gives each page the problems to show, and a script that reloads it when there is another edition. */
export function publish(
  { tree, wiki }: Pick<Edition, 'tree' | 'wiki'>,
  problems: readonly string[],
): Edition {
  const revision = revisionOf(tree, wiki, problems);
  const items = problems
    .slice(0, MOST_PROBLEMS_SHOWN)
    .map((problem) => html`<li><code>${problem}</code></li>`);
  const notice =
    items.length > 0 &&
    html`<div class="notice" role="alert"><p>Not all of the tree can be read. What could be read before is still shown.</p><ul>${items}</ul></div>`;
  const extras = (root: string) => ({
    notice,
    head: html`<script defer src="${root}${PATHS.assets}live.js" data-source="${root}${REVISION_PATH}" data-revision="${revision}"></script>`,
  });
  const routes: Route[] = [...routesOf({ ...wiki, extras }), [REVISION_PATH, () => revision]];
  return {
    tree,
    wiki,
    revision,
    files: new Map(routes.map(([path, make]) => [path, make])),
  };
}

function revisionOf(
  { nodes, aliases, histories }: PublishedTree,
  { macros, statuses, books, documents, figures, root, reviews, writing, symbols, corpus }: Wiki,
  problems: readonly string[],
): string {
  const hasher = createHash('sha256').update(JSON.stringify([[...aliases], macros, problems, documents]));
  hasher.update(JSON.stringify([[...histories], reviews.reviewers]));
  hasher.update(JSON.stringify([[...writing.levels.values()], [...writing.outcomes.values()], symbols]));
  for (const each of [corpus.coverage, [...corpus.topics], ...corpus.rows.values()])
    hasher.update(JSON.stringify(each));
  for (const { manifest } of books) hasher.update(JSON.stringify(manifest));
  for (const file of figures)
    hasher.update(String(lstatSync(join(root, file), { throwIfNoEntry: false })?.mtimeMs));
  for (const { tag, text } of nodes.values()) hasher.update(JSON.stringify([text, statuses.get(tag)]));
  return hasher.digest('hex');
}
