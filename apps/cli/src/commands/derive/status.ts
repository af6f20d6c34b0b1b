import { columns, type Style } from '@m2/command';
import type { Graph } from '@m2/graph';
import type { BindingStatus, EvidenceWords, Item, Status } from '@m2/status';
import { defineCommand } from '../../framework/command.js';
import { showRow } from '../corpus/rows.js';
import { pastOutcome } from '../maintain/past.js';
import { askStore, NODE_ARGUMENT } from './last-build.js';
import { mention, oneLine, paragraphs, section } from './layout.js';

export const status = defineCommand({
  name: 'status',
  summary: 'Show the evidence for a node, and the reasons for its level',
  args: { node: NODE_ARGUMENT },
  examples: [
    ['m2 status euclids-theorem', 'By alias'],
    ['m2 status m2://conjecture/collatz-conjecture --json', 'By URI, as a record'],
  ],
  async run({ node }, context) {
    if (node.startsWith('m2://inv/')) return showRow(node, context);
    const past = await pastOutcome(node, context);
    if (past) return past;
    const { evidenceInWords } = await import('@m2/status');
    return askStore(context, (store) => {
      const record = store.status(node);
      return { json: record, text: describe(record, evidenceInWords(record), store.graph, context.style) };
    });
  },
});

function describe(record: Status, words: EvidenceWords | undefined, graph: Graph, style: Style): string {
  const { tag, kind, name, retired, evidence } = record;
  const successors = graph.edgesAt(tag).filter(({ type, from }) => type === 'successor' && from === tag);
  const facts = [
    ['Evidence', words ? `${evidence} ${words.name}` : 'none'],
    ['Fidelity', record.fidelity],
    ['Lean proof', record.proof_state.replaceAll('_', ' ')],
    ['Flags', record.flags.join(', ')],
    ['Statement hash', record.statement_hash ?? record.main_section_hash ?? ''],
    ['Succeeded by', successors.map(({ to }) => mention(graph, to)).join(', ')],
  ];
  return paragraphs(
    `${style.bold(oneLine(name))}\n${retired ? 'retired ' : ''}${kind} ${tag}`,
    words?.text,
    columns(facts.filter(([, value]) => value)),
    section(
      'Items of evidence',
      record.items.map((item) => itemCells(item, graph)),
      style,
    ),
    ...record.bindings.map((binding) => section(`Lean binding ${binding.decl}`, bindingRows(binding), style)),
    section(
      'Reasons',
      record.reasons.map((reason) => [reason]),
      style,
    ),
  );
}

function itemCells({ kind, ref, detail, level }: Item, graph: Graph): string[] {
  const subject = kind === 'source' || kind === 'formal' ? ref : mention(graph, ref);
  const note = kind === 'refutation' && detail ? `via ${mention(graph, detail)}` : detail;
  return [level || '-', kind, oneLine([subject, note].filter(Boolean).join(', '))];
}

function bindingRows(binding: BindingStatus): string[][] {
  return [
    ['Match', binding.match],
    ['Adapter', binding.adapter ?? ''],
    ['Proof', binding.proof_state.replaceAll('_', ' ')],
    ['Statement', oneLine(binding.lean?.statement ?? '')],
    [
      'Written in',
      binding.lean?.path
        ? [binding.lean.path, binding.lean.line].filter(Boolean).join(':')
        : (binding.lean?.module ?? ''),
    ],
    ['Axioms', binding.lean ? binding.axioms.join(', ') || 'none' : ''],
    [
      'Kernels',
      Object.entries(binding.replay?.checkers ?? {})
        .map((kernel) => kernel.join(' '))
        .join(', '),
    ],
    ['Sandbox', binding.replay?.sandbox ?? ''],
    ['Type hash', binding.type_hash],
    ['Closure hash', binding.closure_hash ?? ''],
    ['Fidelity', binding.fidelity],
    ['Reviews', binding.reviews.map(({ id, state }) => `${id} (${state})`).join(', ')],
    ...binding.needs.map((need, place) => [place === 0 ? 'Short of E5' : '', oneLine(need)]),
  ].filter(([, value]) => value);
}
