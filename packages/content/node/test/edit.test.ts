import { describe, expect, test } from 'vitest';
import { createNode, editNode, formatNode, getSection, parseNode, setSection } from '../src/index.js';

const TEXT = `---
tag: AAAAAA
kind: statement
name: "Needless quotes"
role: lemma
msc: ["20D60"]   # checked
history:
  notes: |
    Two
    lines

# from the library
sources:
- locator: one # page 3
  book: b
uses:
  - BBBBBB
---

## Statement

Text.  

## History

Old.
`;
const node = parseNode(TEXT);

describe('an edit changes only the lines of its field', () => {
  test.each([
    [{ msc: ['20D60'], audience: undefined }, '', ''],
    [{ role: 'theorem' }, 'role: lemma', 'role: theorem'],
    [{ msc: ['20E05'] }, 'msc: ["20D60"]   # checked', 'msc: ["20E05"] # checked'],
    [{ uses: ['BBBBBB', 'CCCCCC'] }, 'uses:\n  - BBBBBB', 'uses: [BBBBBB, CCCCCC]'],
    [{ history: undefined }, 'history:\n  notes: |\n    Two\n    lines\n', ''],
    [{ audience: 'ug1' }, '# checked\n', '# checked\naudience: ug1\n'],
    [{ inventory: ['7K3QX2M9R2'] }, '  book: b\n', '  book: b\ninventory: [7K3QX2M9R2]\n'],
    [
      { sources: [...node.fields.sources, { doi: '10.1/x' }] },
      '- locator: one # page 3\n  book: b\n',
      '  - book: b\n    locator: one # page 3\n  - doi: 10.1/x\n',
    ],
  ])('%j', (changes, old, fresh) => {
    expect(editNode(node, changes).text).toBe(TEXT.replace(old, fresh));
    const windows = (text: string) => `\ufeff${text.replaceAll('\n', '\r\n')}`;
    expect(editNode(parseNode(windows(TEXT)), changes).text).toBe(windows(TEXT.replace(old, fresh)));
  });
});

test('front matter on one line is written anew', () => {
  const flow = parseNode('---\n{tag: AAAAAA, kind: topic, name: A}\n---\nbody');
  expect(editNode(flow, { name: 'B' }).text).toBe('---\ntag: AAAAAA\nkind: topic\nname: B\n---\nbody');
});

test('an edit that breaks the schema is refused', () => {
  expect(() => editNode(node, { proves: 'BBBBBB' })).toThrow('cannot have "proves"');
  expect(() => editNode(node, { history: { notes: new Date() } })).toThrow(TypeError);
});

test('getSection gives what setSection was given, and by default the main section', () => {
  const node = setSection(
    createNode({ kind: 'concept', name: 'N' }, 'Main.'),
    'Remarks',
    '    code\n\n### More',
  );
  expect([undefined, 'Remarks', 'Notation'].map((name) => getSection(node, name))).toEqual([
    'Main.',
    '    code\n\n### More',
    undefined,
  ]);
});

describe('setSection', () => {
  test.each([
    ['Statement', 'New.', 'Text.  ', 'New.'],
    ['History', '\nNew.\n\n', 'Old.', 'New.'],
    ['Remarks', 'Between.', '## History', '## Remarks\n\nBetween.\n\n## History'],
    ['Explanations', '### L1 agent\n\nLast.', 'Old.\n', 'Old.\n\n## Explanations\n\n### L1 agent\n\nLast.\n'],
    ['History', undefined, '\n## History\n\nOld.\n', ''],
    ['Statement', undefined, '## Statement\n\nText.  \n\n', ''],
    ['Remarks', undefined, '', ''],
  ])('%s as %j', (name, text, old, fresh) => {
    expect(setSection(node, name, text).text).toBe(TEXT.replace(old, fresh));
    expect(setSection(parseNode(TEXT.replaceAll('\n', '\r\n')), name, text).text).toBe(
      TEXT.replace(old, fresh).replaceAll('\n', '\r\n'),
    );
  });

  test('adds to a file with no final line end', () => {
    expect(setSection(parseNode(TEXT.trimEnd()), 'Explanations', 'A.').body).toMatch(
      /\nOld\.\n\n## Explanations\n\nA\.\n$/,
    );
  });

  test('refuses a section of another kind, and text that would leave its section', () => {
    expect(() => setSection(node, 'Proof', 'x')).toThrow('has no section "Proof"');
    expect(() => setSection(node, 'Remarks', 'x\n## Statement\ny')).toThrow('would not stay');
    expect(() => setSection(node, 'Remarks', '```\nopen')).toThrow('would not stay');
    expect(() => setSection(node, 'Remarks', '## Statement\n```\nopen')).toThrow('would not stay');
  });
});

test('a created node is canonical, and knows its place', () => {
  const made = createNode(
    { name: 'P: q', proves: 'BBBBBB', kind: 'proof' },
    { Idea: 'Count.', Proof: 'Done.' },
  );
  expect(made.text).toBe(
    `---\ntag: ${made.tag}\nkind: proof\nname: 'P: q'\nproves: BBBBBB\n---\n\n## Proof\n\nDone.\n\n## Idea\n\nCount.\n`,
  );
  expect(made.path).toMatch(/^nodes\/~\/~[0-9a-f]{8}\.md$/);
  expect(formatNode(made)).toBe(made.text);
});
