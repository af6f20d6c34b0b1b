import { type Change, defineTool, type Role, type Run, type Verdict } from '@m2/agent-core';
import { M2Error } from '@m2/diagnostics';
import { hashOf } from '@m2/hash';
import { editNode, type Kind, type LooseNode } from '@m2/node';
import { autoformPath, formatAutoformReport, readReviews } from '@m2/records';
import { type Extraction, leanBindings } from '@m2/status';
import { findNode, type Tree } from '@m2/tree';
import { leanCheckTool } from '../lean/check-tool.js';
import { harmDone, whyStillOpen, whyUnsound } from '../lean/pins.js';
import { type Inspection, openWorkshop, type Workshop, whyAbsent } from '../lean/workshop.js';
import { batteryOf, degeneracyIn } from './battery.js';
import { PROMPT } from './prompt.js';

const CLAIMS: readonly Kind[] = ['statement', 'conjecture', 'problem', 'example', 'counterexample'];
const MOST_LISTED = 60;

export const formalize: Role = {
  name: 'formalize',
  version: '0.1.0',
  summary: 'State a node in Lean, and bind it',
  target: 'NODE',
  prompt: PROMPT,
  tools: 'read_file write_file edit_file bind lean_check search_formal search get get_formal'.split(' '),
  ladder: [1, 2, 3],
  async start(run) {
    const tree = await run.tree();
    const node = findNode(tree, run.job.target);
    requireUnstated(tree, node);
    const workshop = openWorkshop(run);
    const pinned = await workshop.inspect();
    const grounds = groundsOf(tree, node);
    const shown = grounds.slice(0, MOST_LISTED).flatMap((each) =>
      leanBindings(each).flatMap(({ decl }) => {
        const { statement_pp, value_pp, module } = pinned.found(decl)?.extraction ?? {};
        return module
          ? `${each.name} is ${decl} : ${statement_pp}${value_pp ? ` := ${value_pp}` : ''} (in ${module})`
          : [];
      }),
    );
    const unbound = grounds.filter((each) => each.kind === 'definition' && leanBindings(each).length === 0);
    const bind = defineTool<{ decl: string; library?: string }>({
      name: 'bind',
      description: 'Binds the node to a declaration, as an exact match. Another call replaces that binding.',
      parameters: {
        decl: { type: 'string', required: true, minLength: 1, description: 'Its full name.' },
        library: { type: 'string', description: "Such as mathlib, if it is not the project's own." },
      },
      async run({ decl, library }) {
        const binding = { system: 'lean4', ...(library && { library }), decl, match: 'exact' } as const;
        const formal = [...(node.fields.formal ?? []), binding];
        await run.write(node.path, editNode(node, { formal }, { schema: tree.schema }).text);
      },
    });
    return {
      brief: `State the ${node.kind} ${node.tag} in Lean, and bind it.`,
      nodes: [node.tag],
      material: {
        "The project's modules": [...pinned.errors.keys()].slice(0, MOST_LISTED).join('\n'),
        'What it builds on, in Lean': shown.join('\n'),
        'Definitions that have no Lean form yet': unbound
          .map(({ tag, name }) => `${tag}: ${name}`)
          .join('\n'),
        'What reviewers found wrong before': rejectionsOf(tree, node)
          .map((review) => `${review.decl}: ${review.class}. ${review.notes ?? ''}`)
          .join('\n'),
      },
      tools: [bind, leanCheckTool(workshop)],
      goal: (changes) => judge(run, workshop, { node, pinned, unbound }, changes),
    };
  },
};

function rejectionsOf({ root }: Tree, { tag }: LooseNode) {
  return [...readReviews(root).reviews.values()].filter(
    (each) => each.tag === tag && each.verdict === 'not-faithful',
  );
}

function requireUnstated(tree: Tree, node: LooseNode): void {
  if (node.fields.retired || !(node.kind === 'definition' || CLAIMS.includes(node.kind)))
    throw new M2Error('refused', `${node.path} is ${node.fields.retired ? 'retired' : `a ${node.kind}`}`, {
      remedy: 'Give a live definition, claim or question.',
    });
  const rejected = rejectionsOf(tree, node).map(({ decl }) => decl);
  const standing = leanBindings(node).find(
    ({ decl, adapter, match }) => (match === 'exact' || adapter) && !rejected.includes(adapter || decl),
  );
  if (standing)
    throw new M2Error('refused', `${node.path} is bound to ${standing.decl} already`, {
      remedy: `If that is wrong, say so first: m2 review ${node.tag}`,
    });
}

/** All that a node builds on, nearest first. A concept brings its definitions. */
function groundsOf({ nodes }: Tree, node: LooseNode): LooseNode[] {
  const definitions = new Map<string, string[]>();
  for (const { tag, fields } of nodes.values())
    if (fields.defines && !fields.retired)
      definitions.set(fields.defines, [...(definitions.get(fields.defines) ?? []), tag]);
  const met = new Set([node]);
  for (const { tag, fields } of met) {
    const next = [...(fields.uses ?? []), ...(fields.about ?? []), ...(definitions.get(tag) ?? [])];
    for (const each of next.flatMap((other) => nodes.get(other) ?? [])) met.add(each);
  }
  return [...met].slice(1);
}

async function judge(
  run: Run,
  workshop: Workshop,
  { node, pinned, unbound }: { node: LooseNode; pinned: Inspection; unbound: readonly LooseNode[] },
  changes: readonly Change[],
): Promise<Verdict> {
  const refusal = (reason: string): Verdict => ({ holds: false, reason });
  const { tag } = node;
  const formal = changes.find(({ path }) => path === node.path)?.after?.fields.formal ?? [];
  const [binding, ...more] = formal.slice(node.fields.formal?.length ?? 0);
  if (binding?.system !== 'lean4' || binding.match !== 'exact' || binding.adapter || more.length > 0)
    return refusal(`${tag} needs one new Lean binding, an exact one. Call bind.`);

  const [{ decl }, now] = [binding, await workshop.inspect()];
  const [harm, found] = [harmDone(run, changes, pinned, now), now.found(decl)];
  if (harm || !found) return refusal(harm ?? `${whyAbsent(now, decl)}.`);
  const isClaim = node.kind !== 'definition';
  const fault =
    whyWrongKind(decl, found.extraction, isClaim) ??
    whyUnsound(decl, found) ??
    changes.map(whyStillOpen).find(Boolean);
  if (fault) return refusal(fault);
  const checks = await batteryOf(run, workshop, now, { tag, decl, found, isClaim });
  if (typeof checks === 'string') return refusal(checks);
  const degeneracy = degeneracyIn(checks);
  if (degeneracy) return refusal(`${decl} fails the check "${degeneracy.name}": ${degeneracy.detail}.`);

  const lean = {
    decl,
    ...meaningOf(decl, found.extraction),
    closure_hash: found.extraction.closure_hash,
    battery: checks.map(({ findings: _, number: __, ...check }) => check),
  };
  const candidates = [{ run: run.id, model: run.model?.id, outcome: 'success', lean }];
  await run.write(
    autoformPath(tag),
    formatAutoformReport({
      version: 1,
      tag,
      winner: run.id,
      candidates,
      groups: [[run.id]],
      unbound: unbound.map((each) => each.tag),
    }),
  );
  return { holds: true, title: `State ${tag} in Lean` };
}

function whyWrongKind(
  decl: string,
  { kind, role, statement_pp, path }: Extraction,
  isClaim: boolean,
): string | undefined {
  if (!isClaim)
    return role !== 'proof' && (kind === 'def' || kind === 'inductive')
      ? undefined
      : `${decl} defines nothing, and the node is a definition.`;
  return kind === 'theorem' || (kind === 'def' && statement_pp === 'Prop' && path)
    ? undefined
    : `${decl} is neither a proved theorem nor a definition of type Prop in this project, with no parameter.`;
}

/** A theorem's type and a proposition's value hash alike. Two candidates may mean different things by one helper's name. */
function meaningOf(decl: string, extraction: Extraction) {
  const { role, statement_pp, value_pp, type_hash, value_hash, closure_hash } = extraction;
  const definitions = extraction.definitions.flatMap((each) => (each.decl === decl ? [] : each.text));
  const hash = role === 'proof' ? type_hash : (value_hash ?? closure_hash);
  const value = statement_pp === 'Prop' ? value_pp : value_pp && `${statement_pp} :=\n${value_pp}`;
  return {
    statement: (role !== 'proof' && value) || statement_pp,
    definitions,
    group: hashOf(JSON.stringify([hash, definitions.toSorted()])),
  };
}
