import { spawnSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, it } from 'vitest';
import { m2 } from '../../../fixtures/cli.js';
import { folderWith, writeFiles } from '../../../fixtures/folders.js';
import { commitAll, git } from '../../../fixtures/git.js';
import { nodeFile } from '../../../fixtures/nodes.js';

const inRepository = (path) => fileURLToPath(new URL(`../../../${path}`, import.meta.url));

it('has a bot of 20 lines in its manual, whose edit passes the gate only with its log', () => {
  const root = folderWith();
  cpSync(inRepository('examples/number-theory'), root, { recursive: true });
  commitAll(root);
  const [, bot] = /```js\n(.*?)\n```/s.exec(readFileSync(inRepository('docs/provenance.md'), 'utf8'));
  expect(bot.split('\n').length).toBeLessThanOrEqual(20);
  // Packages are found from the folder in which Node starts.
  const args = [
    '--input-type=module',
    '-e',
    bot.replace("loadTree('.')", 'loadTree(process.argv[1])'),
    root,
    'github:one',
  ];
  const { stdout, stderr } = spawnSync(process.execPath, args, {
    cwd: inRepository('apps/cli'),
    encoding: 'utf8',
  });
  expect([stderr, stdout]).toEqual(['', expect.stringMatching(/^\w{10}: [a-z-]+\n/)]);

  expect(m2(root, ['audit', '--changed', '--json']).json()).toMatchObject({ verdict: 'pass' });
  expect(m2(root, ['prov', 'show', stdout.slice(0, 10)]).stdout).toMatch(
    /bot:aliases for github:one.*checked by nobody: aliases/s,
  );
  git(root, 'clean', '--force', 'prov');
  expect(m2(root, ['audit', '--changed'])).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('P01: aliases changed'),
  });
});

it('lists, discloses and confirms an explanation that only its heading credits to an agent', () => {
  const body =
    '## Summary\n\nA.\n\n## Explanations\n\n### L1 agent\n\nB.\n\n### L2 human\n\nC.\n\n### L3 agent\n';
  const root = folderWith(nodeFile('AAAAAA', 'concept', {}, body));
  const prov = (...args) => m2(root, ['prov', ...args, 'AAAAAA', '--json']).json();
  const waiting = ['body.explanations.L1'];
  expect(prov('show').unchecked).toEqual(waiting);
  expect(prov('disclose').text).toContain('credits body.explanations.L1 to an agent');
  expect(prov('confirm', '--by', 'github:one').confirmed).toEqual(waiting);
  expect(prov('show').unchecked).toEqual([]);
});

it("takes an agent's work from all that is built, until a person confirms it", () => {
  const root = folderWith(nodeFile('AAAAAA', 'concept'));
  commitAll(root);
  git(root, 'config', 'm2.person', 'github:one');
  const env = { M2_CACHE_DIR: folderWith() };
  const run = (line) => m2(root, line.split(' '), env);
  const builtWith = (word) => {
    run('build');
    const files = readdirSync(join(root, 'build'), { recursive: true }).filter((path) => /\.\w+$/.test(path));
    return files.filter((path) =>
      readFileSync(join(root, 'build', path), 'latin1')
        .toLowerCase()
        .includes(word),
    );
  };
  const fields = { name: 'Zebra', aliases: ['zebra'], sources: [{ book: 'zebra' }] };
  writeFiles(root, nodeFile('AAAAAA', 'concept', fields, '## Summary\n\nA zebra.\n'));

  expect(run('prov record --agent writer@1 --run r-1 --model m').stdout).toContain('4 lines recorded');
  expect(run('prov quarantine --model m').stdout).toContain('4 fields of 1 node. To hide them');
  const holders = builtWith('zebra');
  expect(holders).toEqual(
    expect.arrayContaining(['store.db', 'search.db', 'status.json', 'graph/nodes/concept.parquet']),
  );
  expect(run('search zebra --json').stdout).toContain('AAAAAA');
  run('prov quarantine --model m --by github:two');
  expect(builtWith('zebra')).toEqual([]);
  expect(run('search zebra --json').stdout).not.toContain('AAAAAA');
  expect(run('prov confirm AAAAAA').stdout).toContain('Confirmed name, aliases, sources and body.summary');
  expect(builtWith('zebra')).toEqual(holders);
  expect(run('prov disclose AAAAAA').stdout).toMatch(/writer@1 wrote name.*It has no evidence level/);
  expect(run('prov credit').stdout).toContain('Validation: 4 changes to 1 node');
});
