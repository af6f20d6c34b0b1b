// Usage: npm run bench. The main commands on generated inputs, each beside a baseline from the same run.
import { appendFileSync, existsSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { PROGRAMS, TEST_CACHE } from '../scripts/programs.js';
import { generateBlueprint } from './lib/generate-blueprint.js';
import { generateTree } from './lib/generate-tree.js';
import { M2, median, printTable, scratchFolder, secondsOf } from './lib/measure.js';

// With this set, Node reads certificates as it starts, and so takes three times as long to do nothing.
delete process.env.NODE_EXTRA_CA_CERTS;

const scratch = scratchFolder();
const env = { M2_CACHE_DIR: join(scratch, 'cache'), M2_CONFIG_DIR: join(scratch, 'config') };
/** @param {string[]} args */
const m2 = (...args) => secondsOf([process.execPath, M2, ...args], env);
/** @param {number} count @param {(round: number) => number} run */
const medianOf = (count, run) => median(Array.from({ length: count }, (_, round) => run(round)));

const rows = [['Work', 'Wall time', 'Baseline', 'Its wall time', 'Ratio']];
/** @param {string} work @param {number} seconds @param {string} baseline @param {number} base */
function note(work, seconds, baseline, base) {
  console.error(`Measured ${work}`);
  rows.push([work, `${seconds.toFixed(2)} s`, baseline, `${base.toFixed(2)} s`, (seconds / base).toFixed(2)]);
}

/** @param {number} nodes */
function timeTree(nodes) {
  const root = join(scratch, `tree-${nodes}`);
  const { paths } = generateTree(root, nodes);
  /** @param {string[]} args */
  const run = (...args) => m2(...args, '--root', root);
  const check = run('check');
  const recheck = medianOf(3, (round) => {
    appendFileSync(paths[round] ?? '', 'One more sentence.\n');
    return run('check');
  });
  const build = run('build', '--no-lean');
  const closure = medianOf(3, () => run('graph', 'closure', basename(paths.at(-1) ?? '', '.md')));
  run('search', 'finite group');
  return {
    '`m2 check`, cold': check,
    '`m2 check`, after an edit': recheck,
    '`m2 build`': build,
    '`m2 graph closure`': closure,
    '`m2 search`, with its indexes made': medianOf(3, () => run('search', 'bounded sequence')),
  };
}

/** @param {number} lemmas */
function timeBlueprint(lemmas) {
  const site = join(scratch, `site-${lemmas}`);
  return m2('blueprint', generateBlueprint(scratch, lemmas), '--out', site, '--no-diagrams');
}

/** @param {string} lean */
function timeVerifying(lean) {
  // Our Lean program takes a minute to build, so that of the tests is used if there is one.
  const programs = join(TEST_CACHE, 'lean-programs');
  mkdirSync(env.M2_CACHE_DIR, { recursive: true });
  if (existsSync(programs)) symlinkSync(programs, join(env.M2_CACHE_DIR, 'lean-programs'));
  const [challenge, solution] = [join(scratch, 'Challenge.lean'), join(scratch, 'Solution.lean')];
  const statement = 'theorem halves (n : Nat) : n / 2 + (n + 1) / 2 = n := by\n';
  writeFileSync(challenge, `${statement}  sorry\n`);
  /** Each proof is new, so no verdict is remembered. @param {number} round */
  const verify = (round) => {
    writeFileSync(solution, `${statement}  have : ${round} < ${round + 1} := by decide\n  omega\n`);
    return secondsOf([process.execPath, M2, 'verify', challenge, solution], { ...env, M2_LEAN: lean });
  };
  verify(9);
  const plain = medianOf(3, () => secondsOf([lean, solution]));
  note('`m2 verify`, with both kernels', medianOf(3, verify), 'Plain `lean`', plain);
}

const bare = medianOf(11, () => secondsOf([process.execPath, '-e', '']));
note(
  '`m2 --help`',
  medianOf(11, () => m2('--help')),
  'Bare Node',
  bare,
);
/** @type {Record<string, number>} */
const small = timeTree(1500);
for (const [work, seconds] of Object.entries(timeTree(15_000)))
  note(`${work}: 15,000 nodes`, seconds, '1,500 nodes', small[work] ?? Number.NaN);
note('`m2 blueprint`: 1,000 lemmas', timeBlueprint(1000), '100 lemmas', timeBlueprint(100));
const lean = PROGRAMS.lean.find();
if (lean) timeVerifying(lean);

printTable(rows);
if (!lean) console.log(`\nVerifying was not measured. It needs Lean: ${PROGRAMS.lean.remedy}.`);
