import { isOpenRow, isSupersededRow, readMentions, readRows } from '@m2/records';
import { countOf } from '@m2/text';
import { mscFilter, requireMsc } from '../areas.js';
import { readNameCandidates } from '../arxiv/names.js';
import { todayInUtc } from '../cluster/cluster.js';
import { isDecided } from '../cluster/earlier.js';
import { estimateRecall } from '../measure/recall.js';
import { rowsIn } from '../measure/status.js';
import { isModelSource } from '../sources.js';
import type { Queue, QueueJob } from './job.js';

export const enumerateQueue: Queue = (root, { msc }) =>
  estimateRecall(root)
    .filter(({ area }) => msc === undefined || requireMsc(msc).startsWith(area))
    .map(({ area, rows, pairs }) => ({ area, rows, lack: (pairs[0]?.estimate ?? 0) - rows }))
    .filter(({ lack }) => lack > 0)
    .sort((a, b) => b.lack - a.lack)
    .map(({ area, rows, lack }) => ({
      target: `${area}-XX`,
      name: '',
      note: `${countOf(rows, 'row')}, and about ${lack} more items`,
    }));

export const clusterQueue: Queue = (root, options) => {
  const [placed, live, settled] = [new Set<string>(), new Set<string>(), new Set<string>()];
  for (const { value: row } of readRows(root)) {
    if (isSupersededRow(row)) continue;
    live.add(row.id);
    for (const id of row.mentions) placed.add(id);
    if (isDecided(row) || row.history?.some(({ op }) => op === 'parted')) settled.add(row.id);
  }
  const isUnsettled = (a: string, b: string) =>
    live.has(a) && live.has(b) && !(settled.has(a) && settled.has(b));
  const [jobs, wanted] = [[] as QueueJob[], new Set<string>()];
  for (const { id, name = '', close = [] } of rowsIn(root, options)) {
    wanted.add(id);
    for (const other of close)
      if (isUnsettled(id, other)) jobs.push({ target: id, name, note: `shares an id with ${other}` });
  }
  const named = new Map(readNameCandidates(root).map((each) => [`${each.row} ${each.same_name}`, each]));
  for (const { row, name, same_name } of named.values())
    if (wanted.has(row) && isUnsettled(row, same_name))
      jobs.push({ target: row, name, note: `has the name of ${same_name}` });
  const isUnder = mscFilter(options.msc);
  for (const { value } of options.layer ? [] : readMentions(root)) {
    const { id, name = '', source } = value;
    if (placed.has(id) || value.retired || value.attached_to || !isUnder(value.msc)) continue;
    jobs.push({
      target: id,
      name,
      note: isModelSource(source) ? 'waits for a source' : 'is not clustered yet',
    });
  }
  return jobs;
};

export const decideQueue: Queue = (root, options) => {
  const { today = todayInUtc() } = options;
  const jobs: (QueueJob & { spread: number })[] = [];
  for (const row of rowsIn(root, options)) {
    if (!isOpenRow(row, today)) continue;
    const { id, name = '', kind, spread, candidate, outcome } = row;
    const facts = [
      kind,
      countOf(spread, 'source'),
      candidate,
      outcome && `was deferred until ${outcome.until}`,
    ];
    jobs.push({ target: id, name, note: facts.filter(Boolean).join(', '), spread });
  }
  return jobs.sort((a, b) => b.spread - a.spread).map(({ spread: _, ...job }) => job);
};
