import { didYouMean, M2Error } from '@m2/diagnostics';
import { type Binding, editNode, type Fields, type LooseNode, MATCHES, parseNode } from '@m2/node';
import { saveNode } from '@m2/prov';
import {
  type EdgeProposal,
  findRecord,
  parsePerson,
  readProposals,
  recordHash,
  sourcesWithRecords,
  systemOfSource,
} from '@m2/records';
import { listOf, quote } from '@m2/text';
import { appendRegister, findNode, loadSchema, loadTree, type Tree } from '@m2/tree';
import { queueAt, uriOf, withQueues, writeQueue } from './queue.js';

export interface Decision extends Pick<EdgeProposal, 'tag' | 'edge' | 'system' | 'target'> {
  readonly decision: 'accepted' | 'rejected' | 'confirmed';
  readonly person: string;
  /** The files that were written. */
  readonly paths: readonly string[];
}

interface Decider {
  /** `github:LOGIN` or `orcid:ID`. No agent decides. */
  readonly by: string;
  /** `YYYY-MM-DD`. Defaults to today in UTC. */
  readonly today?: string | undefined;
}

interface DecideOptions extends Decider {
  readonly decision: 'accepted' | 'rejected';
  /** For `close_to`: how the node and the record differ. */
  readonly note?: string | undefined;
  /** For `aligned`. */
  readonly match?: Binding['match'] | undefined;
}

/** Writes an accepted edge into its node, records the decision, and takes the proposal off its queue. */
export async function decideProposal(root: string, id: string, options: DecideOptions): Promise<Decision> {
  const person = parsePerson(options.by);
  return withQueues(root, async () => {
    const all = readProposals(root);
    const { value: proposal, path } = all.find(({ value }) => value.id === id.trim().toLowerCase()) ?? {};
    if (!proposal || !path)
      throw new M2Error('not_found', `no proposal has the id ${quote(id)}`, {
        remedy:
          didYouMean(
            id,
            all.map(({ value }) => value.id),
          ) ?? 'See them with: m2 align queue',
      });
    const { tag, edge, system, target } = proposal;
    const isEdge = options.decision === 'accepted' && edge !== 'duplicate';
    const hash = edge === 'duplicate' ? '' : (hashNow(root, system, target) ?? proposal.hash ?? '');
    const written = isEdge ? [addEdge(await loadTree(root), proposal, options, person)] : [];
    const register = record(root, { ...proposal, decision: options.decision, person, hash }, options);
    // An accepted edge answers the other proposals between the same two.
    const isAnswered = (each: EdgeProposal) =>
      each.id === proposal.id || (isEdge && each.tag === tag && each.target === target);
    writeQueue(
      root,
      path,
      queueAt(root, path).filter((each) => !isAnswered(each)),
    );
    return {
      tag,
      edge,
      system,
      target,
      decision: options.decision,
      person,
      paths: [...written, register, path],
    };
  });
}

/** Records that a person has checked a `same_as` that the node has already. */
export async function confirmSameAs(
  root: string,
  name: string,
  system: string,
  options: Decider,
): Promise<Decision> {
  const person = parsePerson(options.by);
  const { tag, fields } = findNode(await loadTree(root), name);
  const held = Object.entries(fields.same_as ?? {}).filter(([, id]) => id);
  const [, target] = held.find(([known]) => known === system) ?? [];
  if (!target)
    throw new M2Error('not_found', `${tag} has no same_as of ${quote(system)}`, {
      remedy: held.length > 0 ? `It has ${listOf(held.map(([known]) => known))}.` : undefined,
    });
  const decision = { tag, edge: 'same_as', system, target, decision: 'confirmed', person } as const;
  const hash = hashNow(root, system, target) ?? '';
  return withQueues(root, () => ({ ...decision, paths: [record(root, { ...decision, hash }, options)] }));
}

function record(
  root: string,
  { target, ...rest }: Omit<Decision, 'paths'> & { readonly hash: string },
  { today }: Decider,
): string {
  const date = today ?? new Date().toISOString().slice(0, 10);
  return appendRegister(root, 'crosswalk', [{ ...rest, id: encodeURIComponent(target), date }]);
}

function hashNow(root: string, system: string, id: string): string | undefined {
  const sources = sourcesWithRecords(root).filter((source) => systemOfSource(source) === system);
  const [found] = sources.flatMap((source) => findRecord(root, source, id) ?? []);
  return found && recordHash(found);
}

function addEdge(tree: Tree, proposal: EdgeProposal, options: DecideOptions, person: string): string {
  const [found, schema] = [findNode(tree, proposal.tag), loadSchema(tree.root)];
  if (found.fields.retired)
    throw new M2Error('refused', `${found.tag} is retired`, { remedy: 'Reject the proposal.' });
  const node = parseNode(found.text, { path: found.path, schema });
  saveNode(tree.root, editNode(node, withEdge(tree, found, proposal, options), { schema }), {
    human: person,
  });
  return found.path;
}

function withEdge(
  tree: Tree,
  { tag, fields }: LooseNode,
  proposal: EdgeProposal,
  options: DecideOptions,
): Pick<Fields, 'same_as' | 'close_to' | 'aligned'> {
  const { same_as = {}, close_to = [], aligned = [] } = fields;
  const { edge, system, target } = proposal;
  if (edge === 'aligned') {
    const { match } = options;
    if (!match)
      throw new M2Error('invalid', 'an aligned edge needs its match', {
        remedy: `Give --match with ${listOf(MATCHES, 'or')}.`,
      });
    return {
      aligned: [
        ...aligned.filter((each) => each.record !== uriOf(proposal)),
        { record: uriOf(proposal), match },
      ],
    };
  }
  if (edge === 'close_to') {
    const note = options.note?.trim();
    if (!note)
      throw new M2Error('invalid', 'a close_to edge needs a note', {
        remedy: 'Say with --note how the two differ.',
      });
    return {
      close_to: [
        ...close_to.filter((each) => each.system !== system || each.id !== target),
        { system, id: target, note },
      ],
    };
  }
  for (const other of tree.nodes.values()) {
    const [, id] = Object.entries(other.fields.same_as ?? {}).find(([known]) => known === system) ?? [];
    if (id && !other.fields.retired && (other.tag === tag) !== (id === target))
      throw new M2Error('refused', `${other.tag} is the same as ${system} ${quote(id)} already`, {
        remedy: 'Reject the proposal, or remove that value first.',
      });
  }
  return { same_as: { ...same_as, [system]: target } };
}
