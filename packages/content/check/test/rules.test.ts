import { describe, expect, test } from 'vitest';
import { folderWith } from '../../../../fixtures/folders.js';
import { nodeFile, nodeText } from '../../../../fixtures/nodes.js';
import { checkTree } from '../src/index.js';

async function findingsIn(files: object) {
  const { findings } = await checkTree(folderWith(files));
  return findings.map(
    ({ line, col, rule, message, remedy }) => `${line}:${col} ${rule} ${message} | ${remedy}`,
  );
}

const OTHERS = {
  ...nodeFile('7K3QX2M9R2', 'concept', { aliases: ['prime-number'] }),
  ...nodeFile('RRRRRR', 'concept', { retired: { date: '2026-01-01', reason: 'false' } }),
  ...nodeFile('SSSSSS', 'concept', {
    retired: { date: '2026-01-01', reason: 'duplicate', successor: ['7K3QX2M9R2'] },
  }),
};

/** The body starts on line 8. */
const statement = (body: string) => findingsIn({ ...OTHERS, ...nodeFile('AAAAAA', 'statement', {}, body) });

test('a merge conflict in a body is a finding, unless it is code', async () => {
  const conflict = '<<<<<<< HEAD\nOurs.\n=======\nTheirs.\n>>>>>>> branch\n';
  expect(await statement(`## Statement\n\n${conflict}`)).toEqual([
    expect.stringContaining('10:1 B03 the body holds an unresolved merge conflict'),
  ]);
  expect(await statement(`## Statement\n\n~~~\n${conflict}~~~\n`)).toEqual([]);
});

test('a sound body has no finding', async () => {
  const body =
    '## Statement\n\n[[$|p|$|7K3QX2M9R2]] [[old|SSSSSS]] $k[[x]]$ `$ https://a.org` \\$\n\n## Remarks\n\nhttps://a.org\n';
  expect(await statement(body)).toEqual([]);
});

test('escaped brackets are not taken for a formula', async () => {
  const text = String.raw`\[1, $\S^2$\]\(a\) \[a\\b\] \\(c\\) $\begin{matrix}\end{matrix}$ \begin{x}`;
  expect(await statement(`## Statement\n\n${text.replace(/\\begin\{x\}/, '`$&`')}\n`)).toEqual([]);
});

describe('in a line of a Statement', () => {
  test.each([
    [
      '😀 $a + \\frca12$',
      '10:8 B01 \\frca is neither a KaTeX command nor a macro of this tree | Did you mean "\\frac"?',
    ],
    ['$$a \\\\\n\\right)$$', '11:1 B01 the formula does not render'],
    ['costs $5', '10:7 B01 this $ opens a formula that does not close'],
    ['so \\(x\\) is', '10:4 B01 \\(…\\) makes no formula in a node | Write $…$.'],
    [
      '\\[\n  x^2 \\begin{cases} \\end{cases}\n\\]',
      '10:1 B01 \\[…\\] makes no formula in a node | Write $$…$$.',
    ],
    ['\\[0, 1)\r\n \r\n\\(x\\)', '12:1 B01 \\(…\\) makes no formula'],
    ['\\begin{align*} a \\end{align*}', '10:1 B01 \\begin{align*} makes no formula'],
    ['[[prime-number]]', '10:1 B02 the link has no target | Write it as [[text|prime-number]].'],
    ['[[prime-number|a prime]]', 'The text comes first: [[a prime|prime-number]]'],
    ['[[a|BBBBBB]]', '10:5 B02 the link leads to BBBBBB, which is no node'],
    ['[[a|7K3XQ2M9R2]]', 'Did you mean "7K3QX2M9R2"?'],
    ['[[a|prime-number]]', 'Run "m2 fmt"'],
    ['[[a|prime-numbr]]', 'Did you mean "prime-number"?'],
    ['[[a|https://a.org]]', 'For a web page'],
    ['[[a|RRRRRR]]', 'retired with no successor'],
    ['see www.a.org', '10:5 B02 the Statement holds a web address'],
    ['[see](https://a.org)', '10:7 B02 the Statement holds a web address'],
  ])('%j is found', async (line, expected) => {
    expect(await statement(`## Statement\n\n${line}\n`)).toEqual([expect.stringContaining(expected)]);
  });
});

test.each([
  ['  text\n## Statement\n', '8:3 B03 there is text before'],
  ['# Title\n## Statement\n', '8:1 B03 a body has no heading of level 1'],
  ['## statement\n', 'Did you mean "Statement"?'],
  ['## Statement\n## Proof\n', 'has no section "Proof" | A proof is a node of its own'],
  ['## Statement\n## Statement\n', '9:1 B03 the section "Statement" appears twice'],
  ['## Remarks\n## Statement\n', '9:1 B03 the section "Statement" comes after "Remarks"'],
  ['## Remarks\n', '7:1 B03 the section "Statement" is missing'],
])('the sections of %j are wrong', async (body, expected) => {
  expect(await statement(body)).toEqual([expect.stringContaining(expected)]);
});

test.each([
  [
    nodeFile('AAAAAA', 'statement', { implies: [{ target: 'AAAAAA', via: 'BBBBBB' }] }),
    '6:36 G01 implies.via names BBBBBB',
  ],
  [nodeFile('7K3XQ2M9R2', 'topic'), '2:6 T09'],
  [
    { 'nodes/AAA/AAAAAA.md': nodeText('BBBBBB', 'topic') },
    '2:6 S01 the tag is BBBBBB, but the file is named for AAAAAA',
  ],
  [{ 'nodes/AA/AAAAAA.md': nodeText('AAAAAA', 'topic') }, 'm2 migrate shard3'],
  [nodeFile('AAAAAA', 'topic', {}, `## Summary\n${'é'.repeat(33_000)}`), '1:1 S04'],
  [
    { 'nodes/.keep': '', 'registers/tags.reg': '# h\nAAAAAA topic\n' },
    '2:1 T05 the line has 2 fields, not 3',
  ],
  [{ 'nodes/.keep': '', '.m2-mint.json': '{}' }, 'a mint was interrupted'],
  [
    nodeFile('AAAAAA', 'concept', { specializes: ['AAAAAA'] }),
    '5:15 G03 this concept specializes itself: AAAAAA → AAAAAA',
  ],
  [
    {
      ...nodeFile('AAAAAA', 'statement'),
      ...nodeFile('PPPPPP', 'proof', { proves: 'AAAAAA', uses: ['AAAAAA'] }),
    },
    'G03 this node depends on itself: AAAAAA → PPPPPP → AAAAAA',
  ],
])('tree %# has its one finding', async (files, expected) => {
  expect(await findingsIn(files)).toEqual([expect.stringContaining(expected)]);
});

test('a reference to a file that does not parse does not dangle', async () => {
  const files = { ...nodeFile('AAAAAA', 'topic', { uses: ['BBBBBB'] }), 'nodes/BBB/BBBBBB.md': '' };
  expect(await findingsIn(files)).toEqual([expect.stringContaining('the file is empty')]);
});
