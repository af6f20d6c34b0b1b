import { type Fields, type Kind, type LooseNode, mainSectionHash, mainSectionOf, scanBody } from '@m2/node';
import { isReviewOf, type Review } from '@m2/records';
import { type BindingStatus, leanBindings, type Status } from '@m2/status';
import { type Candidates, candidatesOf } from './candidates.js';
import type { Desk } from './desk.js';
import { type PublicReview, publicReview } from './reviewers.js';

/** All that a person needs to judge whether a node's Lean says what its text says. */
export interface Packet {
  readonly version: 1;
  readonly tag: string;
  readonly kind: Kind;
  readonly name: string;
  /** The Markdown of the main section, which is what a review is bound to. */
  readonly text: string;
  readonly statement_hash: string;
  readonly conventions: NonNullable<Fields['conventions']>;
  /** Why no review can be written now, and what to do about it. */
  readonly obstacle?: { readonly message: string; readonly remedy: string };
  readonly bindings: readonly BindingPacket[];
}

type Shown =
  | 'decl'
  | 'adapter'
  | 'checked'
  | 'match'
  | 'proof_state'
  | 'axioms'
  | 'type_hash'
  | 'closure_hash'
  | 'lean'
  | 'hypotheses';

export interface BindingPacket extends Pick<BindingStatus, Shown> {
  /** Why there is no `lean`. */
  readonly absence?: string;
  readonly kernels: readonly string[];
  /** The statement with no notation, and every argument written out. That of a proposition has its value too. */
  readonly explicit_statement?: string;
  readonly constants: readonly Constant[];
  /** Null where the battery has not run. */
  readonly battery: NonNullable<BindingStatus['battery']> | null;
  /** For a statement that models wrote. */
  readonly autoform?: Candidates | undefined;
  /** A blind packet has neither of these. A review is `unbuilt` until a build has weighed it. */
  readonly fidelity?: BindingStatus['fidelity'];
  readonly reviews?: readonly (PublicReview & { readonly state: string })[];
}

interface Constant {
  readonly name: string;
  /** Known for a constant that the tree defines or binds. */
  readonly type?: string;
  readonly nodes: readonly Pick<Status, 'tag' | 'name' | 'fidelity'>[];
}

/** Returns a function from a node to its packet. */
export function packetMaker(desk: Desk): (node: LooseNode, options?: { readonly blind?: boolean }) => Packet {
  const binders = new Map<string, Constant['nodes']>();
  for (const { tag, name, retired, bindings } of desk.statuses.values()) {
    for (const { decl, fidelity } of retired ? [] : bindings)
      binders.set(decl, [
        ...(binders.get(decl) ?? []),
        { tag, name: desk.tree.nodes.get(tag)?.name ?? name, fidelity },
      ]);
  }
  const reviews = reviewsByNode(desk.records.reviews.values());

  function packetOfBinding(tag: string, status: BindingStatus, blind: boolean): BindingPacket {
    const { decl, adapter, checked, match, proof_state, axioms, type_hash, closure_hash, lean, hypotheses } =
      status;
    const found = desk.extractions.get(checked);
    const extraction = found?.closure_hash === closure_hash ? found : undefined;
    const constants = (extraction?.uses_constants_in_statement ?? []).map((name) => {
      const own = lean?.definitions.find((each) => each.decl === name)?.text;
      const type =
        own?.slice(own.indexOf(`${name} : `) + name.length + 3).split(' :=\n')[0] ??
        desk.extractions.get(name)?.statement_pp;
      return { name, type, nodes: binders.get(name) ?? [] };
    });
    const stateOf = ({ id }: Review) => status.reviews.find((each) => each.id === id)?.state ?? 'unbuilt';
    const own = (reviews.get(tag) ?? []).filter((review) => isReviewOf(review, checked));
    return {
      ...{ decl, adapter, checked, match, proof_state, axioms, hypotheses, type_hash, closure_hash, lean },
      ...(!lean && { absence: status.reason }),
      kernels: status.replay?.passed ? Object.keys(status.replay.checkers) : [],
      explicit_statement:
        extraction && [extraction.statement_pp_all, extraction.value_pp_all ?? []].flat().join(' :=\n'),
      constants,
      battery: status.battery ?? null,
      autoform: lean && candidatesOf(desk.tree.root, tag, closure_hash),
      ...(!blind && {
        fidelity: status.fidelity,
        reviews: own.map((review) => ({ ...publicReview(review), state: stateOf(review) })),
      }),
    };
  }

  return (node, { blind = false } = {}) => {
    const { tag, kind, name, body, fields } = node;
    const status = desk.statuses.get(tag);
    const { sections } = scanBody(body);
    const hash = mainSectionHash(node);
    // Of two sections that might pass for the statement, show the one that the hash covers.
    const hashed = sections.find(
      ({ text }) => mainSectionHash({ kind, body: `## ${mainSectionOf(kind)}\n${text}` }) === hash,
    );
    return {
      version: 1,
      ...{ tag, kind, name, text: (hashed?.text ?? body).trim(), statement_hash: hash },
      conventions: fields.conventions ?? [],
      obstacle: obstacleOf(desk, node, status),
      bindings: (status?.bindings ?? []).map((binding) => packetOfBinding(tag, binding, blind)),
    };
  };
}

export function reviewsByNode(reviews: Iterable<Review>): Map<string, Review[]> {
  const byNode = new Map<string, Review[]>();
  for (const review of reviews) if (!byNode.get(review.tag)?.push(review)) byNode.set(review.tag, [review]);
  return byNode;
}

export function obstacleOf({ tree }: Desk, node: LooseNode, status: Status | undefined): Packet['obstacle'] {
  const { tag, fields } = node;
  const written = tree.originals.get(tag) ?? node;
  const namesOf = (bindings: readonly Pick<BindingStatus, 'decl' | 'adapter' | 'match'>[]) =>
    JSON.stringify(bindings.map(({ decl, adapter, match }) => [decl, adapter, match]));
  if (mainSectionHash(written) !== mainSectionHash(node) || (written.fields.formal && !fields.formal))
    return {
      message: `the statement or the binding of ${tag} is in quarantine`,
      remedy: `See: m2 prov show ${tag}`,
    };
  if (leanBindings(node).length === 0)
    return { message: `${tag} has no Lean binding`, remedy: 'Name its declaration under "formal".' };
  if (fields.retired) return { message: `${tag} is retired`, remedy: 'Review its successor.' };
  // Minting rewrites ids, after which no signature would cover the review.
  if (tag.startsWith('~')) return { message: `${tag} has no tag yet`, remedy: 'Run: m2 mint' };
  const isBuilt =
    (status?.statement_hash ?? status?.main_section_hash) === mainSectionHash(node) &&
    namesOf(status?.bindings ?? []) === namesOf(leanBindings(node));
  return isBuilt
    ? undefined
    : { message: `${tag} has changed since the last build`, remedy: 'Run: m2 build' };
}
