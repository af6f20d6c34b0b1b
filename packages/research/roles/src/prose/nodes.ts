import type { Change, Run, Verdict } from '@m2/agent-core';
import { M2Error } from '@m2/diagnostics';
import { type LooseNode, mainSectionOf, scanBody } from '@m2/node';
import { findNode } from '@m2/tree';

/** What a role that writes nodes needs to look around, and to write. */
export const WRITING_TOOLS = ['read_file', 'write_file', 'edit_file', 'search', 'get'];

export function unmet(reason: string): Verdict {
  return { holds: false, reason };
}

/** The node that the job names. Throws an `M2Error` if there is none, or it is retired. */
export async function targetOf(run: Run): Promise<LooseNode> {
  const node = findNode(await run.tree(), run.job.target);
  if (!node.fields.retired) return node;
  throw new M2Error('refused', `${node.tag} is retired`, { remedy: 'Name its successor.' });
}

export function addedIn(changes: readonly Change[]): LooseNode[] {
  return changes.flatMap(({ before, after }) => (after && !before ? after : []));
}

/** Empty where there is none. */
export function sectionOf(node: LooseNode | undefined, name: string): string {
  const section = scanBody(node?.body ?? '').sections.find((each) => each.name === name);
  return section?.text.trim() ?? '';
}

/** What stands under each heading of level 3 in a section's text. */
export function partsOf(text: string): Map<string, string> {
  const headings = scanBody(text).headings.filter(({ level }) => level === 3);
  return new Map(
    headings.map(({ name, end }, at) => [name, text.slice(end, headings[at + 1]?.start).trim()]),
  );
}

/** What a node says, for a judge. */
export function claimOf(node: LooseNode): string {
  return `${node.name} (${node.kind})\n\n${sectionOf(node, mainSectionOf(node.kind))}`;
}

export function linksIn(text: string): string[] {
  return scanBody(text).links.flatMap(({ target }) => target ?? []);
}
