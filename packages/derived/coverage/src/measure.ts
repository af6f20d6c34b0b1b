import { setImmediate } from 'node:timers/promises';
import { readTopicMap } from '@m2/msc';
import { isFormalizable } from '@m2/node';
import { loadPublishedTree } from '@m2/prov';
import {
  type CodeCoverage,
  ingestedSources,
  mentionFiles,
  readMentions,
  readSourceRecords,
  readSources,
  sourcesWithRecords,
} from '@m2/records';
import { compareBytes, quote } from '@m2/text';
import { readExpected } from './expected.js';
import { readListItems } from './lists.js';
import { isExplained, isSourced, isVerified, type Levels, nodeFinder } from './standing.js';

export interface Coverage {
  /** Each class, and then its areas and subjects. */
  readonly codes: readonly CodeCoverage[];
  /** What makes a figure lower than it should be. */
  readonly warnings: readonly string[];
}

/** Adds one to a counter of each of these codes, and of each above them. */
type Count = (codes: readonly string[] | undefined, ...counters: (string | false | undefined)[]) => void;

/** General works, history and teaching have papers, and no results. */
const RECORDS_ONLY = /^(?:00|01|97)/;
const RECORDS_BETWEEN_PAUSES = 50_000;

/** `levelsOf` gives a node's levels in the last build, if it was there. */
export async function measureCoverage(
  root: string,
  levelsOf: (tag: string) => Levels | undefined,
  { signal }: { readonly signal?: AbortSignal | undefined } = {},
): Promise<Coverage> {
  const [map, expected] = [readTopicMap(root), readExpected(root)];
  const [skeleton, core] = [readListItems(root, 'skeletons'), readListItems(root, 'cores')];
  const tallies = new Map(Array.from(map.entries.keys(), (code) => [code, new Map<string, number>()]));
  const count: Count = (codes, ...counters) => {
    for (const code of map.countsFor(codes ?? [])) {
      const tally = tallies.get(code) ?? new Map<string, number>();
      tallies.set(code, tally);
      for (const counter of counters) if (counter) tally.set(counter, (tally.get(counter) ?? 0) + 1);
    }
  };

  const tree = await loadPublishedTree(root, { signal });
  for (const { tag, kind, fields } of tree.nodes.values()) {
    const evidence = !fields.retired && levelsOf(tag)?.evidence;
    if (!fields.retired) count(fields.msc, 'nodes', `kind ${kind}`, evidence && `level ${evidence}`);
  }
  const nodeOf = nodeFinder(tree);
  for (const item of skeleton) {
    const node = nodeOf(item);
    count(item.codes, 'skeleton', node && isSourced(node) && 'sourced');
  }
  for (const item of core) {
    const node = nodeOf(item);
    const levels = node && levelsOf(node.tag);
    count(item.codes, 'core', node && levels && isExplained(node, levels) && 'explained');
    if (isFormalizable(node?.kind ?? item.kind ?? 'statement'))
      count(item.codes, 'formalizable', levels && isVerified(levels) && 'verified');
  }
  await countRecords(root, count, signal);

  const here = sourcesWithRecords(root);
  const order = (code: string) => code.replace(/(?:-XX|xx)$/, '');
  return {
    codes: [...tallies]
      .sort(([a], [b]) => compareBytes(order(a), order(b)))
      .map(([code, tally]) => coverageOf(code, tally, map.entries.get(code), expected.get(code))),
    warnings: [
      ...ingestedSources(root).flatMap((source) =>
        here.includes(source)
          ? []
          : `the records of ${source} are not here: m2 ingest ${source} --snapshot recorded`,
      ),
      ...[...skeleton, ...core].flatMap((item) =>
        item.node && !nodeOf(item) ? `${item.place}: ${quote(item.node)} is no live node` : [],
      ),
    ],
  };
}

async function countRecords(root: string, count: Count, signal: AbortSignal | undefined): Promise<void> {
  const documents = readSources(root);
  // Sources overlap, and slices of one source do. A paper is known by its arXiv id, its DOI, or its own id.
  const papers = new Map<string, readonly string[] | undefined>();
  const [ofZbmath, extracted] = [new Set<string>(), new Map<string, readonly string[] | undefined>()];
  let read = 0;
  for (const source of sourcesWithRecords(root)) {
    const adapter = documents.get(source)?.adapter.split('/')[0] || source;
    for (const { value } of readSourceRecords(root, source)) {
      const { id, kind, msc, ids } = value;
      if (++read % RECORDS_BETWEEN_PAUSES === 0) {
        await setImmediate();
        signal?.throwIfAborted();
      }
      const isDocument = adapter === 'zbmath' && !ofZbmath.has(id);
      if (isDocument) ofZbmath.add(id);
      count(msc, 'records', isDocument && 'documents');
      if (adapter === 'arxiv_results') extracted.set(id.replace(/#.*/, ''), msc);
      if (kind !== 'paper') continue;
      const key =
        (adapter === 'arxiv' ? id : ids?.arxiv?.[0]) ?? ids?.doi?.[0]?.toLowerCase() ?? `${adapter} ${id}`;
      papers.set(key, [...(papers.get(key) ?? []), ...(msc ?? [])]);
    }
  }
  for (const { value } of readMentions(root, mentionFiles(root, 'arxiv'))) {
    const [, paper] = /^ax:\/\/paper\/([^#]+)#/.exec(value.id) ?? [];
    if (paper && !value.retired) extracted.set(paper, value.msc);
  }
  for (const [key, msc] of extracted) if (!papers.get(key)?.length) papers.set(key, msc);
  for (const [key, msc] of papers) count(msc, 'papers', extracted.has(key) && 'extracted');
}

function coverageOf(
  code: string,
  tally: ReadonlyMap<string, number>,
  entry: { readonly label: string; readonly topic?: string } | undefined,
  expected: number | undefined,
): CodeCoverage {
  const of = (counter: string) => tally.get(counter) ?? 0;
  const starting = (prefix: string) =>
    Object.fromEntries(
      [...tally.keys()]
        .filter((key) => key.startsWith(prefix))
        .sort(compareBytes)
        .map((key) => [key.slice(prefix.length), of(key)]),
    );
  const share = (part: string, whole: string) =>
    of(whole) === 0 || RECORDS_ONLY.test(code) ? null : of(part) / of(whole);
  return {
    ...{ code, label: entry?.label ?? '', topic: entry?.topic ?? null },
    ...{
      records: of('records'),
      documents: of('documents'),
      expected: expected ?? null,
      papers: of('papers'),
      extracted: of('extracted'),
    },
    ...{
      nodes: of('nodes'),
      kinds: starting('kind '),
      levels: starting('level '),
      skeleton: of('skeleton'),
      core: of('core'),
    },
    c0: expected ? Math.min(1, of('documents') / expected) : null,
    c1: share('extracted', 'papers'),
    c2: share('sourced', 'skeleton'),
    c3: share('explained', 'core'),
    c4: share('verified', 'formalizable'),
  };
}
