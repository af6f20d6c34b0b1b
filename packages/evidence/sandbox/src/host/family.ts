import { readFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { ask } from '../ask.js';
import type { Breach } from '../limits.js';
import { breachOf, listProcesses } from '../linux/usage.js';
import type { Limits } from '../sandbox.js';
import { attempt } from '../system.js';

interface Row {
  readonly pid: number;
  readonly parent: number;
  readonly group: number;
  readonly residentBytes: number;
}

const MOST_ROUNDS = 200;

/** The living processes in the group of `leader`, and their descendants. An orphan that left the group is lost. */
async function familyOf(leader: number): Promise<Row[]> {
  const rows = process.platform === 'linux' ? rowsFromProc() : await rowsFromPs();
  const family = rows.filter(({ group }) => group === leader);
  for (const { pid } of family) {
    for (const row of rows) if (row.parent === pid && row.group !== leader) family.push(row);
  }
  return family;
}

export async function checkFamily(leader: number, limits: Limits): Promise<Breach | undefined> {
  const family = await familyOf(leader);
  const folders = family.map(({ pid }) => `/proc/${pid}`);
  if (process.platform === 'linux') return breachOf(folders, limits);
  if (family.length > limits.processes) return 'processes';
  return family.reduce((sofar, row) => sofar + row.residentBytes, 0) > limits.memoryBytes
    ? 'memory'
    : undefined;
}

export async function endFamily(leader: number) {
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const family = await familyOf(leader);
    if (family.length === 0) return;
    for (const pid of [-leader, ...family.map((row) => row.pid)]) attempt(() => process.kill(pid, 'SIGKILL'));
    await setTimeout(5);
  }
}

function rowsFromProc(): Row[] {
  return listProcesses('/proc').flatMap((pid) => {
    const stat = attempt(() => readFileSync(`/proc/${pid}/stat`, 'utf8')) ?? '';
    const [state, parent, group] = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
    if (group === undefined || state === 'Z') return [];
    return { pid: Number(pid), parent: Number(parent), group: Number(group), residentBytes: 0 };
  });
}

export async function rowsFromPs(program = '/bin/ps'): Promise<Row[]> {
  const columns = ['pid', 'ppid', 'pgid', 'rss', 'state'].flatMap((name) => ['-o', `${name}=`]);
  const { stdout } = await ask(program, ['-A', ...columns]);
  return [...stdout.matchAll(/^ *(\d+) +(\d+) +(\d+) +(\d+) +[^Z ]/gm)].map(
    ([, pid, parent, group, rss]) => ({
      pid: Number(pid),
      parent: Number(parent),
      group: Number(group),
      residentBytes: Number(rss) * 1024,
    }),
  );
}
