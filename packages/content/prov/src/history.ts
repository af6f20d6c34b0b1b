import type { LooseNode } from '@m2/node';
import { contains, piecesOf, valuesOf } from './fields.js';
import { isSeenByPerson, isWrite, type LogLine } from './line.js';
import { type Log, logPathOf, readLog } from './log.js';

/** A node's log, and where it leaves the fields that the node has now. */
export interface History extends Pick<Log, 'path' | 'lines' | 'findings'> {
  /** By field, the line that last wrote it. */
  readonly writers: ReadonlyMap<string, LogLine>;
  /** The fields that an agent wrote last, and that no person has confirmed. */
  readonly unchecked: readonly string[];
  readonly quarantined: readonly string[];
}

export function readHistory(root: string, node: LooseNode): History {
  return historyOf(node, readLog(root, logPathOf(node)));
}

export function historyOf(node: LooseNode, { path, lines, findings, mayHideQuarantine }: Log): History {
  const present = [...valuesOf(node).keys()];
  const isPart = (field: string) => present.some((key) => !key.startsWith('body') && contains(key, field));
  const fields = new Set([...present, ...lines.map(({ field }) => field).filter(isPart)]);
  const history = {
    writers: new Map<string, LogLine>(),
    unchecked: [] as string[],
    quarantined: [] as string[],
  };
  for (const field of fields) {
    let [isUnchecked, isQuarantined] = [false, false];
    for (const line of lines.filter((each) => concerns(each, field, present))) {
      if (isWrite(line)) history.writers.set(field, line);
      if (line.op === 'quarantine') isQuarantined = true;
      else if (isSeenByPerson(line)) [isUnchecked, isQuarantined] = [false, false];
      else isUnchecked = line.op !== 'remove';
    }
    if (isUnchecked) history.unchecked.push(field);
    if (isQuarantined || mayHideQuarantine) history.quarantined.push(field);
  }
  return { path, lines, findings, ...history };
}

/**
 * What waits for a person's check. An explanation says in its heading that an agent wrote it, even where no
 * log does. A node with no log needs no `history`.
 */
export function awaitingCheck({ body }: LooseNode, history?: History): string[] {
  const { unchecked = [], writers, lines = [] } = history ?? {};
  const isConfirmed = (field: string) =>
    lines.some((line) => line.op === 'confirm' && contains(line.field, field));
  const unlogged = piecesOf(body)
    .filter(({ heading, start, end }) => /^L[1-4] agent$/.test(heading) && /\S/.test(body.slice(start, end)))
    .map(({ field }) => field)
    .filter((field) => contains('body.explanations', field) && !writers?.has(field) && !isConfirmed(field));
  return [...new Set([...unchecked, ...unlogged])];
}

/**
 * `body` names both the whole body and the text before its first section. An edit of that text must not
 * pass for a reading of all the sections, and the same goes for `body.explanations`.
 */
function concerns(line: LogLine, field: string, present: readonly string[]): boolean {
  const isOfLead =
    line.field.startsWith('body') &&
    isWrite(line) &&
    (line.op === 'remove' || isSeenByPerson(line) || present.includes(line.field));
  return isOfLead ? line.field === field : contains(line.field, field);
}
