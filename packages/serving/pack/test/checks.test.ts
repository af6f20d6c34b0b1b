import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { commitAll, git } from '../../../../fixtures/git.js';
import { logFile } from '../../../../fixtures/logs.js';
import { nodeFile } from '../../../../fixtures/nodes.js';
import { FORMATS } from '../src/formats/table.js';
import { packVolume } from '../src/index.js';
import { outlineOf, packed, treeWith } from './world.js';

const stating = (text, fields = {}) => nodeFile('AAAAAA', 'statement', fields, `## Statement\n\n${text}\n`);
const preface = (fields) => ({
  glue: [{ at: 'preface', text: 'Welcome.', writer: 'github:one', ...fields }],
});

const CLASH = {
  'notation/global.yaml': String.raw`
- {macro: \abs, denotes: CCCCCC, latex: '\left|#1\right|'}
- {macro: \card, denotes: DDDDDD, latex: '|#1|', variants: [{name: hash, latex: '\#{#1}'}]}
- {macro: \size, denotes: MMMMMM, latex: '\lvert#1\rvert', conflicts: [\abs]}`,
  ...stating(String.raw`$\abs{x} = \card{X}$`),
};
const ZERO = {
  'notation/conventions.yaml': '- {id: zero, default: in, options: [{option: in}, {option: out}]}',
  ...stating('So.', { conventions: [{ convention: 'zero', option: 'out' }] }),
};

const BORROWED =
  'Whenever a bounded family of widgets is given on a compact shelf, some widget of the family outweighs all of its neighbours, and the shelf then leans towards the heaviest corner of the room.';
const withRecord = (licence, access) => ({
  ...stating(BORROWED),
  'manifests/ingest/shelf.yaml': 'source: shelf\n',
  'build/records/shelf.jsonl': `${JSON.stringify({ id: 'w1', kind: 'statement', url: 'https://example.org/w1', licence, class: access, text: BORROWED })}\n`,
});

const FAILING = [
  [
    'PC1',
    { levels: { evidence: 'E2' } },
    {},
    'nodes/AAA/AAAAAA.md:2 "Squares" (AAAAAA) is at E1, and the volume asks for E2',
  ],
  [
    'PC1',
    { levels: { writing: 'W3' }, targets: ['MMMMMM'], assumes: ['CCCCCC'] },
    {},
    /MMMMMM\) is at W\d, and the volume asks for W3/,
  ],
  [
    'PC1',
    {},
    logFile('MMMMMM', ['body.statement', 'quarantine']),
    'the Statement of MMMMMM is in quarantine',
  ],
  [
    'PC2',
    { outline: outlineOf(['MMMMMM', 'DDDDDD', 'AAAAAA']) },
    {},
    'Lemma 1.1 uses "Evenness" (CCCCCC), which comes later, as Definition 1.2',
  ],
  [
    'PC2',
    { outline: outlineOf(['DDDDDD', 'AAAAAA'], ['MMMMMM']) },
    {},
    'nodes/PPP/PPPPPP.md:6 the proof of Claim 1.2 uses "Sums"',
  ],
  ['PC2', {}, nodeFile('MMMMMM', 'statement', { uses: ['AAAAAA'] }), 'which comes later'],
  ['PC2', {}, nodeFile('PPPPPP', 'proof', { proves: 'AAAAAA', uses: ['AAAAAA'] }), 'uses what it proves'],
  [
    'PC3',
    { outline: outlineOf(['DDDDDD', 'AAAAAA']) },
    {},
    'PPPPPP uses "Sums" (MMMMMM), which is neither in the volume nor assumed',
  ],
  [
    'PC3',
    { outline: outlineOf(['DDDDDD']) },
    {},
    'volumes/v.yaml:5 the target "Squares" (AAAAAA) has no place',
  ],
  ['PC3', {}, stating('So.', { uses: ['ZZZZZZ'] }), 'AAAAAA uses "ZZZZZZ", which is no node'],
  [
    'PC3',
    {},
    nodeFile('MMMMMM', 'statement', { retired: { date: '2027-01-01', reason: 'false' } }),
    'which is retired',
  ],
  ['PC4', {}, CLASH, 'notation/global.yaml:3 \\card and \\abs print alike'],
  ['PC4', {}, { ...CLASH, ...stating('$\\abs{x} = \\size{X}$') }, '\\size and \\abs print alike'],
  ['PC5', {}, ZERO, 'takes "out" for zero, and the volume takes "in"'],
  [
    'PC6',
    {},
    stating('See [[this|ZZZZZZ]], and not `[[code|YYYYYY]]`.'),
    'nodes/AAA/AAAAAA.md:10 the link to "ZZZZZZ" ends at no node',
  ],
  [
    'PC6',
    preface({ text: undefined, file: 'hello.md' }),
    { 'volumes/v/hello.md': 'Hello.\n\n[It](m2://ZZZZZZ)' },
    'volumes/v/hello.md:3 the link',
  ],
  ['PC7', preface({ text: 'Let $x > 0$.' }), {}, 'the glue has the formula "x > 0"'],
  ['PC7', preface({ text: 'Hello.\n\n**Theorem 1.** All is well.' }), {}, 'the glue has a statement'],
  ['PC7', preface({ writer: undefined }), {}, 'the glue has no writer'],
  ['PC7', preface({ writer: 'writer@1', run: 'r-1' }), {}, 'by an agent, and no person has confirmed it'],
  ['PC7', preface({ writer: 'writer@1', confirmed: 'bot:two' }), {}, 'no person has confirmed it'],
  ['PC8', {}, withRecord('LicenseRef-closed', 'record'), 'L02: this copies shelf:w1'],
  ['PC8', {}, withRecord('CC-BY-SA-4.0', 'open'), 'L03: this copies shelf:w1'],
  ['PC9', { formats: ['latex', 'typst'] }, {}, 'volumes/v.yaml:6 the format typst has no back end'],
  ['PC10', { exercises: { per_section: 1 } }, {}, 'has 0 exercises, and the volume asks for 1'],
];

describe('the pack checks', () => {
  it.each(FAILING)('%s stops the edition of %j (%#)', async (check, volume, files, message) => {
    const root = treeWith(volume, files);
    const { checks, findings } = await packVolume(root, 'v');
    expect(checks.filter(({ state }) => state === 'fail').map((each) => each.check)).toEqual([check]);
    expect(findings.map(({ path, line, message }) => `${path}:${line} ${message}`)).toEqual([
      typeof message === 'string' ? expect.stringContaining(message) : expect.stringMatching(message),
    ]);
    expect(['build/volumes', 'volumes/v.lock'].filter((path) => existsSync(join(root, path)))).toEqual([]);
  });

  it('PC9 finds a format that comes out otherwise the second time', async () => {
    let runs = 0;
    const spy = vi
      .spyOn(FORMATS, 'latex')
      .mockImplementation(() => new Map([['latex/main.tex', String(runs++)]]));
    onTestFinished(() => spy.mockRestore());
    const { findings } = await packVolume(treeWith({ formats: ['latex'] }), 'v');
    expect(findings).toMatchObject([
      { rule: 'PC9', message: 'latex/main.tex came out otherwise the second time' },
    ]);
  });

  it('PC4 passes with a variant, which the edition then prints', async () => {
    const { edition } = await packed({ notation: { '\\card': 'hash' }, formats: ['latex'] }, CLASH);
    expect(edition['latex/main.tex']).toContain('\\renewcommand{\\card}[1]{\\#{#1}}');
    expect(edition['latex/main.tex']).toMatch(
      /\$\\abs\{\\cdot\}\$ & .*Evenness[\s\S]*\$\\card\{\\cdot\}\$ & .*Even/,
    );
  });

  it('PC5 passes for a node that is said to differ, and tells the reader', async () => {
    const conventions = [{ convention: 'zero', option: 'in', differ: { AAAAAA: 'It counts from one' } }];
    expect((await packed({ conventions }, ZERO)).page).toContain(
      'Departs from <code>zero</code>: It counts from one.',
    );
  });

  it("PC7 passes an agent's glue that a person confirmed, and credits people first", async () => {
    const { page } = await packed(
      preface({ text: 'Proofs come later.', writer: 'writer@1', run: 'r-1', confirmed: 'github:two' }),
    );
    expect(page).toMatch(
      /Proofs come later[\s\S]*CC BY-SA 4.0[\s\S]*github:two: the preface[\s\S]*writer@1, run r-1: the preface/,
    );
  });

  it('PC8 says when it could not run, and does not mind a copy outside the volume', async () => {
    const pc8 = async (...args) => (await packed(...args)).report.checks[7];
    const files = withRecord('LicenseRef-closed', 'record');
    expect(await pc8()).toMatchObject({
      state: 'skip',
      unchecked: ['L02', 'L03'].map((id) => `${id} did not run: the tree has no records of sources`),
    });
    expect((await pc8({}, { 'manifests/ingest/shelf.yaml': 'source: shelf\n' })).unchecked[0]).toContain(
      'the records of shelf are not on this machine',
    );
    expect(await pc8({ targets: ['MMMMMM'] }, files)).toMatchObject({ state: 'pass' });
  });

  it("PC8 holds a release against today's records", async () => {
    const root = treeWith(
      { release: '2027.03' },
      { ...withRecord('LicenseRef-closed', 'record'), '.gitignore': 'build/\n' },
    );
    commitAll(root);
    git(root, 'tag', '2027.03');
    expect((await packVolume(root, 'v')).findings).toMatchObject([
      { rule: 'PC8', path: 'nodes/AAA/AAAAAA.md' },
    ]);
  });
});
