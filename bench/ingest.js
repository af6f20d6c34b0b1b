// Usage: node bench/ingest.js [CLONES]. CLONES has a clone in `OWNER+NAME` for each source that is to be imported,
// and may have `set.mm`. Memory and refusals are measured on inputs that are made here.

import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { printTable, scratchFolder } from './lib/measure.js';
import { COMMAND, usageOf } from './lib/usage.js';

const [clones] = process.argv.slice(2);
const DEBIAN_SET_MM = '/usr/share/metamath/databases/set.mm';
const REAL = {
  stacks: 'stacks+stacks-project',
  erdosproblems: 'teorth+erdosproblems',
  formal_conjectures: 'google-deepmind+formal-conjectures',
  setmm: 'set.mm',
  thousand_plus: '1000-plus+1000-plus.github.io',
  planetmath: 'planetmath+11_Number_theory',
  mathcomp: 'math-comp+math-comp',
  afp: 'isabelle-prover+mirror-afp-devel',
  nlab: 'ncatlab+nlab-content',
  open_logic: 'OpenLogicProject+OpenLogic',
  hott_book: 'HoTT+book',
  lebl_ra: 'jirilebl+ra',
  lebl_diffyqs: 'jirilebl+diffyqs',
  lebl_scv: 'jirilebl+scv',
  napkin: 'vEnhance+napkin',
  ernst_ibl: 'dcernst+IBL-AbstractAlgebra',
  levin_dmoi: 'oscarlevin+discrete-book',
  applied_combinatorics: 'mitchkeller+applied-combinatorics',
  austin_ula: 'davidaustinm+ula',
  active_calculus: 'active-calculus+active-calculus-single-mbx',
};
const scratch = scratchFolder();

/** @param {Iterable<readonly [string, string | Uint8Array]>} files */
function folderOf(files) {
  const folder = mkdtempSync(join(scratch, 'files-'));
  for (const [path, content] of files) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

/** @param {string} name @param {string | Uint8Array} content */
const fileOf = (name, content) => join(folderOf([[name, content]]), name);

/** An import into a new tree, with an empty cache. @param {string} source @param {string} from */
function freshImport(source, from) {
  const root = folderOf([]);
  mkdirSync(join(root, 'nodes'));
  return {
    root,
    args: [COMMAND, 'ingest', source, '--from', from, '--root', root, '--approved-by', 'github:bench'],
    env: { M2_CACHE_DIR: folderOf([]) },
  };
}

/** @param {string} source @param {string} from */
function measured(source, from) {
  const { root, args, env } = freshImport(source, from);
  const { stdout, ...usage } = usageOf([...args, '--json'], env);
  const { manifest, findings } = JSON.parse(stdout);
  const file = join(root, 'build/records', `${source}.jsonl`);
  return { ...usage, records: Number(manifest.records), findings: findings.length, file };
}

/** @param {number} bytes */
const megabytes = (bytes) => `${Math.round(bytes / 1e6)} MB`;

/** @param {string} folder */
function realImports(folder) {
  const rows = [['Source', 'Records', 'Findings', 'Time', 'Peak memory', 'Same bytes twice']];
  for (const [source, name] of Object.entries(REAL)) {
    const from = [join(folder, name), ...(source === 'setmm' ? [DEBIAN_SET_MM] : [])].find(existsSync);
    if (!from) {
      console.error(`${source}: ${name} is not there`);
      continue;
    }
    const [first, second] = [measured(source, from), measured(source, from)];
    const isSame = readFileSync(first.file).equals(readFileSync(second.file));
    if (!isSame) process.exitCode = 1;
    const time = `${Math.max(first.wall, second.wall).toFixed(1)} s`;
    rows.push([
      source,
      `${first.records}`,
      `${first.findings}`,
      time,
      megabytes(first.bytes),
      isSame ? 'yes' : 'NO',
    ]);
  }
  printTable(rows);
}

const PROSE = 'Each number that is larger than one has a divisor that is prime. '.repeat(5);
/** @template Value @param {number} length @param {(number: number) => Value} make */
const many = (length, make) => Array.from({ length }, (_, at) => make(at + 1));
/** @param {number} count */
const database = (count) =>
  many(
    count,
    (n) => `$( ${PROSE} $)\nt${n} $p |- ( ph -> ph ) $=\n${`${'ABCDE'.repeat(15)}\n`.repeat(8)}$.\n`,
  ).join('');
/** @param {number} n */
const entry = (n) =>
  `\\documentclass{article}\n\\pmcanonicalname{E${n}}\n\\pmtitle{e}\n\\begin{document}\n${`${PROSE}$x^2$\n\n`.repeat(8)}\\end{document}\n`;
/** @param {number} n */
const problem = (n) =>
  `- number: "${n}"\n  informal_status:\n    state: "open"\n  tags: ["primes", "graphs"]\n\n`;

/** @type {readonly (readonly [string, number, (count: number) => string])[]} */
const GENERATED = [
  ['setmm', 40_000, (count) => fileOf('set.mm', database(count))],
  ['planetmath', 2000, (count) => folderOf(many(count, (n) => [`${n}.tex`, entry(n)]))],
  ['erdosproblems', 20_000, (count) => fileOf('problems.yaml', many(count, problem).join(''))],
];

function memory() {
  const rows = GENERATED.map(([source, count, make]) => {
    const [small, large] = [measured(source, make(count)), measured(source, make(10 * count))];
    const sizes = [small, large].map(({ bytes, records }) => `${megabytes(bytes)} for ${records}`);
    return [source, ...sizes, (large.bytes / small.bytes).toFixed(2), (large.wall / small.wall).toFixed(1)];
  });
  printTable([['Source', 'Peak memory, size 1', 'Size 10', 'Ratio of memory', 'Ratio of time'], ...rows]);
}

/** A tar of one empty file. Programs that make archives refuse to write such a path. @param {string} path */
function tarWith(path) {
  const tar = Buffer.alloc(3 * 512);
  tar.write(path);
  tar.write(`${'0000644\0'.repeat(3)}${'00000000000\0'.repeat(2)}${' '.repeat(8)}0`, 100);
  tar.write('ustar\x0000', 257);
  const sum = tar.reduce((total, byte) => total + byte, 0);
  tar.write(`${sum.toString(8).padStart(6, '0')}\0`, 148);
  return tar;
}

function refusals() {
  const entities = many(12, (n) => `<!ENTITY e${n} "${`&e${n - 1};`.repeat(10)}">`).join('');
  const book = `<!DOCTYPE pretext [<!ENTITY e0 "ha">${entities}]><pretext>&e12;</pretext>`;
  const member = gzipSync(Buffer.alloc(1 << 24, ' '));
  const whole = gzipSync(database(1000));
  /** @type {readonly (readonly [string, string, string, RegExp])[]} */
  const cases = [
    [
      'A path that leaves its folder',
      'setmm',
      fileOf('a.tar.gz', gzipSync(tarWith('../set.mm'))),
      /leaves its folder/,
    ],
    ['A gzip of 10 GB', 'setmm', fileOf('set.mm.gz', Buffer.concat(many(640, () => member))), /expands/],
    ['An entity of 2 TB', 'austin_ula', folderOf([['src/ula.xml', book]]), /declares an entity/],
    ['A gzip that is cut short', 'setmm', fileOf('set.mm.gz', whole.subarray(0, -100)), /cut short/],
    [
      'A set.mm of 40 MB that is cut short',
      'setmm',
      fileOf('set.mm', database(40_000).slice(0, -100)),
      /cut short/,
    ],
  ];
  const rows = cases.map(([name, source, from, reason]) => {
    const { root, args, env } = freshImport(source, from);
    const start = performance.now();
    const { status, stderr } = spawnSync(process.execPath, args, {
      env: { ...process.env, ...env },
      encoding: 'utf8',
    });
    const seconds = (performance.now() - start) / 1000;
    if (status !== 1 || !reason.test(stderr) || existsSync(join(root, 'build/records', `${source}.jsonl`)))
      throw new Error(`${name} was not refused as it should be. Exit ${status}:\n${stderr}`);
    return [name, `${seconds.toFixed(2)} s`];
  });
  printTable([['Input', 'Refused in'], ...rows]);
}

if (clones) realImports(clones);
memory();
refusals();
