import { type Finding, sortFindings } from '@m2/diagnostics';
import { type BuiltGraph, buildGraph } from '@m2/graph';
import type { Content } from '@m2/html';
import { createRenderer, type Renderer } from '@m2/markup';
import type { LooseNode } from '@m2/node';
import { type Macros, readMacros } from '@m2/notation';
import type { PublishedTree } from '@m2/prov';
import { type Project, readImportManifests, readProjects, readReviews } from '@m2/records';
import { type Desk, listReviewers, type Reviewer } from '@m2/review';
import { computeStatuses, type Status } from '@m2/status';
import { bindBooks } from './book/bind.js';
import type { Book, Place } from './book/book.js';
import { figuresOf } from './book/figures.js';
import { importedStems } from './book/stems.js';
import { withoutQuarantined } from './book/withheld.js';
import { readBuiltStatuses, withBuiltStatuses } from './built-statuses.js';
import { type Corpus, readCorpus } from './corpus.js';
import { type Document, readDocuments } from './documents.js';
import { indexLinks, type LinkIndex } from './links.js';
import type { WikiOptions } from './options.js';
import { assignSlugs } from './slugs.js';
import { type Step, solveSteps } from './steps.js';
import { type Symbols, symbolsOf } from './symbols.js';
import { type Chapter, chaptersOf } from './work/chapters.js';
import { type Entry, entriesOf } from './work/entries.js';
import { type Basis, type Work, workOf } from './work/work.js';
import { type WikiWriting, writingOf } from './writing.js';

/** All that pages are made from. Whatever concerns the whole tree is worked out here, once. */
export interface Wiki {
  readonly options: WikiOptions;
  readonly root: string;
  readonly title: string;
  readonly nodes: ReadonlyMap<string, LooseNode>;
  readonly graph: BuiltGraph;
  readonly statuses: ReadonlyMap<string, Status>;
  readonly histories: PublishedTree['histories'];
  /** What packets and the pages of reviewers are made from. */
  readonly reviews: Omit<Desk, 'extractions'> & { readonly reviewers: readonly Reviewer[] };
  readonly steps: ReadonlyMap<string, Step>;
  readonly slugs: ReadonlyMap<string, string>;
  readonly links: LinkIndex;
  /** The live topics that are part of no other. */
  readonly topTopics: readonly LooseNode[];
  readonly books: readonly Book[];
  /** Of each node that stands in a book, in reading order. */
  readonly places: ReadonlyMap<string, Place>;
  /** The files of the books' pictures, from the root of the tree. */
  readonly figures: ReadonlySet<string>;
  readonly entries: ReadonlyMap<string, Entry>;
  readonly work: ReadonlyMap<string, Work>;
  readonly basis: Basis;
  readonly chapters: readonly Chapter[];
  readonly chapterOf: ReadonlyMap<string, Chapter>;
  readonly documents: readonly Document[];
  readonly writing: WikiWriting;
  readonly symbols: Symbols;
  readonly corpus: Corpus;
  readonly projects: readonly Project[];
  readonly macros: Macros;
  readonly renderer: Renderer;
  /** The files, aliases and macros that had to be left out. */
  readonly findings: readonly Finding[];
  /** The nodes for which the given build has no current status. */
  readonly unbuilt: readonly string[];
  /** What a server adds to each page, given the way from the page to the top of the site. */
  readonly extras?: (root: string) => { readonly head: Content; readonly notice: Content };
}

export function createWiki(
  tree: PublishedTree,
  options: WikiOptions & { readonly cacheDir?: string | undefined },
): Wiki {
  const { nodes } = tree;
  const { macros, findings } = readMacros(tree.root);
  const graph = buildGraph(nodes.values());
  const computed = computeStatuses(nodes, graph);
  const { statuses, unbuilt } =
    options.build === undefined
      ? { statuses: computed, unbuilt: [] }
      : withBuiltStatuses(computed, readBuiltStatuses(options.build));
  const topTopics = [...nodes.values()].filter((node) => isLiveTopic(node) && !parentTopic(nodes, node));
  const imports = readImportManifests(tree.root);
  const { books, places } = bindBooks(
    imports.manifests.map((manifest) => withoutQuarantined(manifest, tree)),
    nodes,
  );
  const records = readReviews(tree.root);
  const entries = entriesOf(nodes, places);
  const { documents, findings: unread } = readDocuments(tree.root, options.spec);
  const titles = [...topTopics.map(({ name }) => name), ...books.map(({ manifest }) => manifest.title)];
  const isImported = (node: LooseNode) => places.has(node.tag) || isAttendant({ places, nodes, graph }, node);
  const writing = writingOf(tree, statuses, isImported, options.cacheDir);
  const symbols = symbolsOf(tree, macros, books.length > 0);
  const corpus = readCorpus(tree.root);
  const { projects, problems } = readProjects(tree.root);
  const wiki: Wiki = {
    options,
    root: tree.root,
    title: options.title || (titles.length === 1 && titles[0]) || 'Mathematics',
    nodes,
    graph,
    statuses,
    histories: tree.histories,
    reviews: { tree, records, statuses, reviewers: listReviewers(tree.root, records) },
    steps: solveSteps(nodes, graph, statuses),
    slugs: assignSlugs(nodes, importedStems(nodes, places)),
    links: indexLinks(tree),
    topTopics,
    books,
    places,
    figures: figuresOf(tree.root, books),
    entries,
    ...workOf(entries, statuses, places),
    chapters: [],
    chapterOf: new Map(),
    documents,
    writing,
    symbols,
    corpus,
    projects: [...projects.values()],
    macros,
    renderer: createRenderer(macros),
    findings: sortFindings([
      ...tree.findings,
      ...findings,
      ...imports.findings,
      ...unread,
      ...writing.findings,
      ...symbols.findings,
      ...corpus.findings,
      ...problems.map((problem) => ({ ...problem, rule: 'J01' })),
    ]),
    unbuilt,
  };
  const chapters = chaptersOf(wiki);
  const chapterOf = new Map(chapters.flatMap((chapter) => chapter.tags.map((tag) => [tag, chapter])));
  return { ...wiki, chapters, chapterOf };
}

/** The first live topic that a node is part of. */
export function parentTopic(nodes: Wiki['nodes'], { tag, fields }: LooseNode): LooseNode | undefined {
  const parents = (fields.topics ?? []).flatMap((topic) => nodes.get(topic) ?? []);
  return parents.find((parent) => isLiveTopic(parent) && parent.tag !== tag);
}

function isLiveTopic({ kind, fields }: LooseNode): boolean {
  return kind === 'topic' && !fields.retired;
}

/** An imported proof, or the concept made for an imported definition. Lists leave it to the node that it attends. */
export function isAttendant(
  { places, nodes, graph }: Pick<Wiki, 'places' | 'nodes' | 'graph'>,
  { tag, kind, fields }: LooseNode,
): boolean {
  if (kind === 'proof') return places.has(tag) && nodes.has(fields.proves ?? '');
  return (
    kind === 'concept' &&
    graph.edgesAt(tag).some(({ from }) => {
      const block = places.get(from)?.block;
      return block?.type === 'node' && block.concept?.tag === tag;
    })
  );
}
