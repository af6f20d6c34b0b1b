// Usage: node bench/copycheck.js STACKS_CLONE [TREE…] [--seed=N]. Rule L02 should fail a disguised copy of a
// statement of the Stacks Project, and pass each tree, whose words are its own.
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { normalizedLength } from '@m2/copycheck';
import { printTable, scratchFolder } from './lib/measure.js';
import { seededRandom } from './lib/random.js';
import { COMMAND, usageOf } from './lib/usage.js';

const [clone = '.', ...trees] = process.argv.slice(2).filter((each) => !each.startsWith('--'));
const { below } = seededRandom(
  Number(process.argv.find((each) => each.startsWith('--seed='))?.slice(7) ?? 1),
);
const COPIES = 200;
const scratch = scratchFolder();
/** @param {string[]} args */
const m2 = (...args) => usageOf([COMMAND, ...args, '--json'], { M2_CACHE_DIR: join(scratch, 'cache') });

/** Other line breaks and spaces, and every one-letter variable under another letter. @param {string} tex */
function disguised(tex) {
  const shift = 1 + below(24);
  /** @param {string} letter */
  const shifted = (letter) => {
    const base = letter < 'a' ? 65 : 97;
    return String.fromCharCode(base + ((letter.charCodeAt(0) - base + shift) % 26));
  };
  return tex
    .replace(/\$\$.*?\$\$|\$.*?\$/gs, (formula) =>
      formula.replace(/(?<![\\A-Za-z])[A-Za-z](?![A-Za-z])/g, shifted),
    )
    .replace(/\s+/g, () => [' ', ' ', ' ', '  ', '\n'][below(5)] ?? ' ');
}

const statements = readdirSync(clone)
  .filter((name) => name.endsWith('.tex') && name !== 'coding.tex')
  .sort()
  .flatMap((name) => [
    ...readFileSync(join(clone, name), 'utf8').matchAll(
      /\\begin\{(lemma|proposition|theorem)\}[^\n]*\n\\label\{.*?\}(.*?)\\end\{\1\}/gs,
    ),
  ])
  .map(([, , body = '']) =>
    body.replace(/\\begin\{(slogan|reference|history)\}.*?\\end\{\1\}|(?<!\\)%[^\n]*/gs, '').trim(),
  )
  .filter((body) => normalizedLength(body, 'latex') >= 100);

const copies = join(scratch, 'copies');
mkdirSync(join(copies, 'nodes/~'), { recursive: true });
for (let number = 0; number < COPIES; number++) {
  const [tag, [statement = '']] = [
    `~${number.toString(16).padStart(8, '0')}`,
    statements.splice(below(statements.length), 1),
  ];
  const front = `tag: ${tag}\nkind: statement\nrole: lemma\nname: Copy ${number}`;
  writeFileSync(
    join(copies, `nodes/~/${tag}.md`),
    `---\n${front}\n---\n\n## Statement\n\n${disguised(statement)}\n`,
  );
}

const rows = [copies, ...trees].map((tree, index) => {
  const root = join(scratch, `tree-${index}`);
  for (const part of ['nodes', 'registers', 'macros'].filter((each) => readdirSync(tree).includes(each)))
    cpSync(join(tree, part), join(root, part), { recursive: true });
  m2('ingest', 'stacks', '--from', clone, '--approved-by', 'github:LOGIN', '--root', root);
  const { stdout, wall } = m2('audit', '--rule', 'L02', '--root', root);
  /** @type {{ files: number, findings: { path: string, message: string }[] | null }} */
  const { files, findings } = JSON.parse(stdout);
  if (tree !== copies) for (const { path, message } of findings ?? []) console.log(`${path}: ${message}`);
  const failed = new Set(findings?.map(({ path }) => path)).size;
  return [
    tree === copies ? 'Disguised copies' : basename(tree),
    `${files}`,
    `${failed}`,
    `${wall.toFixed(1)} s`,
  ];
});
printTable([['Tree', 'Nodes', 'Failed by L02', 'Time'], ...rows]);
