import { mainSectionHash } from '@m2/node';
import { describe, expect, it } from 'vitest';
import { nodesOf } from '../../../content/graph/test/world.js';
import { computeStatuses } from '../src/index.js';

const found = (extraction = {}, replay = {}) => ({
  outcome: 'found',
  extraction: {
    ...{
      kind: 'theorem',
      role: 'proof',
      module: 'M',
      type_hash: 'type',
      closure_hash: 'closure',
      statement_pp: 'P',
    },
    ...{ definitions: [], axioms: ['propext'], native_decide_axioms: [], open_decls: [] },
    ...extraction,
  },
  replay: { passed: true, checkers: { lean: '4', m2: '1' }, sandbox: 'bubblewrap', probed: true, ...replay },
});
const bind = (decl, match = 'exact', ...fidelity_reviews) => ({
  system: 'lean4',
  decl,
  match,
  fidelity_reviews,
});
const REVIEWERS = {
  'github:one': ['ror:a'],
  'github:two': ['ror:a'],
  'orcid:3': ['ror:b'],
  'github:x[bot]': [],
  'github:author': [],
};

/** The status of the first node. Each review is of that node's `t` unless it says otherwise. */
function statusOf(specs, declarations, reviews = {}, batteries = {}) {
  const nodes = nodesOf(...specs);
  const records = Object.entries(reviews).map(([id, { tag = specs[0][0], ...fields }]) => [
    id,
    {
      ...{ id, tag, reviewer: 'github:one', decl: 't', verdict: 'faithful' },
      ...{
        statementHash: mainSectionHash(nodes.get(tag) ?? nodes.get(specs[0][0])),
        typeHash: 'type',
        closureHash: 'closure',
      },
      ...fields,
    },
  ]);
  return computeStatuses(nodes, undefined, {
    declarations: new Map(Object.entries(declarations)),
    batteries: new Map(Object.entries(batteries)),
    reviews: {
      reviews: new Map(records),
      reviewers: new Map(Object.entries(REVIEWERS)),
      authors: new Map([
        ['SSSSSS t', ['github:author']],
        ['SSSSSS former', ['github:one']],
      ]),
    },
  }).get(specs[0][0]);
}

const REVIEWED = ['SSSSSS', 'statement', { formal: [bind('t', 'exact', 'r')] }];

describe('E5', () => {
  it('is given to a reviewed statement that two kernels accepted', () => {
    expect(statusOf([REVIEWED], { t: found() }, { r: {} })).toMatchObject({
      evidence: 'E5',
      fidelity: 'F2',
      proof_state: 'checked',
      flags: ['noac', 'orphan'],
      bindings: [{ needs: [] }],
    });
  });

  it('stays when the reviewed declaration has only been renamed', () => {
    const reviews = { r: { decl: 'other', laterNames: ['third', 't'] } };
    expect(statusOf([REVIEWED], { t: found() }, reviews)).toMatchObject({ evidence: 'E5', fidelity: 'F2' });
  });

  it.each([
    ['no such declaration', { outcome: 'absent', reason: 'none' }, 'missing'],
    ['a limit', { outcome: 'undecided', reason: 'time' }, 'unchecked'],
    ['its own sorry', found({ axioms: ['sorryAx'], open_decls: ['t'] }), 'stated'],
    ['an axiom for a theorem', found({ kind: 'axiom', axioms: ['t'] }), 'stated'],
    ['a proposition for a proof', found({ kind: 'def', role: 'proposition' }), 'stated'],
    ['kernels that disagree', found({}, { passed: false }), 'stated'],
    ['a sorry below', found({ axioms: ['sorryAx'], open_decls: ['lemma'] }), 'proved_on_open_lemmas'],
    [
      'an axiom that only has the right name',
      found({ axioms: ['Math2.Hypotheses.rh'] }),
      'proved_on_open_lemmas',
    ],
    ['native evaluation', found({ native_decide_axioms: ['t._native.ax'] }), 'proved_on_open_lemmas'],
    ['a definition', found({ kind: 'def', role: 'data' }), 'checked'],
    ['one kernel', found({}, { checkers: { lean: '4' } }), 'checked'],
    ['no sandbox', found({}, { sandbox: 'none', probed: false }), 'checked'],
    ['a sandbox that was not probed', found({}, { probed: false }), 'checked'],
  ])('is not given for %s', (_, evidence, proof_state) => {
    const status = statusOf([REVIEWED], { t: evidence }, { r: {} });
    expect(status).toMatchObject({ evidence: 'E1', proof_state });
    expect(status.bindings[0].needs).not.toEqual([]);
  });

  it.each([
    [{ tag: 'OTHERS' }, 'missing'],
    [{ decl: 'other' }, 'other_declaration'],
    [{ decl: 'other', laterNames: ['third'] }, 'other_declaration'],
    [{ decl: 'other', laterNames: ['t'], typeHash: 'old' }, 'stale'],
    [{ decl: 'other', laterNames: ['t'], closureHash: 'old' }, 'stale'],
    [{ decl: 'other', laterNames: ['t'], closureHash: '' }, 'stale'],
    [{ decl: 'other', laterNames: ['t'], reviewer: 'github:author' }, 'author'],
    [{ decl: 'former', laterNames: ['t'], reviewer: 'github:one' }, 'author'],
    [{ verdict: 'not-faithful' }, 'not_faithful'],
    [{ statementHash: 'old' }, 'stale'],
    [{ typeHash: 'old' }, 'stale'],
    [{ closureHash: 'old' }, 'stale'],
    [{ reviewer: 'github:nobody' }, 'unregistered'],
    [{ reviewer: 'github:x[bot]' }, 'unregistered'],
    [{ reviewer: 'github:AUTHOR' }, 'author'],
  ])('is not given for a review with %j', (fields, state) => {
    expect(statusOf([REVIEWED], { t: found() }, { r: fields })).toMatchObject({
      evidence: 'E1',
      fidelity: 'F0',
      bindings: [{ reviews: [{ state }] }],
    });
  });

  it("takes a review with no closure hash only where none of the tree's definitions is in play", () => {
    const evidenceWith = (definitions) =>
      statusOf([REVIEWED], { t: found({ definitions }) }, { r: { closureHash: '' } }).evidence;
    expect([evidenceWith([]), evidenceWith([{ decl: 'Prime' }])]).toEqual(['E5', 'E1']);
  });

  it('needs a review of each hypothesis, and is then conditional', () => {
    const specs = [REVIEWED, ['HHHHHH', 'conjecture', { formal: [bind('h', 'exact', 'rh')] }]];
    const declarations = { t: found({ axioms: ['h'] }), h: found({ kind: 'axiom', axioms: ['h'] }) };
    expect(statusOf(specs, declarations, { r: {} })).toMatchObject({
      evidence: 'E1',
      proof_state: 'conditional',
    });
    const status = statusOf(specs, declarations, { r: {}, rh: { tag: 'HHHHHH', decl: 'h' } });
    expect(status).toMatchObject({
      evidence: 'E5',
      bindings: [{ hypotheses: [{ axiom: 'h', tag: 'HHHHHH', reviewed: true }] }],
    });
    expect(status.flags).toContain('conditional');
  });

  it('does not let a node be its own hypothesis', () => {
    const node = ['SSSSSS', 'statement', { formal: [bind('t', 'exact', 'r'), bind('h', 'exact', 'rh')] }];
    const declarations = { t: found({ axioms: ['h'] }), h: found({ kind: 'axiom', axioms: ['h'] }) };
    expect(statusOf([node], declarations, { r: {}, rh: { decl: 'h' } })).toMatchObject({
      evidence: 'E1',
      proof_state: 'proved_on_open_lemmas',
    });
  });
});

it.each([
  ['github:one', 'F2'],
  ['github:two', 'F2'],
  ['orcid:3', 'F3'],
])('with a second review by %s, the fidelity is %s', (reviewer, fidelity) => {
  const node = ['SSSSSS', 'statement', { formal: [bind('t', 'exact', 'r', 's')] }];
  expect(statusOf([node], { t: found() }, { r: {}, s: { reviewer } }).fidelity).toBe(fidelity);
});

it.each([
  ['exact', 'exact', 'checked'],
  ['partial', 'partial', 'stated'],
  ['weaker', 'exact', 'stated'],
])('a checked %s binding and an open %s one make a node %s', (first, second, state) => {
  const node = ['SSSSSS', 'statement', { formal: [bind('t', first), bind('open', second)] }];
  expect(
    statusOf([node], { t: found(), open: found({ axioms: ['sorryAx'], open_decls: ['open'] }) }).proof_state,
  ).toBe(state);
});

describe('F1', () => {
  const UNREVIEWED = ['SSSSSS', 'statement', { formal: [bind('t')] }];
  const PASSED = { f1: true, checks: [] };

  it('does not stand in for a review', () => {
    expect(statusOf([UNREVIEWED], { t: found() }, {}, { 'SSSSSS t': PASSED })).toMatchObject({
      evidence: 'E1',
      fidelity: 'F1',
      bindings: [
        { battery: PASSED, level: '', needs: ['no valid review confirms that it says what the node says'] },
      ],
    });
  });

  it('does not stand in for the review of a hypothesis', () => {
    const stating = ['HHHHHH', 'conjecture', { formal: [bind('guess')] }];
    const declarations = {
      t: found({ axioms: ['guess'] }),
      guess: found({ kind: 'axiom', axioms: ['guess'] }),
    };
    const { bindings } = statusOf([REVIEWED, stating], declarations, { r: {} }, { 'HHHHHH guess': PASSED });
    expect(bindings).toMatchObject([{ level: '', hypotheses: [{ reviewed: false }] }]);
  });

  it.each([
    ['a report that is not F1', { t: found() }, { 'SSSSSS t': { f1: false, checks: [] } }],
    ["another node's report", { t: found() }, { 'TTTTTT t': PASSED }],
    ['a declaration that Lean has not found', {}, { 'SSSSSS t': PASSED }],
  ])('is not given for %s', (_, declarations, batteries) => {
    expect(statusOf([UNREVIEWED], declarations, {}, batteries).fidelity).toBe('F0');
  });
});
