import { measureCoverage, writeCoverage } from '@m2/coverage';
import { expect, it } from 'vitest';
import { folderWith, writeFiles } from '../../../../fixtures/folders.js';
import { rowsWith } from '../../../../fixtures/inventory.js';
import { nodeFile } from '../../../../fixtures/nodes.js';
import { brokenLinks, textOf, useAssets } from './site.js';

const { siteOf } = useAssets();
const [ROW, VARIANT, OLD] = ['7K3QX2M9R2', 'AB3QX2M9R2', 'CD3QX2M9R2'];
const rows = (name) =>
  rowsWith({
    [ROW]: {
      name,
      msc: ['11A41'],
      mentions: ['m2://rec/erdosproblems/1'],
      outcome: { value: 'node', target: ['AAAAAA'], by: 'github:curator' },
    },
    [VARIANT]: { name: 'A variant', related: [ROW] },
    [OLD]: { outcome: { value: 'merged', target: [ROW], rule: 'hash' } },
  });
const TREE = {
  ...nodeFile('AAAAAA', 'statement', { inventory: [ROW], msc: ['11A41'], sources: [{ doi: '10.1/a' }] }),
  ...rows('A <b> problem'),
  'topics/skeletons/11.yaml': 'items: [AAAAAA, {name: not yet}]\n',
};

it('has a card for each row, a map of coverage, and no broken link', async () => {
  const root = folderWith(TREE);
  writeCoverage(root, await measureCoverage(root, () => undefined));
  const { files, pageOf } = await siteOf(root);
  const card = files['inventory/row/7K/index.html'];
  expect(card).toContain('href="https://www.erdosproblems.com/1"');
  expect(textOf(card)).toMatch(
    /A &lt;b&gt; problem.*An entry: Node AAAAAA by github:curator.*Related A variant/,
  );
  for (const page of [pageOf('AAAAAA'), files['inventory/row/CD/index.html']])
    expect(page).toContain(`inventory/row/7K/#${ROW}`);
  expect(files['coverage/index.html']).toContain('C1 not measured, C2 50%');
  expect(brokenLinks(files)).toEqual([]);
});

it("follows a row's new name in a node's page, and goes on past a broken file", async () => {
  const options = { out: folderWith(), cacheDir: folderWith() };
  const { root } = await siteOf(TREE, options);
  writeFiles(root, { ...rows('Renamed'), 'records/inventory/ZZZ.jsonl': '<<<<<<<\n' });
  const { pageOf, report } = await siteOf(root, options);
  expect(pageOf('AAAAAA')).toContain('Renamed');
  expect(report.findings).toMatchObject([{ path: 'records/inventory/ZZZ.jsonl', line: 1 }]);
});
