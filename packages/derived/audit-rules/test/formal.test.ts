import { buildTree } from '@m2/build';
import { mainSectionHash, parseNode } from '@m2/node';
import { describe, expect, it } from 'vitest';
import { folderWith, writeFiles } from '../../../../fixtures/folders.js';
import { commitAll } from '../../../../fixtures/git.js';
import { leanOptions } from '../../../../fixtures/lean.js';
import { describeWith } from '../../../../fixtures/needs.js';
import { nodeFile, nodeText } from '../../../../fixtures/nodes.js';
import { auditTree } from '../src/index.js';
import { audit, gate, theorem } from './world.js';

const binding = (decl: string, more = {}) => ({
  formal: [{ system: 'lean4', decl, match: 'exact', ...more }],
});
const bound = (more = {}, body?: string) => nodeFile('AAAAAA', 'statement', binding('t', more), body);
const { type_hash, closure_hash } = theorem().extraction;
const LISTED = { fidelity_reviews: ['r-AAAAAA-01'] };
const REVIEWED = {
  ...bound(LISTED),
  'registers/reviewers.reg': 'github:octocat 2027-01-01 11 -\n',
  'reviews/AAA/AAAAAA.yaml': JSON.stringify({
    reviews: [
      {
        ...{
          id: 'r-AAAAAA-01',
          reviewer: 'github:octocat',
          decl: 't',
          verdict: 'faithful',
          type_hash,
          closure_hash,
        },
        statement_hash: mainSectionHash(parseNode(nodeText('AAAAAA', 'statement'))),
      },
    ],
  }),
};
const published = (said = {}) => ({
  'build/status.json': JSON.stringify([
    {
      tag: 'AAAAAA',
      bindings: [
        {
          decl: 't',
          checked: 't',
          match: 'exact',
          level: 'E5',
          reviews: [{ id: 'r-AAAAAA-01', state: 'counts' }],
          ...said,
        },
      ],
    },
  ]),
});
const AT_E5 = { ...REVIEWED, ...published() };
const RESTATED = bound(LISTED, '## Statement\n\nOther text.\n');
const battery = (results: Record<number, string>) => ({
  ...REVIEWED,
  'build/battery.json': JSON.stringify([
    {
      tag: 'AAAAAA',
      decl: 't',
      checks: Object.entries(results).map(([number, result]) => ({ number: Number(number), result })),
    },
  ]),
});
const lean = (extraction = {}, replay = {}, others = {}) => ({
  declarations: { t: theorem(extraction, replay), ...others },
});
const TESTED = { ...lean(), built: ['battery'] };
const SECOND = nodeFile('BBBBBB', 'statement', binding('u'));
const USING = lean({ uses_bound: ['u'] }, {}, { u: theorem() });

/** For each rule: trees that pass, and trees with their one finding, each with what Lean says of it. */
const CASES = {
  G04: {
    pass: [
      [
        { ...bound(), ...SECOND, ...nodeFile('PPPPPP', 'proof', { proves: 'AAAAAA', uses: ['BBBBBB'] }) },
        USING,
      ],
    ],
    fail: [['"t" uses "u", but the node does not use BBBBBB', { ...bound(), ...SECOND }, USING]],
  },
  F01: {
    pass: [[bound(), { ...lean(), marks: { t: ['AAAAAA'] } }]],
    fail: [
      [
        'Lean does not have "a": unknown',
        bound({ adapter: 'a' }),
        lean({}, {}, { a: { outcome: 'absent', reason: 'unknown' } }),
      ],
      [
        'lean/A.lean:7:1: F01: "t" is marked for "BBBBBB", which is no node',
        { ...bound(), 'lean/A.lean': '' },
        { ...lean({ path: 'A.lean', line: 7 }), marks: { t: ['BBBBBB'] } },
      ],
    ],
  },
  F02: {
    pass: [
      [AT_E5, lean()],
      [{ ...AT_E5, ...RESTATED, ...published({ reviews: [{ id: 'r-AAAAAA-01', state: 'stale' }] }) }, lean()],
    ],
    fail: [
      [
        'counts the review "r-AAAAAA-01", but the statement or its Lean form has changed',
        { ...AT_E5, ...RESTATED },
        lean(),
      ],
      ['has changed', AT_E5, lean({ closure_hash: 'other' })],
      ['no such review', { ...bound(), ...published() }, lean()],
    ],
  },
  F03: {
    pass: [
      [bound(), lean({ axioms: ['propext', 'sorryAx'] })],
      [bound({ match: 'partial' }), lean({ axioms: ['u'] })],
      [
        { ...bound(), ...SECOND },
        lean({ axioms: ['u'] }, {}, { u: theorem({ kind: 'axiom', axioms: ['u'] }) }),
      ],
    ],
    fail: [
      ['"t" rests on Math2.Hypotheses.rh', bound(), lean({ axioms: ['Math2.Hypotheses.rh'] })],
      ['"t" rests on sorryAx', bound(), lean({ module: 'Math2.Primes', axioms: ['sorryAx'] })],
    ],
  },
  F04: {
    pass: [[bound(), lean()]],
    fail: [['rests on native evaluation', bound(), lean({ native_decide_axioms: ['t._native.ax'] })]],
  },
  F05: {
    pass: [[AT_E5, lean()]],
    fail: [
      ['at E5, but only one kernel has accepted it', AT_E5, lean({}, { checkers: { lean: '4' } })],
      ['a kernel refuses "t": bad term', AT_E5, lean({}, { passed: false, reason: 'bad term' })],
      ['at E5, but no valid review', { ...bound(), ...published() }, lean()],
    ],
  },
  F07: {
    pass: [
      [{ ...bound({ match: 'partial' }), ...published({ match: 'partial', level: '' }) }, lean()],
      [AT_E5, lean()],
    ],
    fail: [
      [
        'gives the partial binding "t" the level "E5"',
        { ...bound({ match: 'partial' }), ...published() },
        lean(),
      ],
    ],
  },
  F08: {
    pass: [[bound(), lean()]],
    fail: [['"t" is deprecated for "u"', bound(), lean({ deprecated: { new_name: 'u' } })]],
  },
  F09: {
    pass: [
      [battery({ 4: 'pass', 5: 'flag', 6: 'pass' }), TESTED],
      [bound(), lean()],
    ],
    fail: [
      ['"t" is vacuous', battery({ 4: 'fail', 6: 'pass' }), TESTED],
      ['"t" is false', battery({ 4: 'pass', 6: 'fail' }), TESTED],
      ['the battery has not tested it', battery({}), TESTED],
    ],
  },
};

describe.each(Object.entries(CASES))('%s', (rule, { pass, fail }) => {
  it('passes a sound tree', async () => {
    for (const [files, found] of pass)
      expect(await audit(rule, files, found)).toMatchObject({ state: 'pass', findings: [] });
  });

  it.each(fail)('finds: %s', async (finding, files, found) => {
    expect((await audit(rule, files, found)).findings).toEqual([expect.stringContaining(finding)]);
  });
});

describe('no verdict comes', () => {
  it("from a battery's results that this machine did not build", async () => {
    expect((await audit('F09', battery({ 4: 'pass', 6: 'pass' }), lean())).state).toBe('skip');
  });

  it('from a declaration on which Lean gave up', async () => {
    const declarations = { t: { outcome: 'undecided', reason: 'out of time' } };
    expect((await audit('F01', bound(), { declarations })).state).toBe('skip');
  });

  it('from files in build/', async () => {
    const forged = {
      ...AT_E5,
      'lean/lakefile.toml': '',
      'build/extract.json': JSON.stringify([{ decl: 't', ...theorem().extraction }]),
    };
    for (const rule of ['F01', 'F05'])
      expect(await audit(rule, forged, { gate: true, cacheDir: folderWith(), lean: {} })).toMatchObject({
        verdict: 'undecided',
        remedy: 'Run: m2 build',
      });
  });
});

it.each([
  ['a remark on a bound node', bound({}, '## Statement\n\nSome text.\n\n## Remarks\n\nNew.\n'), 'pass'],
  ['its statement', bound({}, '## Statement\n\nOther text.\n'), 'undecided'],
  ['a new binding', SECOND, 'undecided'],
  ['a Lean file', { 'lean/A.lean': '' }, 'undecided'],
  ['the removal of the project', { 'lean/lakefile.toml': null }, 'undecided'],
])('the gate needs Lean only if a binding is at stake: %s', async (_what, edits, verdict) => {
  expect((await gate('F01', { ...bound(), 'lean/lakefile.toml': '' }, edits)).verdict).toBe(verdict);
});

describeWith('lean', 'with Lean', () => {
  it('judges the Lean files as they are now, and not as they were built', async () => {
    const root = folderWith({
      ...bound(),
      '.gitignore': '/build/\n',
      'lean/lakefile.toml': 'name = "a"\n[[lean_lib]]\nname = "A"\n',
      'lean/A.lean': 'theorem t : 1 = 1 := rfl\n',
    });
    commitAll(root);
    const lean = leanOptions();
    const options = { lean, cacheDir: lean.cacheDir };
    await buildTree(root, { ...options, only: ['status'] });
    const run = (more = {}) =>
      auditTree(root, { ...options, select: { groups: ['F'] }, gate: true, ...more });
    expect(await run()).toMatchObject({ verdict: 'pass', findings: [] });
    writeFiles(root, { 'lean/A.lean': 'axiom cheat : 1 = 2\ntheorem t : 1 = 2 := cheat\n' });
    expect((await run({ changed: {} })).findings).toMatchObject([
      { rule: 'F03', path: 'nodes/AAA/AAAAAA.md', message: '"t" rests on cheat' },
    ]);
    writeFiles(root, {
      'lean/A.lean': 'theorem N.t : 1 = 1 ∧ 2 = 2 := by constructor <;> exact slip\n',
    });
    const broken = await run({ changed: {} });
    expect(broken).toMatchObject({ verdict: 'fail', files: 0, changed_files: 1 });
    expect(broken.findings).toMatchObject([
      { rule: 'F14', path: 'lean/A.lean', message: expect.stringContaining('slip') },
      { rule: 'F01', message: 'Lean has no declaration t', remedy: 'Did you mean "N.t"?' },
    ]);
  }, 300_000);
});
