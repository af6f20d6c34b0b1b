// Usage: node bench/import.js [ENTRY…]. Without entries, it writes a blueprint and one ten times its size.
import { rmSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { generateBlueprint } from './lib/generate-blueprint.js';
import { median, printTable, scratchFolder } from './lib/measure.js';
import { COMMAND, usageOf } from './lib/usage.js';

const scratch = scratchFolder();

/** @param {string[]} args */
const run = (args) => usageOf([COMMAND, ...args]);

/** @param {string} entry */
function measure(entry) {
  const tree = join(scratch, 'tree');
  const args = ['import', 'latex', entry, '--into', tree, '--no-diagrams', '--json'];
  const round = () => {
    rmSync(tree, { recursive: true, force: true });
    return { first: run(args), again: run(args) };
  };
  const one = round();
  const rounds = one.first.wall > 10 ? [one] : [one, round(), round()];
  const { counts } = JSON.parse(one.first.stdout);
  const cpu = median(rounds.map(({ first }) => first.cpu));
  return [
    entry.startsWith(scratch) ? 'Generated' : join(basename(dirname(resolve(entry))), basename(entry)),
    `${counts.nodes} + ${counts.proofs}`,
    `${counts.formulas - counts.formulas_as_source} of ${counts.formulas}`,
    `${median(rounds.map(({ first }) => first.wall)).toFixed(2)} s`,
    `${cpu.toFixed(2)} s`,
    (cpu / start).toFixed(1),
    `${median(rounds.map(({ again }) => again.wall)).toFixed(2)} s`,
    `${Math.round(one.first.bytes / 2 ** 20)} MB`,
  ];
}

const start = median([1, 2, 3, 4, 5].map(() => run(['import', 'latex', '--help']).cpu));
const entries =
  process.argv.length > 2
    ? process.argv.slice(2)
    : [500, 5000].map((lemmas) => generateBlueprint(scratch, lemmas));
printTable([
  [
    'Document',
    'Nodes + proofs',
    'Formulas that render',
    'First import',
    'Its CPU time',
    '÷ that of --help',
    'Again',
    'Memory',
  ],
  ...entries.map(measure),
]);
