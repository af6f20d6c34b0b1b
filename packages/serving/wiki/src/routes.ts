import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { M2Error } from '@m2/diagnostics';
import { walkFiles } from '@m2/files';
import type { LooseNode } from '@m2/node';
import { figureRoutes } from './book/figures.js';
import { sheetRoutes } from './pages/chapter.js';
import { cloudflareRoutes } from './pages/cloudflare.js';
import { nodeCopyRoutes, treeCopyRoutes } from './pages/copies.js';
import { coverageRoutes } from './pages/coverage.js';
import { documentRoutes } from './pages/documents.js';
import { evidenceRoute } from './pages/evidence.js';
import { frontierRoutes } from './pages/frontier.js';
import { graphRoutes } from './pages/graph.js';
import { homeRoute } from './pages/home.js';
import { indexRoutes } from './pages/indexes.js';
import { inventoryRoutes } from './pages/inventory.js';
import { levelRoutes } from './pages/levels.js';
import { nodeRoute, shortLinkRoute } from './pages/node.js';
import { notFoundRoute } from './pages/not-found.js';
import { notationRoutes } from './pages/notation.js';
import { packetRoutes } from './pages/packet.js';
import { progressRoutes } from './pages/progress.js';
import { projectRoutes } from './pages/projects.js';
import { readyRoutes } from './pages/ready.js';
import { reviewerRoutes } from './pages/reviewers.js';
import { searchRoutes } from './pages/search.js';
import { topicRoutes } from './pages/topic.js';
import { PATHS } from './paths.js';
import { exportRoutes } from './proof-exports.js';
import type { Route } from './view.js';
import type { Wiki } from './wiki.js';

/** Every file of the site. A build writes them all, and a server makes each when it is asked for. */
export function routesOf(wiki: Wiki, { cloudflare = false } = {}): Route[] {
  const ofNode = (node: LooseNode | undefined): Route[] =>
    node === undefined
      ? []
      : [
          ...(node.kind === 'topic' ? topicRoutes(wiki, node) : []),
          ...[
            ...(node.kind === 'topic' ? [] : [nodeRoute(wiki, node)]),
            ...(cloudflare ? [] : [shortLinkRoute(wiki, node)]),
            ...nodeCopyRoutes(wiki, node),
          ].map(([path, make]): Route => [path, make, () => node.text]),
        ];
  // A page of a book is followed by those of its nodes, while the renderer still remembers their formulas.
  const ofBooks = wiki.books
    .flatMap((book) => sheetRoutes(wiki, book))
    .flatMap(({ passages, route }) => [
      route,
      ...passages.flatMap(({ block }) => ('tag' in block ? ofNode(wiki.nodes.get(block.tag)) : [])),
    ]);
  return [
    ...assetRoutes(wiki.options.assets),
    homeRoute(wiki),
    evidenceRoute(wiki),
    notFoundRoute(wiki),
    ...indexRoutes(wiki),
    ...frontierRoutes(wiki),
    ...graphRoutes(wiki),
    ...progressRoutes(wiki),
    ...readyRoutes(wiki),
    ...levelRoutes(wiki),
    ...inventoryRoutes(wiki),
    ...coverageRoutes(wiki),
    ...notationRoutes(wiki),
    ...searchRoutes(wiki),
    ...documentRoutes(wiki),
    ...reviewerRoutes(wiki),
    ...projectRoutes(wiki),
    ...treeCopyRoutes(wiki),
    ...exportRoutes(wiki),
    ...figureRoutes(wiki),
    ...(cloudflare ? cloudflareRoutes(wiki) : []),
    ...ofBooks,
    ...[...wiki.nodes.values()].filter(({ tag }) => !wiki.places.has(tag)).flatMap(ofNode),
    ...packetRoutes(wiki),
  ];
}

function assetRoutes(folder: string): Route[] {
  if (!existsSync(join(folder, 'site.css'))) {
    const remedy = 'Install m2 again. In a checkout, run "npm run setup".';
    throw new M2Error('unavailable', `the style sheet of the wiki is not in ${folder}`, { remedy });
  }
  return walkFiles(folder, '.').files.map((path) => [
    PATHS.assets + path,
    () => readFileSync(join(folder, path)),
  ]);
}
