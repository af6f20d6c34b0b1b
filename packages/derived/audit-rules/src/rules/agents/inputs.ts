import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { NodeSubject } from '@m2/check';
import { type LogLine, readHistory, readLogs } from '@m2/prov';
import { readRunSummaries, roleOfAgent } from '@m2/records';
import type { Audit } from '../../rule.js';
import { touchedTags } from '../reviews/scope.js';

export interface PlacedLine extends LogLine {
  readonly tag: string;
  readonly at: string;
  readonly place: { readonly path: string; readonly line: number; readonly col: number };
}

export const SUMMARIES = 'runs/';

export function hasLogs({ root }: Audit): boolean {
  return existsSync(join(root, 'prov'));
}

/** In the gate only those that the change brings or the tree has: `build/runs/` is not part of it. */
export function summariesOf({ root, change }: Audit) {
  return readRunSummaries(root, change ? ['runs'] : undefined);
}

/** The log lines of runs, by any agent. In the gate, the new ones. */
export async function runLines({ root, change }: Audit): Promise<PlacedLine[]> {
  const changed = change?.files.filter((path) => path.startsWith('prov/'));
  if (changed?.length === 0) return [];
  const logs = [...readLogs(root)].filter(([, { path }]) => changed?.includes(path) ?? true);
  // By text and not by place, since a log moves when its node gets a tag.
  const old = new Set(
    [...((await change?.textsAtBase(changed ?? []))?.values() ?? [])].flatMap(runsAndTimes),
  );
  return logs.flatMap(([tag, { path, lines }]) =>
    lines.flatMap((line, index) =>
      line.run && !old.has(`${line.run} ${line.at} ${line.field}`)
        ? { ...line, tag, place: { path, line: index + 1, col: 1 } }
        : [],
    ),
  );
}

/** Those of m2's own roles. Other agents keep their own records, which m2 cannot hold them to. */
export async function roleLines(audit: Audit): Promise<PlacedLine[]> {
  return (await runLines(audit)).filter(({ agent }) => roleOfAgent(agent));
}

/** Each live node with a field that a role wrote last, and the lines of those writes. */
export function* writtenByRoles(
  audit: Audit,
): Generator<{ subject: NodeSubject; writes: [field: string, line: LogLine][] }> {
  const withRoles = () =>
    [...readLogs(audit.root)].flatMap(([tag, { lines }]) =>
      lines.some(({ agent }) => roleOfAgent(agent)) ? tag : [],
    );
  for (const tag of touchedTags(audit) ?? withRoles()) {
    const subject = audit.tree.open(tag);
    if (!subject || subject.node.fields.retired) continue;
    const writes = [...readHistory(audit.root, subject.node).writers].filter(([, { agent }]) =>
      roleOfAgent(agent),
    );
    if (writes.length > 0) yield { subject, writes };
  }
}

function runsAndTimes(log: string): string[] {
  return log.split('\n').flatMap((text) => {
    try {
      const { run, at, field } = JSON.parse(text);
      return `${run} ${at} ${field}`;
    } catch {
      return [];
    }
  });
}
