import { type Change, defineTool, type Role, type Run } from '@m2/agent-core';
import { M2Error } from '@m2/diagnostics';
import { type Binding, editNode, type FieldChanges, type Kind, type LooseNode } from '@m2/node';
import { type EdgeProposal, readProposals, sourcesWithRecords } from '@m2/records';
import { findNode } from '@m2/tree';
import { edgeTools } from './align-edges.js';
import { compare } from './judge.js';
import { claimOf, targetOf, unmet } from './nodes.js';
import { recordNamed, recordTools, shown } from './records.js';

const PROMPT = `You find where one node of a tree of mathematics appears in other systems, and propose edges to their records. A person decides on each. A wrong edge costs them more than a missing one, since readers and programs follow it without looking.

Search by the node's name, by its other usual names, and by the terms of its statement. Read each candidate before you propose it. Equal names prove little: several theorems bear the name of Lagrange, and "normal" means many things. Compare the hypotheses and the conclusion.

- same_as: the record is this very result or concept. There is at most one in each system.
- close_to: it is a special case, a generalisation or a variant. Say in the note exactly how they differ.
- aligned: it is a paper of arXiv or zbMATH Open, or a result in one, that states or proves the node. A paper gets no other edge.

A second model compares each record with the node. If it disagrees, propose a weaker edge or withdraw yours. The run ends at the first turn after which all your edges pass, so make all proposals in one turn.

Mathlib gets no edge. If a declaration there has exactly the type of the node's own Lean statement, call bind_mathlib, which compares the hashes of the types. If nothing fits, report that you are stuck, and say what you searched for.`;

export const align: Role = {
  name: 'align',
  version: '0.1.0',
  summary: "Proposes edges from a node to other systems' records, or binds it to Mathlib",
  target: 'NODE',
  prompt: PROMPT,
  tools: ['record', 'find_records', 'propose_edge', 'withdraw_edge', 'bind_mathlib'],
  ladder: [1, 2],
  async start(run) {
    const [target, sources] = [await targetOf(run), sourcesWithRecords(run.root)];
    if (sources.length === 0)
      throw new M2Error('unavailable', 'the tree has no records to align with', {
        remedy: 'Import some with m2 ingest.',
      });
    return {
      brief: `Find ${target.tag} among the records of these sources: ${sources.join(', ')}.`,
      nodes: [target.tag],
      tools: [...recordTools(run), ...edgeTools(run, target), bindMathlib(run, target)],
      async goal(changes) {
        const now = changes.find(({ path }) => path === target.path)?.after ?? target;
        const bindings = now.fields.formal?.slice(target.fields.formal?.length ?? 0) ?? [];
        const edges = edgesIn(run.root, changes);
        if (bindings.length + edges.length === 0)
          return unmet('No edge is proposed, and no binding is added.');
        for (const { system, library, decl, match } of bindings) {
          if (
            system !== 'lean4' ||
            library !== 'mathlib' ||
            (await twinOf(run, target, decl))?.match !== match
          )
            return unmet(`${decl} is no Mathlib binding with the type and the match of the node's own.`);
        }
        for (const { edge, source, target: id } of edges) {
          const found = recordNamed(run.root, `${source}:${id}`);
          const { verdict, reason } = await compare(run, claimOf(target), shown(run.root, found));
          if (verdict === 'different' || (edge === 'same_as' && verdict !== 'same'))
            return unmet(
              `The judge finds ${found.name} ${verdict}, which does not do for ${edge}: ${reason}`,
            );
        }
        const autoMerge =
          edges.length === 0 ? "a Mathlib binding with the type hash of the node's own" : undefined;
        return { holds: true, title: `Align ${target.name}`, autoMerge };
      },
    };
  },
};

function edgesIn(root: string, changes: readonly Change[]): EdgeProposal[] {
  return changes.flatMap(({ path, old = '', after }) =>
    after
      ? []
      : readProposals(root, [path]).flatMap(({ value }) => (old.includes(`"${value.id}"`) ? [] : value)),
  );
}

/** The node's own binding that has, in the last build, the type hash of this declaration of Mathlib. */
async function twinOf(run: Run, { tag, fields }: LooseNode, decl: string): Promise<Binding | undefined> {
  const hash = recordNamed(run.root, `mathlib:${decl}`).record.type_hash;
  const own =
    fields.formal?.filter(({ system, library }) => system === 'lean4' && library !== 'mathlib') ?? [];
  if (!hash || own.length === 0) return undefined;
  const { result } = (await run.read('get_formal', { ref: tag })) as {
    result: { bindings: readonly { decl: string; type_hash: string }[] };
  };
  return own.find((binding) =>
    result.bindings.some((built) => built.decl === binding.decl && built.type_hash === hash),
  );
}

function bindMathlib(run: Run, target: LooseNode) {
  return defineTool<{ decl: string }>({
    name: 'bind_mathlib',
    description: "Binds the target to a declaration of Mathlib that has the type of the target's own.",
    parameters: { decl: { type: 'string', required: true, description: 'Its full name.' } },
    async run({ decl }) {
      const tree = await run.tree();
      const node = findNode(tree, target.tag);
      const { formal = [] } = node.fields;
      if (formal.some((each) => each.decl === decl)) throw new M2Error('refused', `${decl} is bound already`);
      const twin = await twinOf(run, target, decl);
      if (!twin) throw new M2Error('refused', `${decl} has the type hash of none of the node's own bindings`);
      const changes = {
        formal: [...formal, { system: 'lean4', library: 'mathlib', decl, match: twin.match }],
      };
      await run.write(node.path, editNode<Kind>(node, changes as FieldChanges, { schema: tree.schema }).text);
      return 'Bound.';
    },
  });
}
