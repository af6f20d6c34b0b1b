import { join } from 'node:path';
import { checkTree } from '@m2/check';
import { discloseProject } from '@m2/prov';
import { loadTree } from '@m2/tree';
import { expect, it } from 'vitest';
import { folderWith } from '../../../../fixtures/folders.js';
import { nodeFile } from '../../../../fixtures/nodes.js';
import { brokenLinks, textOf, useAssets } from './site.js';

const { siteOf } = useAssets();
const PROJECT = `name: The <b> numbers
goal: Factor them.
topic: T0PC1X
level: E4
budget: 40
roles: [explore]
members:
  - {id: github:octocat, role: owner}
publications:
  - {title: Factors, doi: 10.1234/example, year: 2027}
`;
const run = (started, fields = {}) =>
  JSON.stringify({
    agent: 'm2-agent/explore@1.0.0',
    on_behalf_of: 'project:fermat',
    models: ['m'],
    target: 'BBBBBB',
    outcome: 'success',
    spend_usd: 1.5,
    started,
    ...fields,
  });
const TREE = {
  ...nodeFile('T0PC1X', 'topic'),
  ...nodeFile('AAAAAA', 'statement'),
  ...nodeFile('BBBBBB', 'conjecture', { topics: ['T0PC1X'], uses: ['AAAAAA'] }),
  ...nodeFile('CCCCCC', 'conjecture'),
  'projects/fermat.yaml': `\ufeff${PROJECT.replaceAll('\n', '\r\n')}`,
  'prov/BBB/BBBBBB.jsonl': `${JSON.stringify({ field: '*', op: 'add', agent: 'm2-agent/explore@1.0.0', run: 'merged', at: '2026-10-02T00:00:00Z' })}\n`,
  'runs/merged.json': run('2026-10-02T00:00:00Z'),
  'build/runs/failed.json': run('2026-11-02T00:00:00Z', { outcome: 'failure' }),
  'build/runs/shadow.json': run('2026-11-02T00:00:00Z', { shadow: true }),
  'build/runs/other.json': run('2026-11-02T00:00:00Z', { on_behalf_of: 'project:other' }),
};

it('gives a project a page and a JSON copy, with unmerged runs only on request', async () => {
  const root = folderWith(TREE);
  const { files } = await siteOf(root, { store: join(root, 'build') });
  expect(JSON.parse(files['api/projects/fermat.json'])).toMatchObject({
    tasks: [
      { tag: 'AAAAAA', task: 'no proof' },
      { tag: 'BBBBBB', task: 'open' },
    ],
    spend: [
      { month: '2026-11', spend_usd: 1.5 },
      { month: '2026-10', spend_usd: 1.5 },
    ],
    runs: [{ id: 'failed' }, { id: 'merged' }],
  });
  const page = files['projects/fermat/index.html'];
  expect(textOf(page)).toMatch(/The &lt;b&gt; numbers.*Blueprint.*Factors.*github:octocat \(owner\)/);
  expect([page.includes('https://doi.org/10.1234/example'), brokenLinks(files)]).toEqual([true, []]);
  expect(JSON.parse((await siteOf(root)).files['api/projects/fermat.json']).runs).toHaveLength(1);
});

it('discloses the runs of a project, failures too', async () => {
  const tree = await loadTree(folderWith(TREE));
  expect(discloseProject(tree, 'fermat').text).toMatch(
    /2 runs for it \(failure 1, success 1\), with m, for 3.00 USD. Their merged work is in BBBBBB.*No person has checked/,
  );
  expect(() => discloseProject(tree, 'fermet')).toThrow('there is no project');
});

it.each([
  ['T0PC1X', 'AAAAAA', '3: "AAAAAA" is not a topic'],
  ['T0PC1X', 'ZZZZZZ', '3: "ZZZZZZ" is not in the tree'],
  ['owner', 'member', '8: the project has no owner'],
  ['40', '-4', '5: the budget must be a number of US dollars, such as 40'],
  ['explore', 'explorer', '6: there is no role "explorer"'],
  ['level', 'levle', '4: a project has no key "levle"'],
])('the check refuses a project in which %s is %s', async (good, bad, message) => {
  const { findings } = await checkTree(
    folderWith({ ...TREE, 'projects/fermat.yaml': PROJECT.replace(good, bad) }),
  );
  expect(
    findings.filter(({ rule }) => rule === 'J01').map((each) => `${each.line}: ${each.message}`),
  ).toEqual([message]);
});
