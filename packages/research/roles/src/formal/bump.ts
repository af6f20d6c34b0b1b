import { defineTool, type Role, type Run, type Verdict } from '@m2/agent-core';
import { type Break, diagnoseBinding } from '@m2/bump';
import { M2Error } from '@m2/diagnostics';
import { editNode, type LooseNode } from '@m2/node';
import { leanBindings } from '@m2/status';
import { listOf, quote } from '@m2/text';
import { findNode } from '@m2/tree';
import { type Inspection, openWorkshop, type Workshop, whyAbsent } from './lean/workshop.js';

const PROMPT = `You repair the bindings of one node after a Lean library has moved on. A binding says that a declaration states what the node's text states. Some of this node's declarations are gone, or deprecated. For each, find the one that now states the same, and call rebind.

You are shown what is known of the old declaration, and candidates. One that is marked as the same has the old elaborated type. Take the successor that a deprecation names, unless it says something else. Otherwise compare statements, and not names: a library often keeps a name and generalises it, swaps the sides of an equation, or turns a hypothesis into an instance. Read a declaration with the tool declaration before you take it. Definitions of one type can be quite different things, so compare their values.

A declaration of another type is accepted only if the job allows it. Then hold it to the node's text: it must say all that the text says, under no further hypothesis. A more general or merely related result is no exact match.

You write no Lean, and leave sound bindings alone. If nothing states the result any more, call report_stuck with the nearest declarations and how they differ. A wrong binding would lend the node a proof of something else, which is far worse than a broken one.`;

export const bump: Role = {
  name: 'bump',
  version: '0.1.0',
  summary: 'Move the bindings of a node that a new version of a library has broken',
  target: 'NODE',
  prompt: PROMPT,
  tools: ['rebind', 'declaration', 'search_formal', 'get', 'read_file'],
  ladder: [1, 2],
  worksWithoutModel: true,
  async start(run) {
    const tree = await run.tree();
    const [node, workshop] = [findNode(tree, run.job.target), openWorkshop(run)];
    const before = await workshop.inspect();
    const breaks = await breaksOf(run, workshop, node, before);
    const moves = new Map<string, string>();

    async function rebind({ decl, to }: { decl: string; to: string }) {
      const broken = breaks.get(decl);
      const fault = !broken
        ? `${quote(decl)} is no broken binding of ${node.tag}`
        : to === decl
          ? 'that is the same declaration'
          : whyUnfit(run, broken, to, await workshop.inspect([to]), before);
      if (fault) throw new M2Error('refused', fault);
      const all = new Map(moves).set(decl, to);
      const formal = (node.fields.formal ?? []).map((binding) =>
        binding.system === 'lean4' ? { ...binding, decl: all.get(binding.decl) ?? binding.decl } : binding,
      );
      await run.write(node.path, editNode(node, { formal }, { schema: tree.schema }).text);
      moves.set(decl, to);
    }

    const NAME = { type: 'string', required: true, minLength: 1, maxLength: 1000 } as const;
    return {
      brief: `Repair the bindings of ${node.tag}. This job ${run.job.constraints.type_change ? 'allows' : 'does not allow'} a declaration of another type.`,
      nodes: [node.tag],
      material: { 'What is broken': [...breaks.values()].map(describe).join('\n\n') },
      tools: [
        defineTool<{ decl: string; to: string }>({
          name: 'rebind',
          description: 'Moves a broken binding. Another call for the same one replaces the move.',
          parameters: {
            decl: { ...NAME, description: 'The name that is broken.' },
            to: { ...NAME, description: 'The full name that takes its place.' },
          },
          run: rebind,
        }),
        defineTool<{ name: string }>({
          name: 'declaration',
          description: 'Shows a declaration as Lean has it under the new pins.',
          parameters: { name: { ...NAME, description: 'Its full name.' } },
          async run({ name }) {
            const now = await workshop.inspect([name]);
            const { kind, module, statement_pp, value_pp, deprecated } = now.found(name)?.extraction ?? {};
            return kind
              ? { kind, module, type: statement_pp, value: value_pp, deprecated }
              : whyAbsent(now, name);
          },
        }),
      ],
      async attempt() {
        for (const each of breaks.values()) {
          const to = plainSuccessorOf(each);
          if (to) await rebind({ decl: each.decl, to });
        }
        const left = [...breaks.keys()].filter((decl) => !moves.has(decl));
        return left.length > 0 ? `No one declaration plainly takes the place of ${listOf(left)}.` : undefined;
      },
      async goal(changes): Promise<Verdict> {
        const now = await workshop.inspect();
        const [old, fresh] = [leanBindings(node), leanBindings(changes[0]?.after ?? node)];
        let isPlain = true;
        for (const [place, { decl: to }] of fresh.entries()) {
          const decl = old[place]?.decl ?? '';
          const broken = breaks.get(decl);
          const reason = broken
            ? to === decl
              ? `The binding to ${decl} is still broken.`
              : whyUnfit(run, broken, to, now, before)
            : to !== decl && `The binding to ${decl} was sound, and stays.`;
          if (reason) return { holds: false, reason };
          isPlain &&=
            !broken ||
            (broken.kind === 'deprecated' && to === plainSuccessorOf(broken) && isNamedBy(before, decl));
        }
        return {
          holds: true,
          title: `Move the Lean bindings of ${node.tag}`,
          autoMerge: isPlain ? 'each binding follows its deprecation, and keeps its type' : undefined,
        };
      },
    };
  },
};

async function breaksOf(
  run: Run,
  { withLean }: Workshop,
  node: LooseNode,
  now: Inspection,
): Promise<Map<string, Break>> {
  const breaks = new Map<string, Break>();
  for (const { decl, adapter, fidelity_reviews = [] } of leanBindings(node)) {
    const found = now.found(decl);
    if (found && !found.extraction.deprecated) continue;
    // Its reviews follow it only through a register, so the gate would refuse any move.
    if (fidelity_reviews.length > 0 && !adapter)
      throw new M2Error(
        'refused',
        `${node.path}: the binding to ${decl} has reviews, and no role may move those`,
        {
          remedy: 'Move it yourself, and record that in registers/bindings.reg.',
        },
      );
    const diagnosis = await withLean((lean) => diagnoseBinding(run.root, { tag: node.tag, decl }, lean));
    if (diagnosis) breaks.set(decl, diagnosis);
  }
  if (breaks.size > 0) return breaks;
  throw new M2Error('refused', `${node.path} has no Lean binding that is gone or deprecated`);
}

function plainSuccessorOf({ replacement, candidates }: Break): string | undefined {
  return candidates.find(({ decl, is_same }) => is_same && decl === replacement)?.decl;
}

function isNamedBy(before: Inspection, decl: string): boolean {
  return before.found(decl)?.extraction.deprecated?.new_name !== undefined;
}

function whyUnfit(
  run: Run,
  { decl, before: known }: Break,
  to: string,
  now: Inspection,
  before: Inspection,
): string | undefined {
  const [old, fresh] = [known ?? before.found(decl)?.extraction, now.found(to)?.extraction];
  if (!fresh) return `${to} does not resolve: ${whyAbsent(now, to)}`;
  if (fresh.deprecated) return `${to} is deprecated too`;
  if (old && old.kind !== fresh.kind)
    return `${to} is of the kind ${fresh.kind}, and ${decl} was of the kind ${old.kind}`;
  if (run.job.constraints.type_change || old?.type_hash === fresh.type_hash) return undefined;
  const doubt = old ? `${to} has another type than ${decl}` : `nothing is known of the type of ${decl}`;
  return `${doubt}, and the job does not allow a change of type`;
}

function describe({ decl, reason, before, statement, candidates }: Break): string {
  return [
    `${decl}: ${reason}`,
    ...((before ?? statement) ? [`It stated: ${before?.statement ?? statement}`] : []),
    ...candidates.map(
      (each) => `Candidate${each.is_same ? ', the same' : ''}: ${each.kind} ${each.decl} : ${each.statement}`,
    ),
  ].join('\n');
}
