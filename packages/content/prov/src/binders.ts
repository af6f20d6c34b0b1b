import type { LooseNode } from '@m2/node';
import type { ReviewRecords } from '@m2/records';
import { readRunSummaries } from '@m2/records';
import type { Tree } from '@m2/tree';
import { contains } from './fields.js';
import { isWrite, type LogLine } from './line.js';
import { logPathOf, readLog } from './log.js';

/**
 * Returns a function from a binding to all who had a hand in it, in lower case: its authors in the register,
 * whoever wrote the node's `formal`, and whoever had a bot or a run write it.
 */
export function bindingAuthors(
  root: string,
  { authors }: Pick<ReviewRecords, 'authors'>,
): (
  node: Pick<LooseNode, 'tag' | 'path'>,
  binding: { readonly decl: string; readonly adapter?: string },
) => string[] {
  const runs = readRunSummaries(root).runs;
  return (node, { decl, adapter }) => {
    const registered = [decl, adapter].flatMap((name) => authors.get(`${node.tag} ${name}`) ?? []);
    const logged = linesOfBindings(root, node).flatMap(({ human, run = '' }) =>
      [human ?? [], runs.get(run)?.on_behalf_of ?? []].flat(),
    );
    return [...new Set([...registered, ...logged].map((id) => id.toLowerCase()))];
  };
}

/** The records, with the authors whom only a log names. It reads no run, since a build reads nothing in `build/`. */
export function withLoggedAuthors(records: ReviewRecords, { root, nodes }: Tree): ReviewRecords {
  const authors = new Map(records.authors);
  for (const { tag, decl } of records.reviews.values()) {
    const node = nodes.get(tag);
    const logged = (node ? linesOfBindings(root, node) : []).flatMap(
      ({ human }) => human?.toLowerCase() ?? [],
    );
    authors.set(`${tag} ${decl}`, [...(records.authors.get(`${tag} ${decl}`) ?? []), ...logged]);
  }
  return { ...records, authors };
}

function linesOfBindings(root: string, node: Pick<LooseNode, 'tag' | 'path'>): LogLine[] {
  const writes = readLog(root, logPathOf(node)).lines.filter(isWrite);
  const ofFormal = writes.filter(({ field }) => contains('formal', field));
  // Whoever made the node made its binding too, unless that was added later.
  const cameLater = ofFormal[0]?.op === 'add' && ofFormal[0].field === 'formal';
  return [...(cameLater ? [] : writes.filter(({ field }) => field === '*')), ...ofFormal];
}
