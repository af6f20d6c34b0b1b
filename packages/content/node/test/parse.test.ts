import { describe, expect, test } from 'vitest';
import { builtInSchema, parseNode, parseSchema, readNode, referencesOf } from '../src/index.js';

const node = (lines: string, head = 'tag: AAAAAA\nkind: concept\nname: N\n') =>
  `---\n${head}${lines}---\n\n## Summary\n`;
const report = (text: string, schema = builtInSchema()) =>
  readNode(text, { schema }).findings.map(
    ({ line, col, rule, message, remedy }) => `${line}:${col} ${rule} ${message} | ${remedy}`,
  );

test('a node has its fields, its body and the line where that starts', () => {
  const text = `\ufeff${node('same_as: {oeis: null}\nhistory:\n  notes: yes\nretired: {date: 2026-11-03, reason: "false"}\n').replaceAll('\n', '\r\n')}`;
  expect(parseNode(text, { path: 'a.md' })).toEqual({
    path: 'a.md',
    text,
    tag: 'AAAAAA',
    kind: 'concept',
    name: 'N',
    fields: {
      ...{ tag: 'AAAAAA', kind: 'concept', name: 'N', same_as: { oeis: null }, history: { notes: 'yes' } },
      retired: { date: '2026-11-03', reason: 'false' },
    },
    body: '\n## Summary\n',
    bodyLine: 10,
  });
});

test('parseNode throws with every finding', () => {
  expect(() => parseNode(node('msc: [1]\naudience: all\n'), { path: 'a.md' })).toThrow(
    expect.objectContaining({
      message: expect.stringMatching(/^a\.md:5:7: .*\(and 1 more\)$/),
      findings: [expect.anything(), expect.anything()],
    }),
  );
});

test.each([
  ['formal: A.b', 'Write it as: formal: [{system: lean4, decl: A.b, match: exact}]'],
  ['formal: [A.b]', 'Write it as: formal: [{system: lean4, decl: A.b, match: exact}]'],
  ['formal: [{system: lean4, decl: A.b}]', 'Add "match": exact, stronger'],
  ['sources: [https://a.org]', "Write it as: sources: [{url: 'https://a.org'}]"],
])('the remedy for %j shows the whole form', (line, remedy) => {
  expect(report(node(`${line}\n`, 'tag: AAAAAA\nkind: conjecture\nname: N\n'))).toEqual([
    expect.stringContaining(remedy),
  ]);
});

describe('a file that does not parse gives one finding', () => {
  test.each([
    ['', '1:1 S01 the file is empty'],
    ['\n---\n', '1:1 S01 the first line is not exactly'],
    ['---\na: b\n--- \ntext\n', '3:1 S01 the front matter never ends'],
    ['--- \na: b\n---\n', '1:4 S01 the first "---" has a space after it'],
    [
      node('<<<<<<< HEAD\nmsc: []\n=======\nuses: []\n>>>>>>> b\n'),
      '5:1 S01 the front matter holds an unresolved merge',
    ],
    ['---\n---\n', '2:1 S01 the front matter is not a mapping'],
    ['---\n- a\n---\n', '2:1 S01 the front matter is not a mapping'],
    [node('name: M\n'), '5:1 S01 the key "name" appears twice'],
    [node('history: {notes: a, "notes": b}\n'), '5:21 S01 the key "notes" appears twice'],
    [node('uses: [😀, *a]\n'), '5:11 S01 YAML anchors and aliases'],
    [node('uses: &a []\n'), '5:10 S01 YAML anchors and aliases'],
    [node('<<: {a: b}\n'), '5:1 S01 YAML merge keys'],
    [node('x: !!binary YQ==\n'), '5:13 S01 YAML type tags'],
    [node('claim: a: b\n'), '5:8 S01 the front matter is not valid YAML'],
    [node('claim: "\\sqrt"\n'), 'Put TeX in single quotes'],
    [node('uses: [A\n'), '5:9 S01 the front matter is not valid YAML'],
    [node(`x: ${'['.repeat(50_000)}\n`), '5:36 S01 the front matter nests'],
    [node(`x:\n${'- '.repeat(20_000)}a\n`), ' S01 the front matter n'],
  ])('case %#', (text, expected) => {
    expect(report(text)).toEqual([expect.stringContaining(expected)]);
  });
});

describe('a schema finding points at its cause, and says what to do', () => {
  test.each([
    [
      'msc: [20E05]\n',
      `5:7 S01 msc[0] must be text, but YAML reads "20E05" as a number | Put it in quotes: '20E05'`,
    ],
    ['msc: [11a41]\n', '5:7 S01 msc[0] cannot be "11a41" | Write an MSC code such as'],
    ['uses: BBBBBB\n', 'Write it as a list: [BBBBBB]'],
    ['uses:\n', '5:6 S01 uses is empty'],
    ['uses: [group]\n', '5:8 S01 "group" in uses[0] is not a tag | Run "m2 fmt"'],
    ['uses: [7k3qx2m9r2]\n', 'Write it as 7K3QX2M9R2'],
    ['uses: [BBBBBB, BBBBBB]\n', '5:16 S01 uses has this item twice'],
    ['usse: []\n', '5:1 S01 "usse" is not a field of a node | Did you mean "uses"?'],
    ['__proto__: {a: b}\n', '5:1 S01 "__proto__" is not a field'],
    [
      'role: lemma\n',
      '5:1 S01 a node of kind concept cannot have "role" | Remove it. It belongs to the kind statement.',
    ],
    ['audience: reserch\n', '5:11 S01 audience cannot be "reserch" | Did you mean "research"?'],
    ['verified: true\n', '5:1 S03 a node may not claim its own "verified"'],
    ['sources:\n  - locator: x\n', '6:5 S01 sources[0] must have exactly one key'],
    ['sources:\n  - {doi: a, book: b}\n', '6:5 S01 sources[0] must have exactly one key'],
    ['sources: [Euclid]\n', '5:11 S01 sources[0] must be a mapping'],
    [
      'sources:\n  - book: b\n    locater: x\n',
      '7:5 S01 "locater" is not a key of sources[0] | Did you mean "locator"?',
    ],
    ['retired: {date: 2026-02-30, reason: split}\n', '5:17 S01 retired.date cannot be "2026-02-30"'],
    ['retired: {reason: split}\n', '5:10 S01 retired lacks "date"'],
  ])('%j', (lines, expected) => {
    expect(report(node(lines))).toEqual([expect.stringContaining(expected)]);
  });

  test('each required field is named', () => {
    expect(report(node('', 'tag: AAAAAA\nkind: statement\n'))).toEqual([
      '2:1 S02 the node lacks "name" | Add "name".',
      '2:1 S02 the node lacks "role" | Add "role": theorem, lemma, proposition, corollary, fact or axiom.',
    ]);
  });
});

test('node.v1 has no exercises', () => {
  const exercise = node(
    'about: [BBBBBB]\ndifficulty: 2\nmath_group: B\ncheck: exact\n',
    'tag: AAAAAA\nkind: exercise\nname: N\n',
  );
  expect(report(exercise)).toEqual([]);
  expect(report(exercise, builtInSchema('node.v1'))[0]).toContain('m2 migrate node.v2');
});

describe("a tree's own schema", () => {
  const own = (change: object) =>
    parseSchema(JSON.stringify({ ...builtInSchema().json, ...change }), 'schema/node.v2.json');

  test('may add a field', () => {
    const schema = own({ properties: { ...builtInSchema().json.properties, colour: { type: 'string' } } });
    expect(parseNode(node('colour: red\n'), { schema }).fields.colour).toBe('red');
  });

  test('may use other keywords', () => {
    const reference = { anyOf: [{ pattern: '^[A-Z]{6}$' }, { pattern: '^~' }] };
    const schema = own({
      additionalProperties: undefined,
      properties: { uses: { items: reference }, msc: false },
      maxProperties: 3,
    });
    expect(report(node('uses: [group]\nmsc: []\n'), schema)).toEqual([
      expect.stringContaining('5:8 S01 "group" in uses[0] is not a tag'),
      expect.stringContaining('6:1 S01 "msc" is not a field'),
    ]);
    expect(report(node('uses: []\n'), schema)).toEqual([
      expect.stringContaining('See "maxProperties" in schema/node.v2.json'),
    ]);
  });

  test('is refused by name when it is broken', () => {
    expect(() => parseSchema('{\n  "a" 1}', 'schema/node.v2.json')).toThrow(
      'schema/node.v2.json:2:7: the schema is not valid JSON',
    );
    expect(() => report(node(''), own({ $ref: '#/nowhere' }))).toThrow(
      'schema/node.v2.json:1:1: the schema cannot be used',
    );
  });
});

test('a loose reading drops what has the wrong type, and keeps the rest', () => {
  const text = node(
    'uses: [BBBBBB, 5, [x]]\nabout: no\nimplies: [{target: CCCCCC}]\n',
    'kind: statement\nname: 7\n',
  );
  expect(readNode(text, { path: 'nodes/AAA/AAAAAA.md' })).toMatchObject({
    findings: [],
    node: {
      tag: 'AAAAAA',
      name: 'AAAAAA',
      fields: expect.objectContaining({ uses: ['BBBBBB'], implies: [] }),
    },
  });
  expect(readNode(text).node.fields).not.toHaveProperty('about');
  expect(readNode(node('', 'kind: concep\n'))).toEqual({
    findings: [expect.objectContaining({ remedy: 'Did you mean "concept"?' })],
  });
});

test('references are found at every depth', () => {
  const fields = {
    name: 'A',
    proves: 'B',
    bounds: [{ target: 'C', value: 'x', via: 'D' }],
    retired: { note: 'y', successor: ['E'] },
  };
  expect(referencesOf(fields)).toEqual([
    { field: ['proves'], target: 'B' },
    { field: ['bounds', 0, 'target'], target: 'C' },
    { field: ['bounds', 0, 'via'], target: 'D' },
    { field: ['retired', 'successor', 0], target: 'E' },
  ]);
});
