import { columns, type Style } from '@m2/command';
import type { Release } from '@m2/records';
import type { PastNode } from '@m2/release';
import type { Outcome } from '../../framework/command.js';
import type { Context } from '../../framework/context.js';
import { oneLine, paragraphs, section } from '../derive/layout.js';

/** What a URI with a version names. Undefined for any other reference, which costs nothing to find out. */
export async function pastOutcome(
  reference: string,
  context: Context,
  { withText = false } = {},
): Promise<Outcome | undefined> {
  if (!/^\s*m2:\/\/(?:release\/|\w+@)/.test(reference)) return undefined;
  const { resolvePast } = await import('@m2/release');
  const past = await resolvePast(await context.root(), reference, context.interruption());
  if (!past) return undefined;
  if (past.type === 'release') return { json: past.release, text: releaseText(past.release, context.style) };
  const { node, commit, release, hash, levels } = past;
  const { tag, kind, name, path, fields, body } = node;
  return {
    json: { tag, kind, name, release, commit, hash, ...levels, ...(withText && { path, fields, body }) },
    text: paragraphs(nodeText(past, context.style), withText && node.text.trimEnd()),
  };
}

function nodeText({ node, commit, release, hash, levels }: PastNode, style: Style): string {
  const facts = [
    ['Release', release],
    ['Commit', commit],
    ['Evidence', levels ? levels.evidence || 'none' : !release && 'recorded only at a release'],
    ['Fidelity', levels?.fidelity],
    ['Lean proof', levels?.proof_state.replaceAll('_', ' ')],
    ['Content hash', hash],
  ];
  return paragraphs(
    `${style.bold(oneLine(node.name))}\n${node.fields.retired ? 'retired ' : ''}${node.kind} ${node.tag}`,
    columns(facts.filter((row): row is string[] => Boolean(row[1]))),
  );
}

function releaseText({ release, commit, date, toolchain, artefacts, counts }: Release, style: Style): string {
  const { m2, lean, mathlib, other_libs, images, models, prompts } = toolchain;
  const pins = {
    m2,
    lean,
    mathlib,
    ...other_libs,
    ...images,
    models: models.join(', '),
    prompts: prompts.join(', '),
  };
  const totals = { live: counts.nodes_live, ...counts.by_kind, ...counts.by_evidence };
  return paragraphs(
    `${style.bold(`Release ${release}`)}\n${[commit, date].filter(Boolean).join(', ')}`,
    section(
      'Pins',
      Object.entries(pins).filter(([, value]) => value),
      style,
    ),
    section(
      'Artefacts',
      Object.entries(artefacts).map(([name, { hash }]) => [name, hash]),
      style,
    ),
    section(
      'Nodes',
      Object.entries(totals).map(([name, count]) => [name, String(count)]),
      style,
    ),
  );
}
