import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from '../../../../fixtures/folders.js';
import { describeWith } from '../../../../fixtures/needs.js';
import { checked } from '../src/figures/draw.js';
import { imported, lemma, r } from './world.js';

const square = r`\begin{tikzcd} \A \arrow[r] & B \end{tikzcd}`;
const source = r`\def\A{\mathbb{A}}` + lemma('a', `\\[${square}\\]`);

test('without TeX a diagram is shown as source, counted, and no fault', async () => {
  const result = await imported(source, { diagrams: { path: folderWith() } });
  expect(result.markdown()).toBe(`\`\`\`tex\n${square.replace('\\A ', r`\mathbb{A}`)}\n\`\`\``);
  expect(result).toMatchObject({
    counts: { diagrams: 1, diagrams_as_source: 1 },
    findings: [],
    undrawnBecause: expect.stringContaining('latex'),
  });
});

test.each([
  '<script>a()</script>',
  '<g onload="a()"/>',
  '<use xlink:href="https://a.org/b"/>',
  '<foreignObject/>',
])('a drawing that holds %s is not published', (markup) => {
  expect(checked(`<svg>${markup}</svg>`)).toHaveProperty('error');
  expect(checked("<?xml version='1.0'?><svg><use xlink:href='#a'/></svg>")).toHaveProperty('svg');
});

describeWith('tex', 'with TeX', () => {
  const diagrams = { path: process.env.PATH };

  test('each diagram is drawn once, and one that fails spoils no other', async () => {
    const result = await imported(
      source + lemma('b', r`$$\xymatrix{\nosuch}$$`) + lemma('c', r`$$\xymatrix{A \ar[r] & B}$$`),
      { diagrams },
    );
    expect(result.problems).toEqual([
      r`main.tex:2: TeX could not draw this diagram, so it is shown as source: \nosuch is not defined`,
    ]);
    const { figures } = result.manifest;
    expect(figures.map(({ file }) => readFileSync(join(result.root, file), 'utf8'))).toEqual([
      expect.stringContaining('<path'),
      expect.stringContaining('<path'),
    ]);
    expect(result.html()).toContain(`<img src="${figures[0].file}"`);
    expect((await result.again({}, { diagrams: undefined })).manifest.figures).toEqual(figures);
  }, 120_000);
});
