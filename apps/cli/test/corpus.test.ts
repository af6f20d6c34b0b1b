import { expect, it } from 'vitest';
import { m2 } from '../../../fixtures/cli.js';
import { folderWith } from '../../../fixtures/folders.js';
import { arxivCorpus } from '../../../fixtures/inventory.js';
import { nodeFile } from '../../../fixtures/nodes.js';

it('imports a corpus, decides a row, resolves its URI, audits it and measures coverage', () => {
  const corpus = folderWith(
    arxivCorpus({ '2401.00001': { objects: [{ tag: 'AAAA', local: 'theorem-1' }] } }),
  );
  const root = folderWith(nodeFile('AAAAAA', 'statement', { msc: ['11A41'] }));
  const env = { M2_CACHE_DIR: folderWith() };
  const run = (...args) => m2(root, args, env);
  expect(
    run('corpus', 'import', '-source', 'arxiv', '-corpus', corpus, '--approved-by', 'github:curator').stdout,
  ).toContain('arxiv: 1 mention from 1 paper');
  const { id } = run(
    'corpus',
    'decide',
    'arxiv:2401.00001#AAAA',
    'node',
    '--node',
    'AAAAAA',
    '--by',
    'github:curator',
    '--json',
  ).json();
  expect(run('status', `m2://inv/${id}`).stdout).toMatch(/Outcome +node AAAAAA, by github:curator/);
  const { results } = run('audit', '--rule', 'I01,D05,D06,L01,L08', '--arxiv', corpus, '--json').json();
  expect(results.map(({ state }) => state)).toEqual(Array(5).fill('pass'));
  expect(run('build').status).toBe(0);
  expect(run('coverage', '--json').json().classes).toContainEqual(
    expect.objectContaining({ code: '11-XX', nodes: 1, c1: 1 }),
  );
});
