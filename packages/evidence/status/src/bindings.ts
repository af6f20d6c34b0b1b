import type { Binding, Kind, LooseNode } from '@m2/node';
import type { ReviewRecords } from '@m2/records';
import { listOf } from '@m2/text';
import type { DeclarationEvidence, Replay } from './lean-evidence.js';
import { isQuestion } from './levels.js';
import { furtherAxioms, progressOf } from './proof-state.js';
import { fidelityOf, reviewState } from './reviews.js';
import type { BindingStatus } from './status.js';

export interface FormalEvidence {
  /** By the name that a binding gives. */
  readonly declarations?: ReadonlyMap<string, DeclarationEvidence> | undefined;
  readonly reviews?: ReviewRecords | undefined;
  /** By tag, a space, and the declaration that is checked. */
  readonly batteries?: ReadonlyMap<string, NonNullable<BindingStatus['battery']>> | undefined;
}

export const CLAIMS: readonly Kind[] = ['statement', 'example', 'counterexample', 'proof'];

/** Bindings to other systems give no evidence. */
export function leanBindings({ fields }: Pick<LooseNode, 'fields'>): Binding[] {
  return (fields.formal ?? []).filter(({ system, decl }) => system === 'lean4' && decl);
}

/** Returns a function from a node to the status of each of its Lean bindings. */
export function bindingJudge(
  nodes: readonly LooseNode[],
  { declarations, reviews, batteries }: FormalEvidence,
) {
  const reviewed = (node: LooseNode, { decl, adapter, fidelity_reviews = [] }: Binding) => {
    const checked = adapter || decl;
    const evidence = declarations?.get(checked);
    const found = evidence?.outcome === 'found' ? evidence : undefined;
    const states = fidelity_reviews.map((id) =>
      reviewState(id, { node, decl, checked, extraction: found?.extraction }, reviews),
    );
    return { checked, evidence, found, states, fidelity: fidelityOf(states, reviews) };
  };

  // An axiom is a hypothesis because a node states it, and never because of its name.
  const stating = new Map<string, { tag: string; isReviewed: boolean }[]>();
  for (const node of nodes.filter(({ fields }) => !fields.retired)) {
    for (const binding of leanBindings(node).filter((each) => !mismatchOf(each))) {
      const { checked, found, fidelity } = reviewed(node, binding);
      if (found?.extraction.kind !== 'axiom') continue;
      stating.set(checked, [
        ...(stating.get(checked) ?? []),
        { tag: node.tag, isReviewed: fidelity !== 'F0' },
      ]);
    }
  }

  function statusOf(node: LooseNode, binding: Binding): BindingStatus {
    const { decl, adapter, match } = binding;
    const { checked, evidence, found, states, fidelity } = reviewed(node, binding);
    const statedBy = (axiom: string) => {
      const others = stating.get(axiom)?.filter(({ tag }) => tag !== node.tag) ?? [];
      return others.length === stating.get(axiom)?.length
        ? (others.find(({ isReviewed }) => isReviewed) ?? others[0])
        : undefined;
    };
    const isClaim = CLAIMS.includes(node.kind) || isQuestion(node.kind);
    const [proof_state, obstacle] = progressOf(evidence, {
      checked,
      isClaim,
      isHypothesis: (axiom) => !!statedBy(axiom),
    });
    const hypotheses = (found ? furtherAxioms(found.extraction) : []).flatMap((axiom) => {
      const owner = statedBy(axiom);
      return owner ? { axiom, tag: owner.tag, reviewed: owner.isReviewed } : [];
    });
    const battery = batteries?.get(`${node.tag} ${checked}`);
    const unreviewed = hypotheses.filter((each) => !each.reviewed).map(({ axiom }) => axiom);
    const needs = [
      mismatchOf(binding),
      obstacle,
      found && found.extraction.kind !== 'theorem' && !obstacle && 'it is not a theorem',
      found && replayGap(found.replay),
      fidelity === 'F0' && 'no valid review confirms that it says what the node says',
      unreviewed.length > 0 && `no review counts for its hypothesis ${listOf(unreviewed)}`,
    ].filter((need) => typeof need === 'string');
    const givesLevel = needs.length === 0 && CLAIMS.includes(node.kind);
    return {
      decl,
      ...(adapter && { adapter }),
      match,
      checked,
      type_hash: found?.extraction.type_hash ?? '',
      axioms: found ? [...found.extraction.axioms, ...found.extraction.native_decide_axioms] : [],
      // Only here, since all above takes any fidelity but F0 for a review.
      fidelity: fidelity === 'F0' && found && battery?.f1 ? 'F1' : fidelity,
      proof_state,
      reviews: states,
      ...(battery && { battery }),
      ...(found && shownOf(found)),
      ...(hypotheses.length > 0 && { hypotheses }),
      level: givesLevel ? 'E5' : '',
      needs: CLAIMS.includes(node.kind) ? needs : [],
      reason: givesLevel
        ? 'its proof was accepted by two kernels, and its statement by a reviewer'
        : CLAIMS.includes(node.kind)
          ? (needs[0] ?? '')
          : (obstacle ?? `no binding raises a ${node.kind}`),
    };
  }

  return (node: LooseNode) => leanBindings(node).map((binding) => statusOf(node, binding));
}

function shownOf({ extraction, replay }: Extract<DeclarationEvidence, { outcome: 'found' }>) {
  const {
    kind,
    module,
    path,
    line,
    closure_hash,
    statement_pp,
    value_pp,
    definitions,
    native_decide_axioms,
    deprecated,
  } = extraction;
  const lean = {
    kind,
    module,
    ...(path && { path }),
    ...(line && { line }),
    statement: statement_pp,
    ...(value_pp && { value: value_pp }),
    definitions,
    is_native: native_decide_axioms.length > 0,
    ...(deprecated && { deprecated }),
  };
  return { closure_hash, lean, replay };
}

/** A refusal is reported by the proof state, so this is only about how an acceptance came about. */
function replayGap({ passed, checkers, reason, sandbox, probed }: Replay): string | undefined {
  if (!passed) return undefined;
  if (sandbox === 'none') return 'it was checked with no sandbox';
  if (!probed) return `the sandbox ${sandbox} has not passed its probe`;
  return Object.keys(checkers).length < 2
    ? `only one kernel has accepted it${reason ? ` (${reason})` : ''}`
    : undefined;
}

/** Why even a checked proof of the declaration would not prove the node. */
function mismatchOf({ match, adapter }: Binding): string | undefined {
  switch (match) {
    case 'exact':
      return undefined;
    case 'stronger':
    case 'variant':
      return adapter ? undefined : `a ${match} match needs an adapter that states the node exactly`;
    default:
      return `a ${match ?? 'missing'} match does not prove the whole node`;
  }
}
