import type { Problem } from '@m2/check';
import { type Binding, type LooseNode, mainSectionHash } from '@m2/node';
import type { BindingStatus, DeclarationEvidence } from '@m2/status';
import type { Audit, AuditRule, Change } from '../../rule.js';
import { liveNodes } from '../nodes.js';

type Place = Pick<Problem, 'path' | 'line' | 'col' | 'involves'>;

/** A Lean binding of a live node, with what holds of it now. */
export interface Bound {
  readonly tag: string;
  readonly binding: Binding;
  readonly status: BindingStatus;
  evidenceOf(name: string): DeclarationEvidence | undefined;
  at(key: 'decl' | 'adapter' | 'match' | 'fidelity_reviews'): Place;
}

export interface BoundDeclaration {
  readonly tag: string;
  readonly name: string;
  readonly evidence: DeclarationEvidence | undefined;
  at(): Place;
}

export const READS_BINDINGS: Pick<AuditRule, 'readsFields'> = { readsFields: ['formal'] };

const LEAN_FILE = /^lean\/|^(?!compute\/).*\.lean$|^(?:lakefile\.toml|lake-manifest\.json|lean-toolchain)$/;
const REVIEW_FILE = /^reviews\/.*\.yaml$|^registers\/(?:reviewers|bindings)\.reg$/;

export const isLeanFile = (path: string) => LEAN_FILE.test(path);

const isLean = ({ system }: Binding) => system === 'lean4';

/** In the gate, only a change that can alter what a binding is worth needs Lean. */
export async function leanApplies(audit: Audit): Promise<boolean> {
  const { tree, change } = audit;
  if (!change) return audit.hasLean() || liveNodes(tree).some(({ fields }) => fields?.formal?.some(isLean));
  if (!audit.hasLean()) return false;
  if (causesIn(change).length > 0) return true;
  return (await change.nodes()).some(({ before, after }) => formalSideOf(before) !== formalSideOf(after));
}

function formalSideOf(node: LooseNode | undefined): string {
  const bindings = node?.fields.retired ? undefined : node?.fields.formal?.filter(isLean);
  return node && bindings?.length ? JSON.stringify([node.kind, bindings, mainSectionHash(node)]) : '';
}

/** A change to one of these files can bear on any binding. */
function causesIn(change: Change | undefined): string[] {
  return change?.files.filter((path) => isLeanFile(path) || REVIEW_FILE.test(path)).slice(0, 1) ?? [];
}

/** The place of a key of a node's binding, or of its `formal` if it has no such binding. */
export function placeOfBinding(
  audit: Audit,
  tag: string,
  decl: string,
  key: string,
  others: readonly string[] = [],
): Place {
  const subject = audit.tree.open(tag);
  const index = subject?.node.fields.formal?.findIndex((each) => isLean(each) && each.decl === decl) ?? -1;
  const place = subject?.atField(index < 0 ? ['formal'] : ['formal', index, key]);
  return {
    ...(place ?? { path: 'build/status.json', line: 1, col: 1 }),
    involves: [...causesIn(audit.change), ...others],
  };
}

export async function bindingsOf(audit: Audit): Promise<Bound[]> {
  const { tree, declarations, statuses } = await audit.evidence();
  // Unbinding an axiom leaves other nodes with a hypothesis that nobody states.
  const rebound = ((await audit.change?.nodes()) ?? []).filter(({ before }) => formalSideOf(before));
  const others = rebound.slice(0, 1).map(({ tag }) => tag);
  return [...tree.nodes.values()].flatMap(({ tag, fields }) => {
    const bindings = fields.retired ? [] : (fields.formal ?? []).filter((each) => isLean(each) && each.decl);
    return bindings.flatMap((binding, index): Bound[] => {
      const status = statuses().get(tag)?.bindings[index];
      const at = (key: string) => placeOfBinding(audit, tag, binding.decl, key, others);
      return status ? [{ tag, binding, status, evidenceOf: (name) => declarations.get(name), at }] : [];
    });
  });
}

/** The declaration of a binding, and its adapter if it has one. */
export function declarationsOf({ tag, binding, evidenceOf, at }: Bound): BoundDeclaration[] {
  return (['decl', 'adapter'] as const).flatMap((key) => {
    const name = binding[key];
    return name ? { tag, name, evidence: evidenceOf(name), at: () => at(key) } : [];
  });
}
