import { M2Error } from '@m2/diagnostics';
import { readHistory } from '@m2/prov';
import { compareBytes } from '@m2/text';
import { appendRegister, type Tree } from '@m2/tree';
import { shuffler } from '../lots.js';
import { readAudits } from './register.js';
import { stratumOf } from './stratum.js';

export interface AuditSample {
  readonly month: string;
  readonly seed: string;
  readonly strata: readonly {
    readonly stratum: string;
    /** How many there were to draw from. */
    readonly nodes: number;
    readonly tags: readonly string[];
  }[];
}

/** The fewest with which no errors means a rate of at most 1%. */
const SIZE = 300;
const FEWEST_IN_A_MONTH = 1000;
const POOLED_MONTHS = 3;

/** The same tree, month and seed give the same draw. */
export function drawAuditSample(
  tree: Tree,
  { month, seed, size = SIZE }: { month: string; seed: string; size?: number | undefined },
): AuditSample {
  const shuffled = shuffler(month, seed);
  if (!Number.isInteger(size) || size < 1) throw new M2Error('invalid', `a sample cannot have ${size} nodes`);
  const writes = Array.from(agentWrites(tree), (write) => ({
    ...write,
    age: monthNumber(month) - monthNumber(write.at),
  }));
  const ofMonth = new Set(writes.filter(({ age }) => age === 0).map(({ tag }) => tag));
  const months = ofMonth.size < FEWEST_IN_A_MONTH ? POOLED_MONTHS : 1;
  const drawn = new Set(readAudits(tree.root).draws.map(({ stratum, tag }) => `${stratum} ${tag}`));
  const pools = new Map<string, Set<string>>();
  for (const { stratum, tag, age } of writes)
    if (age >= 0 && age < months && !drawn.has(`${stratum} ${tag}`))
      pools.set(stratum, (pools.get(stratum) ?? new Set<string>()).add(tag));
  const strata = Array.from(pools, ([stratum, pool]) => ({
    stratum,
    nodes: pool.size,
    tags: shuffled(pool, (tag) => tag).slice(0, size),
  }));
  return { month, seed, strata: strata.sort((a, b) => compareBytes(a.stratum, b.stratum)) };
}

/** A month has one draw, or it could be repeated until it pleases. */
export function saveAuditSample(root: string, { month, seed, strata }: AuditSample): string {
  if (readAudits(root).draws.some((draw) => draw.month === month))
    throw new M2Error('refused', `${month} has its sample already`, { remedy: 'See: m2 sample list' });
  const unread = { month, seed, verdict: '', person: '', date: '' };
  return appendRegister(
    root,
    'audits',
    strata.flatMap(({ stratum, tags }) => tags.map((tag) => ({ ...unread, stratum, tag }))),
  );
}

function* agentWrites({ root, nodes }: Tree) {
  for (const [tag, node] of nodes) {
    if (node.fields.retired) continue;
    for (const line of readHistory(root, node).writers.values())
      if (line.agent) yield { tag, at: line.at, stratum: stratumOf(node.kind, line) };
  }
}

function monthNumber(time: string): number {
  return Number(time.slice(0, 4)) * 12 + Number(time.slice(5, 7));
}
