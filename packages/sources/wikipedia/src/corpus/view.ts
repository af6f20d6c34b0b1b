import { type ArticleObject, type Census, readCensus, readObjects } from '../extract/census.js';
import { readTables } from '../tables/read.js';
import { BUILT_IN_WAIVERS } from '../tables/waivers.js';
import { agrees, type Comparison } from '../witnesses/html.js';
import { readArticle } from './content.js';
import {
  CANDIDATES_PATH,
  readCandidates,
  readScope,
  readStopped,
  SCOPE_PATH,
  STOPPED_PATH,
} from './manifests.js';
import { readMetadata } from './metadata.js';
import { exists, pagePath, pagesIn } from './paths.js';
import { CorpusFault } from './text-files.js';

/** One page's files. Each part is undefined if its file is absent or has a fault. */
export interface StoredPage {
  readonly page: number;
  readonly paths: Readonly<Record<'wikitext' | 'objects' | 'census' | 'metadata', string>>;
  readonly revision: number | undefined;
  readonly objects: { page: number; revision: number; refs: readonly ArticleObject['ref'][] } | undefined;
  readonly census: Census | undefined;
  /** The measures in which the wikitext and Parsoid's HTML differ too much. */
  readonly differences: readonly Comparison[];
  /** When the revision of record was made, and the newest settled one that is known. */
  readonly dates: { readonly record: string; readonly settled: string | undefined } | undefined;
  readonly faults: readonly CorpusFault['problem'][];
}

/** A corpus as its files stand, for an audit. A list with a fault is empty here, and lists it in `faults`. */
export function viewCorpus(root: string) {
  const list = <Row>(path: string, read: () => readonly Row[] | undefined) => {
    const faults: CorpusFault['problem'][] = [];
    return { path, isThere: exists(root, path), rows: tried(faults, read) ?? [], faults };
  };
  return {
    scope: () => list(SCOPE_PATH, () => readScope(root)),
    stopped: () => list(STOPPED_PATH, () => readStopped(root)),
    candidates: () => list(CANDIDATES_PATH, () => readCandidates(root)),
    waivers: () =>
      list('manifests/wikipedia/waivers.yaml', () => [
        ...Object.keys(BUILT_IN_WAIVERS),
        ...readTables(root).waivers.map(({ id }) => id),
      ]),
    pages: () => pagesIn(root, 'wikitext'),
    page: (page: number) => storedPage(root, page),
  };
}

function storedPage(root: string, page: number): StoredPage {
  const faults: CorpusFault['problem'][] = [];
  const [objects, census] = [
    tried(faults, () => readObjects(root, page)),
    tried(faults, () => readCensus(root, page)),
  ];
  const metadata = tried(faults, () => readMetadata(root, page));
  return {
    page,
    paths: {
      wikitext: pagePath('wikitext', page),
      objects: pagePath('objects', page),
      census: pagePath('census', page),
      metadata: pagePath('metadata', page),
    },
    revision: tried(faults, () => readArticle(root, page))?.revision,
    objects: objects && {
      page: objects.page,
      revision: objects.revision,
      refs: objects.objects.map(({ ref }) => ref),
    },
    census,
    differences: census?.readings.filter((reading) => !agrees(reading)) ?? [],
    dates: metadata && { record: metadata.timestamp, settled: metadata.settled_timestamp },
    faults,
  };
}

function tried<Value>(faults: CorpusFault['problem'][], read: () => Value): Value | undefined {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof CorpusFault)) throw error;
    faults.push(error.problem);
    return undefined;
  }
}
