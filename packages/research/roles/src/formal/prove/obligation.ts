import type { Run } from '@m2/agent-core';
import { M2Error } from '@m2/diagnostics';
import { theoremFor, withOpenTheorem } from '@m2/goals';
import { type Binding, editNode, type LooseNode } from '@m2/node';
import { leanBindings } from '@m2/status';
import { listOf } from '@m2/text';
import { findNode } from '@m2/tree';
import { hasSorry } from '../lean/pins.js';
import { type Inspection, type Workshop, whyAbsent } from '../lean/workshop.js';

/** What a run has to prove, as it stood before any attempt. */
export interface Obligation {
  readonly node: LooseNode;
  readonly theorems: readonly string[];
  /** All the bindings that the node has in the end. */
  readonly formal: readonly Binding[];
  /** The text of the node with them, if it lacks some. */
  readonly bound: string | undefined;
  /** The declarations with a `sorry` that the theorems rest on, by file. */
  readonly gaps: ReadonlyMap<string, readonly string[]>;
  readonly pinned: Inspection;
}

/** A proposition gets a theorem with a `sorry` and a second binding, so that its own keeps its reviews. */
export async function pinObligation(run: Run, workshop: Workshop): Promise<Obligation> {
  const tree = await run.tree();
  const node = findNode(tree, run.job.target);
  const bindings = leanBindings(node).map((binding) => ({
    ...binding,
    decl: binding.adapter || binding.decl,
  }));
  const refusal = (fault: string, remedy: string) =>
    new M2Error('refused', `${node.path} ${fault}`, { remedy });
  if (node.fields.retired) throw refusal('is retired', 'Prove its successor.');
  if (node.kind === 'definition' || node.kind === 'concept')
    throw refusal(`is a ${node.kind}`, 'Give a claim or a question.');
  if (bindings.length === 0) throw refusal('has no Lean binding', `State it first: m2 autoform ${node.tag}`);

  let pinned = await workshop.inspect();
  const formal = [...(node.fields.formal ?? [])];
  const theorems: string[] = [];
  const hasTheorem = (proposition: string) =>
    bindings.some(({ decl, match }) => {
      const { kind, statement_pp } = pinned.found(decl)?.extraction ?? {};
      return kind === 'theorem' && (match === 'exact' || statement_pp === proposition);
    });
  for (const { decl, match, adapter } of bindings) {
    const found = pinned.found(decl);
    if (!found) throw refusal(`is bound to ${decl}: ${whyAbsent(pinned, decl)}`, 'Mend the binding first.');
    const { kind, path, statement_pp } = found.extraction;
    if (kind === 'theorem' && hasSorry(found)) theorems.push(decl);
    if (kind !== 'def' || statement_pp !== 'Prop' || !path || hasTheorem(decl)) continue;
    const theorem = theoremFor(decl);
    await run.write(workshop.pathOf(path), withOpenTheorem(workshop.textOf(workshop.pathOf(path)), decl));
    formal.push({ system: 'lean4', decl: theorem, match: adapter ? 'exact' : match });
    theorems.push(theorem);
  }
  if (theorems.length === 0)
    throw refusal(
      `is bound to ${listOf(bindings.map(({ decl }) => decl))}, where nothing is left to prove`,
      'prove takes a theorem with a sorry, or a def of type Prop.',
    );
  const isStubbed = formal.length > (node.fields.formal?.length ?? 0);
  const bound = isStubbed ? editNode(node, { formal }, { schema: tree.schema }).text : undefined;
  if (isStubbed) pinned = await workshop.inspect(theorems);
  const unstated = theorems.find((name) => !pinned.found(name));
  if (unstated)
    throw refusal(
      `needs the theorem ${unstated}: ${whyAbsent(pinned, unstated)}`,
      'State it yourself, with a sorry.',
    );

  const open = [...new Set(theorems.flatMap((name) => pinned.found(name)?.extraction.open_decls ?? []))];
  if (open.some((name) => !pinned.found(name))) pinned = await workshop.inspect([...theorems, ...open]);
  const gaps = new Map<string, string[]>();
  for (const name of open) {
    const path = pinned.found(name)?.extraction.path;
    if (path) gaps.set(workshop.pathOf(path), [...(gaps.get(workshop.pathOf(path)) ?? []), name]);
  }
  return { node, theorems, formal, bound, gaps, pinned };
}
