import { describe, expect, it } from 'vitest';
import { computationFiles, IMAGE } from '../../../../fixtures/computations.js';
import { nodeFile, nodeText } from '../../../../fixtures/nodes.js';
import { NODE_V1 } from '../../../../fixtures/old-trees.js';
import { audit } from './world.js';

const [A, B, C, D] = ['AAAAAA', 'BBBBBB', 'CCCCCC', 'DDDDDD'];
const [LONG, MISTYPED] = ['7K3QX2M9R2', '7K3XQ2M9R2'];
const tags = (...lines: string[]) => ({ 'registers/tags.reg': `# tag commit kind\n${lines.join('\n')}\n` });
const record = (tag: string, kind = 'concept') => `${tag} abcdef0 ${kind}`;
const concept = (tag: string, fields = {}, text = 'Text.') =>
  nodeFile(tag, 'concept', fields, `## Summary\n\n${text}\n`);
const statement = (tag: string, fields = {}, text = 'Text.') =>
  nodeFile(tag, 'statement', fields, `## Statement\n\n${text}\n`);
const explained = (text: string) => concept(A, {}, `Text.\n\n## Explanations\n\n${text}`);
const retired = { retired: { date: '2027-01-01', reason: 'duplicate' } };
const retirement = (tag: string) => ({ 'registers/retired.reg': `${tag}\t2027-01-01\tduplicate\t-\n` });
const sources = [{ url: 'https://example.org' }];
const hub = (...forms: string[]) =>
  statement(A, { role: 'fact', generalizes: forms.map((target) => ({ target, map: 'n = 1' })) });
const definitions = (count: number) =>
  Object.assign(
    {},
    ...Array.from({ length: count }, (_, index) =>
      nodeFile(`DEF${100 + index}`, 'definition', { defines: A }),
    ),
  );
const implies = (entry: object) => ({
  ...statement(A, { implies: [{ target: B, ...entry }] }),
  ...statement(B),
  ...nodeFile(C, 'proof', { proves: B }),
});

const DIGEST = IMAGE.split('@')[1];
const images = (digest = DIGEST, name = 'm2-node') => ({
  'manifests/images.yaml': `images:\n  - name: ${name}\n    arm64: ${digest}\n`,
});
const computation = (fields = {}) => ({ ...images(), ...computationFiles(A, fields) });
const certified = (certificate = {}, more = {}) =>
  computation({
    certificate: {
      kind: 'witness',
      artefact: `blake3:${'0'.repeat(64)}`,
      checker: `m2-python@${DIGEST}`,
      ...certificate,
    },
    ...more,
  });

const entry = (macro: string, latex: string, more = '') =>
  `- {macro: '${macro}', latex: '${latex}', ${more}}\n`;
const register = (...entries: string[]) => ({ 'notation/global.yaml': entries.join('') });
const inTopic = (fields: object) => ({
  'notation/groups.yaml': entry('\\Aut', '\\operatorname{Aut}'),
  ...nodeFile(B, 'topic', { aliases: ['groups'] }),
  ...concept(A, fields, 'So $\\alpha \\in \\Aut G$.'),
});
const withMacroFiles = (text: string) => ({
  'notation/global.yaml': text,
  'macros/m2.katex.json': '{\n  "\\\\N": "\\\\mathbb{N}"\n}\n',
  'macros/m2.sty': '\\ProvidesPackage{m2}\n% notation/global.yaml\n\\newcommand{\\N}{\\mathbb{N}}\n',
});
const naturals = entry('\\N', '\\mathbb{N}', 'denotes: the natural numbers');
const curriculum = (...members: string[]) => ({
  'topics/curricula/first.yaml': `courses:\n  - id: algebra\n    members: [${members}]\n`,
  ...concept(A),
  ...concept(B, { uses: [A] }),
});
const follows = (option: string) => ({ conventions: [{ convention: 'naturals', option }] });
const conventions = (fields: object) => ({
  'notation/conventions.yaml':
    '- {id: naturals, default: from-0, options: [{option: from-0}, {option: from-1}]}\n',
  ...concept(A, follows('from-1')),
  ...concept(B, { uses: [A], ...fields }),
});
const introducing = (more: string) => ({
  ...register(entry('\\N', 'N', more)),
  ...nodeFile(A, 'definition', { defines: B, notation: [{ macro: '\\N', meaning: 'Naturals' }] }),
});

/** For each rule: trees that pass, and pairs of a tree and the one finding that it gives. */
const CASES = {
  T02: {
    pass: [{ ...concept(A), ...concept(LONG) }],
    fail: [
      [
        { ...concept(A), 'nodes/BBB/BBBBBB.md': nodeText(A, 'concept') },
        'BBBBBB.md:2:6: T02: nodes/AAA/AAAAAA.md has the tag',
      ],
      [concept('11A41B'), 'starts like an MSC code'],
      [tags(record('12345A')), 'tags.reg:2:1: T02: 12345A is no usable tag'],
    ],
  },
  T03: {
    pass: [{ ...concept(A), 'compute/AAA/AAAAAA/main.py': '~0000000a', 'README.md': '~0000000a' }],
    fail: [
      [concept('~0000000a', { name: 'New' }), '~0000000a.md:2:6: T03: ~0000000a has not been given a tag'],
      [
        { 'lean/A.lean': '\ufeff\r\n@[m2 "~0000000a"]' },
        'lean/A.lean:2:7: T03: the provisional id ~0000000a has no node',
      ],
    ],
  },
  T04: {
    pass: [concept(A, { uses: [B] }, `[[b|${B}]] and \`[[b|ring]]\``)],
    fail: [
      [concept(A, { uses: ['ring'] }), ':5:8: T04: "ring" is an alias'],
      [concept(A, {}, '[[b|ring]]'), ':9:5: T04: "ring" is an alias'],
    ],
  },
  T05: {
    pass: [
      { ...concept(A), ...concept('~0000000a'), ...tags(record(A), record(B)), ...retirement(B) },
      { ...concept(A, retired), ...tags(record(A)), ...retirement(A) },
    ],
    fail: [
      [concept(A), 'AAAAAA has no record'],
      [{ ...concept(A), ...tags(record(A, 'proof')) }, 'has AAAAAA as of kind "proof"'],
      [tags(record(A)), 'tags.reg:2:1: T05: AAAAAA has no node'],
      [tags('AAAAAA abcdef0'), 'the line has 2 fields'],
      [tags(record('AAAAAI')), '"AAAAAI" is no tag'],
      [tags(record(A, 'lemma')), 'is no kind of node'],
      [{ ...concept(A), ...tags('AAAAAA main concept') }, 'hexadecimal'],
      [{ ...concept(A), ...tags(record(A), record(A)) }, 'tags.reg:3:1: T05: AAAAAA has a second record'],
      [{ ...concept(A), ...concept(B), ...tags(record(B), record(A)) }, 'AAAAAA is out of order'],
      [{ ...concept(A, retired), ...tags(record(A)) }, 'is retired, and has no line'],
      [retirement(A), 'retired.reg:1:1: T05: "AAAAAA" is retired, and has no record'],
    ],
  },
  T06: {
    pass: [concept(A, { aliases: ['fermat', 'hilbert-90', 'a5'] })],
    fail: [
      [concept(A, { aliases: ['7k3qx2m9r2'] }), 'reads as a tag'],
      [concept(A, { aliases: ['aaaaaa'] }), 'reads as a tag'],
      [concept(A, { aliases: ['11a41'] }), 'reads as an MSC code'],
      [concept(A, { aliases: ['math-0211159'] }), 'reads as an arXiv id'],
      [
        { 'registers/aliases.reg': `a000040 ${A} 2027-01-01 -\n` },
        'aliases.reg:1:1: T06: the alias "a000040" reads as an OEIS',
      ],
    ],
  },
  T08: {
    pass: [{ ...concept(A), 'registers/inventory/7K3.reg': `# id commit\n${LONG} abcdef0\n` }],
    fail: [
      [
        { ...tags(record(LONG)), 'registers/inventory/7K3.reg': `# id commit\r\n${LONG} abcdef0\r\n` },
        '7K3.reg:2:1: T08',
      ],
    ],
  },
  T09: {
    pass: [{ ...concept(LONG, { inventory: ['000AYPA9AJ'] }), ...tags(record(LONG)) }],
    fail: [
      concept(MISTYPED),
      tags(record(MISTYPED)),
      concept(A, { inventory: [MISTYPED] }),
      { 'registers/inventory/7K3.reg': `${MISTYPED} a\n` },
    ].map((files) => [files, `the check character of ${MISTYPED} is wrong`]),
  },
  S01: { pass: [concept(A)], fail: [[concept(A, { colour: 'red' }), 'colour']] },
  S02: { pass: [nodeFile(A, 'proof', { proves: B })], fail: [[nodeFile(A, 'proof'), 'proves']] },
  S03: { pass: [concept(A)], fail: [[concept(A, { verified: true }), 'verified']] },
  S04: {
    pass: [concept(A, {}, 'x'.repeat(65_000))],
    fail: [[concept(A, {}, 'x'.repeat(65_536)), 'the limit is 65536']],
  },
  S09: {
    pass: [nodeFile(A, 'example', {}, '## Example\n\nRole: exercise.\n')],
    fail: [[NODE_V1, 'EEEEEE.md:12:1: S09']],
  },
  B01: { pass: [concept(A, {}, '$x^2$')], fail: [[concept(A, {}, '$\\nosuch$'), '\\nosuch is neither']] },
  B02: { pass: [concept(A, {}, `[[it|${A}]]`)], fail: [[concept(A, {}, `[[it|${B}]]`), 'which is no node']] },
  B03: { pass: [concept(A)], fail: [[concept(A, {}, '## Proof'), 'has no section "Proof"']] },
  B04: {
    pass: [statement(A, {}, '𝔽'.repeat(1999))],
    fail: [[statement(A, {}, 'x'.repeat(2000)), 'has 2000 characters or more']],
  },
  B05: {
    pass: [explained('### L1 human\n\nOne.\n\n#### More\n\n### L4 agent\n\nTwo.')],
    fail: [
      [explained('Loose.\n\n### L1 human'), ':13:1: B05: this text belongs to no explanation'],
      [explained('### L5 human'), '"L5 human" is not a level and a writer'],
    ],
  },
  B06: { pass: [concept(A)], fail: [[concept(A, {}, ' '), 'B06: the Summary is empty']] },
  G01: {
    pass: [{ ...concept(A, { uses: [B] }), ...concept(B) }],
    fail: [[concept(A, { uses: [B] }), 'which is no node']],
  },
  G02: {
    pass: [
      {
        ...concept(A, { same_as: { nlab: 'Q1', oeis: null } }),
        ...concept(B, { same_as: { wikidata: 'Q1', oeis: null } }),
        ...concept(C, { same_as: { wikidata: 'Q1' }, ...retired }),
      },
    ],
    fail: [
      [
        { ...concept(A, { same_as: { wikidata: 'Q1' } }), ...concept(B, { same_as: { wikidata: 'Q1' } }) },
        'G02: AAAAAA is the same as wikidata "Q1" too',
      ],
    ],
  },
  G03: {
    pass: [{ ...concept(A, { specializes: [B] }), ...concept(B) }],
    fail: [
      [{ ...concept(A, { specializes: [B] }), ...concept(B, { specializes: [A] }) }, 'specializes itself'],
    ],
  },
  G05: {
    pass: [
      statement(A, { sources }),
      statement(A, { formal: [{ system: 'rocq', decl: 'a', match: 'exact' }] }),
      statement(A, retired),
      { ...statement(A), ...nodeFile(B, 'proof', { proves: A }) },
    ],
    fail: [
      [statement(A), 'has no source, no proof and no binding'],
      [
        { ...statement(A, { proofs: [B] }), ...nodeFile(B, 'proof', { proves: A, ...retired }) },
        'has no source',
      ],
    ],
  },
  G06: {
    pass: [
      nodeFile(A, 'conjecture', { sources, history: { posed_by: 'Goldbach' } }),
      nodeFile(A, 'problem', retired),
    ],
    fail: [
      [nodeFile(A, 'problem', { history: { posed_by: 'Hilbert' } }), 'the problem has no source'],
      [nodeFile(A, 'conjecture', { sources }), 'does not say who posed it'],
    ],
  },
  G07: {
    pass: [hub(), { ...hub(B, C), ...statement(D, { generalizes: [{ target: A, map: 'n = 1' }] }) }],
    fail: [[hub(B, C, C), 'joins only 2 statements']],
  },
  G08: {
    pass: [{ ...nodeFile(A, 'topic'), ...concept(B, { topics: [A] }), ...concept(C, { uses: [B] }) }],
    fail: [
      [
        {
          ...nodeFile(A, 'topic'),
          ...concept(B, { topics: [A] }),
          ...concept(C, { uses: [B], ...retired }, `[[b|${B}]]`),
        },
        'AAAAAA.md:4:7: G08',
      ],
    ],
  },
  G09: {
    pass: [
      { ...concept(A), ...definitions(12) },
      { ...concept(A, {}, 'Text.\n\n## Remarks\n\nThey differ.'), ...definitions(13) },
    ],
    fail: [[{ ...concept(A, {}, 'Text.\n\n## Remarks'), ...definitions(13) }, 'over 12 definitions']],
  },
  G10: {
    pass: [implies({ via: C })],
    fail: [
      [implies({}), 'has no "via"'],
      [implies({ via: B }), 'which is of kind statement'],
    ],
  },
  C01: {
    pass: [computation(), computation({ engine: { entry: 'compute/AAA/AAAAAA/main.mjs' } })],
    fail: [
      [computation({ engine: { entry: 'other.py' } }), 'there is no file compute/AAA/AAAAAA/other.py'],
      [computation({ engine: { entry: '../main.mjs' } }), 'engine.entry names no file'],
      [computation({ engine: { resources: { wall: 'long' } } }), 'engine.resources.wall cannot be'],
      [{ ...computation(), ...images(DIGEST, 'm2-gap') }, 'has no image "m2-node"'],
      [
        { ...computation(), 'manifests/images.yaml': 'images:\n  - a: b: c\n' },
        'manifests/images.yaml:2:1: C01',
      ],
    ],
  },
  C03: {
    pass: [computation()],
    fail: [
      [
        { ...computation(), ...images(`sha256:${'2'.repeat(64)}`) },
        'no digest that manifests/images.yaml has for "m2-node"',
      ],
      [certified(), '"m2-python"'],
    ],
  },
  C04: {
    pass: [
      certified(),
      certified({ checker: IMAGE }),
      certified({ checker_entry: 'check.py' }, { code: { 'check.py': '' } }),
    ],
    fail: [
      [certified({ kind: 'hunch' }), '"hunch" is no kind of certificate'],
      [certified({ kind: 'lrat' }), '"m2-python" is no checker of this lrat certificate'],
      [
        certified({ checker: IMAGE, checker_entry: 'check.py' }, { code: { 'check.py': '' } }),
        '"m2-node" is no checker',
      ],
      [
        certified(
          { kind: 'group-id', checker: `m2-gap@${DIGEST}` },
          { engine: { image: `m2-gap@${DIGEST}` } },
        ),
        '"m2-gap" is no checker',
      ],
      [certified({ checker_entry: 'check.py' }), 'there is no file compute/AAA/AAAAAA/check.py'],
    ],
  },
  C05: {
    pass: [{ ...computation(), 'build/compute/AAAAAA/amd64/stdout': '91 = 7 * 13\n' }],
    fail: [
      [
        { ...computation(), 'build/compute/AAAAAA/amd64/stderr': '\nno route to api.openai.com\n' },
        'stderr:2:13: C05',
      ],
    ],
  },
  F06: {
    pass: [
      {
        'lean/Math2.lean':
          '/- a /- sorry -/ sorry -/ def «sorry» := "admit" -- axiom\ndef no_sorry := A.sorry',
        'lean/Math2/Hypotheses/RH.lean': 'axiom rh : p',
        'lean/Other.lean': 'sorry',
      },
    ],
    fail: [
      [{ 'lean/Math2/A.lean': 'theorem a : p := by\r\n  (sorry)' }, 'lean/Math2/A.lean:2:4: F06: "sorry"'],
      [{ 'lean/Math2.lean': '@[implemented_by g] def f := 1' }, '"implemented_by"'],
    ],
  },
  N01: {
    pass: [inTopic({ topics: [B] }), inTopic({ notation: [{ macro: '\\Aut', meaning: 'Automorphisms' }] })],
    fail: [
      [inTopic({}), ':9:16: N01: \\Aut is registered only for other topics'],
      [
        { ...withMacroFiles(entry('\\Z', 'Z')), ...concept(A, {}, '$\\N \\subset \\Z$, $\\N$') },
        '\\N has no entry',
      ],
    ],
  },
  N02: {
    pass: [
      register(entry('\\a', 'P', `scope: ${A}`), entry('\\b', 'P', `scope: ${B}`)),
      register(entry('\\a', 'P', "conflicts: ['\\b']"), entry('\\b', 'P', "conflicts: ['\\a']")),
    ],
    fail: [
      [
        register(
          entry('\\a', '\\mathbb{P}', "conflicts: ['\\b']"),
          entry('\\b', '\\mathbb P', `scope: ${B}`),
        ),
        'global.yaml:2:3: N02: \\b prints the same as \\a',
      ],
    ],
  },
  N03: {
    pass: [curriculum(A, B), curriculum(B)],
    fail: [[curriculum(B, A), 'first.yaml:3:15: N03: BBBBBB comes before AAAAAA']],
  },
  N04: {
    pass: [conventions(follows('from-1'))],
    fail: [
      [conventions({}), 'AAAAAA takes "from-1" for naturals'],
      [conventions(follows('from-2')), 'has no option "from-2"'],
    ],
  },
  N05: {
    pass: [
      { ...concept(A, { specializes: [B] }), ...concept(B), ...concept(C, { topics: [D] }) },
      {
        ...concept(A),
        'manifests/imports/notes.jsonl': [
          {
            format: 'm2-import',
            version: 1,
            title: 'N',
            authors: [],
            entry: 'a.tex',
            edges: 'uses',
            unconverted: {},
          },
          {
            ...{
              type: 'node',
              tag: B,
              environment: 'definition',
              caption: 'Definition',
              path: 'a.tex',
              line: 1,
            },
            ...{
              hash: '0'.repeat(16),
              fingerprint: '0'.repeat(16),
              concept: { tag: A, hash: '0'.repeat(16) },
            },
          },
        ]
          .map((line) => `${JSON.stringify(line)}\n`)
          .join(''),
      },
    ],
    fail: [[concept(A, { msc: ['11A41'] }), 'is in no topic']],
  },
  N06: {
    pass: [withMacroFiles(naturals)],
    fail: [
      [withMacroFiles(entry('\\N', '\\mathbb{N}')), 'does not say what it denotes'],
      [withMacroFiles(entry('\\N', '\\mathbb{N}', 'denotes: [one, two]')), 'denotes 2 things'],
      [withMacroFiles(entry('\\N', '\\mathbb{N}', `denotes: ${A}`)), 'which is no node'],
      [withMacroFiles(`${naturals}- {macro: Z}\n`), 'global.yaml:2:3: N06: "Z" is no name for a macro'],
      [
        { ...withMacroFiles(naturals), 'macros/m2.katex.json': '{}' },
        'm2.katex.json:1:1: N06: this file is not what the register gives',
      ],
    ],
  },
  N07: {
    pass: [introducing(`introduced_by: ${A}`)],
    fail: [[introducing(`introduced_by: ${B}`), 'no entry has \\N as introduced']],
  },
};

describe.each(Object.entries(CASES))('%s', (rule, { pass, fail }) => {
  it('passes a sound tree', async () => {
    for (const files of pass) expect(await audit(rule, files)).toMatchObject({ state: 'pass', findings: [] });
  });

  it.each(fail.map(([files, finding]) => [finding, files]))('finds: %s', async (finding, files) => {
    expect((await audit(rule, files)).findings).toEqual([expect.stringContaining(finding)]);
  });
});
