import { defineTool, type Run, type Tool } from '@m2/agent-core';
import { addProposal } from '@m2/align';
import { M2Error } from '@m2/diagnostics';
import type { LooseNode } from '@m2/node';
import { type EdgeProposal, queuePathOf, readProposals, recordHash, systemOfSource } from '@m2/records';
import { type Found, RECORD_NAME, recordNamed } from './records.js';

const EDGES = ['same_as', 'close_to', 'aligned'] as const;
type Edge = (typeof EDGES)[number];
const PAPERS = ['arxiv', 'zbmath'];

/** The tools that write the queues of alignment. The run has at most one edge to a record. */
export function edgeTools(run: Run, node: LooseNode): Tool[] {
  const waiting = readProposals(run.root).filter(({ value }) => value.tag === node.tag);
  const own = new Map<string, EdgeProposal>();
  async function rewrite(path: string): Promise<void> {
    await run.write(path, null);
    for (const { id: _, ...draft } of own.values())
      if (queuePathOf(draft) === path) addProposal(run.root, node, draft);
  }
  return [
    defineTool<{ record: string; edge: Edge; note: string }>({
      name: 'propose_edge',
      description:
        'Proposes to a person an edge from the target to a record, in place of your earlier one to it.',
      parameters: {
        record: RECORD_NAME,
        edge: { type: 'string', required: true, enum: EDGES, description: 'How they are related.' },
        note: {
          type: 'string',
          required: true,
          minLength: 1,
          maxLength: 500,
          description: 'Why they are the same, or how they differ.',
        },
      },
      async run({ record: name, edge, note }) {
        const found = recordNamed(run.root, name);
        const { source, record } = found;
        const system = systemOfSource(source);
        const isWaiting = waiting.some(
          ({ value }) => value.system === system && value.target === record.id && value.edge === edge,
        );
        const fault = isWaiting ? 'it waits in the queue already' : await whyNoEdge(run, node, edge, found);
        if (fault) throw new M2Error('refused', `this edge cannot be proposed: ${fault}`);
        const proposal = addProposal(run.root, node, {
          ...{ edge, system, target: record.id, source, hash: recordHash(record), note },
          ...(record.title && { title: record.title }),
          ...{ by: run.agent, date: run.today },
        });
        own.set(found.name, proposal);
        await rewrite(queuePathOf(proposal));
        return 'Proposed.';
      },
    }),
    defineTool<{ record: string }>({
      name: 'withdraw_edge',
      description: 'Takes back the edge that you proposed to a record.',
      parameters: { record: RECORD_NAME },
      async run({ record }) {
        const { name } = recordNamed(run.root, record);
        const proposal = own.get(name);
        if (!proposal) throw new M2Error('not_found', `you have proposed no edge to ${name}`);
        own.delete(name);
        await rewrite(queuePathOf(proposal));
        return 'Withdrawn.';
      },
    }),
  ];
}

async function whyNoEdge(run: Run, node: LooseNode, edge: Edge, { source, record }: Found) {
  const system = systemOfSource(source);
  if (source === 'mathlib') return 'a node meets Mathlib through a binding';
  if (edge === 'aligned')
    return PAPERS.includes(system) ? undefined : 'only a paper of arXiv or zbMATH Open gets aligned';
  if (record.kind === 'paper' || system === 'arxiv')
    return 'a paper is not the same as a result in it, and gets aligned';
  if (edge === 'close_to') return undefined;
  const idOf = ({ fields }: LooseNode): unknown => Object(fields.same_as)[system];
  if (idOf(node)) return `${node.tag} is the same as ${system}:${idOf(node)} already`;
  const holder = [...(await run.tree()).nodes.values()].find(
    (each) => !each.fields.retired && idOf(each) === record.id,
  );
  return holder && `${holder.tag} is the same as that record already`;
}
