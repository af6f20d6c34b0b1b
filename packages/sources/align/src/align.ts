import { didYouMean, M2Error } from '@m2/diagnostics';
import type { LooseNode } from '@m2/node';
import {
  DEDUP_QUEUE,
  type EdgeProposal,
  ingestedSources,
  queuePathOf,
  readCrosswalk,
  sourcesWithRecords,
  systemOfSource,
} from '@m2/records';
import { quote } from '@m2/text';
import { loadTree, type Tree } from '@m2/tree';
import { bridged, nodeItems, recordItems } from './items.js';
import { type Candidate, type MatchOptions, matchItems } from './match/match.js';
import { pairUp, type Thresholds } from './pair.js';
import {
  type Draft,
  duplicateOf,
  queueAt,
  takesSameAs,
  uriOf,
  whySettled,
  withId,
  withQueues,
  writeQueue,
} from './queue.js';

export interface AlignOptions extends Thresholds, MatchOptions {
  /** Works the proposals out, and writes nothing. */
  readonly dryRun?: boolean | undefined;
  /** `YYYY-MM-DD`. Defaults to today in UTC. */
  readonly today?: string | undefined;
}

export interface Alignment {
  /** How many nodes were compared. */
  readonly nodes: number;
  readonly proposals: readonly EdgeProposal[];
}

const ALIGNER = 'm2-align/1';
/** Two nodes of one tree are often named alike and differ, so both the name and the text must agree. */
const [DUPLICATE_NAME, DUPLICATE_TEXT, SAME_TEXT] = [0.9, 0.6, 0.95];

/** Compares the nodes with a source's records, and queues edges for a person. It changes no node. */
export async function alignSource(
  root: string,
  source: string,
  options: AlignOptions = {},
): Promise<Alignment> {
  const here = sourcesWithRecords(root);
  if (!here.includes(source))
    throw new M2Error('not_found', `there are no records of ${quote(source)} here`, {
      remedy: ingestedSources(root).includes(source)
        ? `Import them again: m2 ingest ${source} --snapshot recorded`
        : (didYouMean(source, here) ?? `Import them: m2 ingest ${source}`),
    });
  const [tree, system, crosswalk] = [
    await loadTree(root, { signal: options.signal }),
    systemOfSource(source),
    readCrosswalk(root),
  ];
  const items = bridged(root, source, nodeItems(tree));
  const sameOf = (node: LooseNode) =>
    Object.entries(node.fields.same_as ?? {}).find(([known]) => known === system)?.[1];
  const holders = new Map(items.flatMap(({ node }) => (sameOf(node) ? [[sameOf(node), node] as const] : [])));
  const matched = await matchItems(items, () => recordItems(root, source), options);
  const ofNode = new Map(items.map(({ id }, at) => [id, matched[at] ?? []]));
  // A definition has the name of its concept, and the concept is what an entry elsewhere is the same as.
  const candidates = items.map(({ id, node }) =>
    (ofNode.get(id) ?? []).filter(
      ({ item, channels }) =>
        crosswalk.decisionOn(id, 'same_as', system, item.id)?.decision !== 'rejected' &&
        (channels.id === 1 ||
          !ofNode.get(node.fields.defines ?? '')?.some((each) => each.item.id === item.id)),
    ),
  );

  const drafts = pairUp(candidates, options).flatMap(
    ({ ours, item, edge: wanted, rivals, score, channels }): Draft[] => {
      const { node } = items[ours] ?? {};
      if (!node) return [];
      const common = { source, score, by: ALIGNER, date: todayOf(options) };
      const doubt = channels.id === 1 ? undefined : clashOfClasses(node.fields.msc, item.msc);
      const edgeAs = (edge: Draft['edge']) => ({
        tag: node.tag,
        edge,
        system,
        target: item.id,
        ...(item.title && { title: item.title }),
        hash: item.hash(),
        channels,
        ...(doubt && { note: doubt }),
        ...common,
      });
      if (!takesSameAs(system, item)) return [edgeAs('aligned')];
      const holder = wanted === 'same_as' || rivals.length > 0 ? holders.get(item.id) : undefined;
      const twins = [...new Set([...rivals.map((at) => items[at]?.node), holder])].filter(
        (twin) => twin && twin !== node && twin.kind === node.kind,
      );
      const note = `both match ${source}:${item.id}`;
      return [
        edgeAs(wanted === 'same_as' && !holder && !sameOf(node) ? 'same_as' : 'close_to'),
        ...twins.map((twin) => duplicateOf({ tag: node.tag, target: twin?.tag ?? '', note, ...common })),
      ];
    },
  );
  const paths = [queuePathOf({ edge: 'same_as', system }), DEDUP_QUEUE];
  return { nodes: items.length, proposals: await propose(tree, drafts, { paths, source, ...options }) };
}

/** Compares the nodes with each other, and queues the pairs that may be one. */
export async function findDuplicates(root: string, options: AlignOptions = {}): Promise<Alignment> {
  const tree = await loadTree(root, { signal: options.signal });
  const items = nodeItems(tree);
  const matched = await matchItems(items, () => items, options);
  const drafts = items.flatMap(({ id: tag, kind }, at) =>
    (matched[at] ?? [])
      .filter((candidate) => candidate.item.kind === kind && isDuplicate(candidate))
      .map(({ item, score, channels }) =>
        duplicateOf({ tag, target: item.id, score, channels, by: ALIGNER, date: todayOf(options) }),
      ),
  );
  return {
    nodes: items.length,
    proposals: await propose(tree, drafts, { paths: [DEDUP_QUEUE], source: undefined, ...options }),
  };
}

function isDuplicate({ channels: { id, name = 0, embedding = 0, formula } }: Candidate<unknown>): boolean {
  if (id !== undefined) return true;
  // Lemmas often differ in one formula alone.
  return (
    (name >= DUPLICATE_NAME && embedding >= DUPLICATE_TEXT && (formula ?? 1) >= 0.5) ||
    (embedding >= SAME_TEXT && (formula ?? 1) === 1)
  );
}

/** These take the place of the aligner's earlier proposals from the same source. An agent's stay, and so does each first date. */
function propose(
  { root, nodes }: Tree,
  drafts: readonly Draft[],
  {
    paths,
    source,
    dryRun,
  }: { paths: readonly string[]; source: string | undefined; dryRun?: boolean | undefined },
): Promise<EdgeProposal[]> {
  return withQueues(root, () => {
    const crosswalk = readCrosswalk(root);
    const open = drafts.filter((draft) => {
      const node = nodes.get(draft.tag);
      return node && !whySettled(draft, node, crosswalk) && !isOwnSource(draft, node);
    });
    const fresh = [...new Map(open.map(withId).map((each) => [each.id, each])).values()];
    return paths.flatMap((path) => {
      const old = new Map(queueAt(root, path).map((each) => [each.id, each]));
      const others = new Map([...old].filter(([, each]) => each.by !== ALIGNER || each.source !== source));
      const own = fresh
        .filter((each) => queuePathOf(each) === path)
        .map((each) => ({ ...each, date: old.get(each.id)?.date ?? each.date }));
      if (!dryRun) writeQueue(root, path, [...others.values(), ...own.filter(({ id }) => !others.has(id))]);
      return own;
    });
  });
}

/**
 * One name often stands for results of two fields. But sources also file one result under different classes,
 * about as often, so this is a warning for the person who decides, and no part of the score.
 */
function clashOfClasses(...codes: (readonly string[] | undefined)[]): string | undefined {
  const [ours = [], theirs = []] = codes.map((each) => [...new Set(each?.map((code) => code.slice(0, 2)))]);
  return ours.length > 0 && theirs.length > 0 && !ours.some((each) => theirs.includes(each))
    ? `in MSC ${theirs.join(', ')}, and the node in ${ours.join(', ')}`
    : undefined;
}

/** A node that was adopted from a record says so in `sources`. Only `same_as` would say more. */
function isOwnSource(draft: Draft, { fields }: LooseNode): boolean {
  return draft.edge !== 'same_as' && (fields.sources ?? []).some(({ mention }) => mention === uriOf(draft));
}

function todayOf({ today }: AlignOptions): string {
  return today ?? new Date().toISOString().slice(0, 10);
}
