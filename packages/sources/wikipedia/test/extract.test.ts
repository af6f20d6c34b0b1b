import { expect, test } from 'vitest';
import { analyseArticle } from '../src/index.js';

const analysed = (wikitext, title = 'Widget') => analyseArticle({ page: 1, revision: 1, title, wikitext });
const itemsOf = (wikitext, title?) =>
  analysed(`== Overview ==\n${wikitext}`, title).objects.map(({ kind, name, text }) => [kind, name, text]);

test.each([
  [
    '{{math theorem|<math>\\mathbf\\R_\\max</math>}}',
    [['theorem', undefined, '$\\mathbf{\\mathbb{R}}_{\\max}$']],
  ],
  [
    `=== Examples ===\n${'Prose. '.repeat(40)}\n* Pins`,
    [
      ['example', undefined, `${'Prose. '.repeat(40).trim()}\n\n- Pins`],
      ['example', undefined, 'Pins'],
    ],
  ],
  ['=== Examples ===\n==== Cogs ====\nRound.', [['example', 'Cogs', 'Round.']]],
  [
    '=== Proof ===\n==== Example ====\nOne.\n==== In general ====\nAll.',
    [
      ['proof', undefined, '#### Example\n\nOne.\n\n#### In general\n\nAll.'],
      ['example', undefined, 'One.'],
    ],
  ],
  ['{{math theorem|note=1|If <math>|G|=p</math>.}}', [['theorem', undefined, 'If $|G|=p$.']]],
  ["{{Math_theorem|Zorn's lemma|Chains.}}", [['lemma', "Zorn's lemma", 'Chains.']]],
  [
    '{{math theorem|name=Corollary|math_statement=Both:\n* a\n* b}}',
    [['corollary', undefined, 'Both:\n\n- a\n- b']],
  ],
  ['* See {{math theorem|Deep.}}', [['theorem', undefined, 'Deep.']]],
  [
    "'''Theorem 2 (Euclid).''' We have\n:<math>\\C</math>\nfor all.\n\nLater.",
    [['theorem', 'Euclid', 'We have\n\n$$\\mathbb{C}$$\n\nfor all.']],
  ],
  [
    "'''Lemma''' (Fatou). So.\n''Proof.'' One.\n\nTwo. ∎\n\nLater.",
    [
      ['lemma', 'Fatou', 'So.'],
      ['proof', undefined, 'One.\n\nTwo. ∎'],
    ],
  ],
  ['; Definition : A thing.', [['definition', undefined, 'A thing.']]],
  [
    "{{quote|'''Wilson's theorem.''' One.\n\nTwo.}}\nLater.",
    [['theorem', "Wilson's theorem", 'One.\n\nTwo.']],
  ],
  [
    "<blockquote>'''Theorem.''' One.\n\nTwo.</blockquote>\n\nLater.",
    [['theorem', undefined, 'One.\n\nTwo.']],
  ],
  [
    '{{collapse top|title=Proof}}\nOne.\n\nTwo.\n{{collapse bottom}}\nLater.',
    [['proof', undefined, 'One.\n\nTwo.']],
  ],
  ['{| class="collapsible"\n! Proof\n|-\n| One.\n|}\nLater.', [['proof', undefined, 'One.']]],
  ['{{hidden|Proof of the claim|One.}}', [['proof', undefined, 'One.']]],
  ["=== Wilson's theorem ===\nIt holds.", [['theorem', "Wilson's theorem", 'It holds.']]],
  [
    "=== Wilson's theorem ===\nSo:\n{{math theorem|It holds.}}",
    [['theorem', "Wilson's theorem", 'It holds.']],
  ],
  [
    '=== Examples ===\n* [[Cog]]s\n** small\n* Pins',
    [
      ['example', 'Cog', 'Cogs\n\n   - small'],
      ['example', undefined, 'Pins'],
    ],
  ],
  ['{{glossary}}\n{{term|cog}}\n{{defn|A wheel.}}\n{{glossary end}}', [['definition', 'cog', 'A wheel.']]],
])('finds the items of %j', (wikitext, items) => {
  expect(itemsOf(wikitext)).toEqual(items);
});

test.each([
  "'''Wilson's theorem''' states that it holds.",
  "By '''Theorem 1''' it holds.",
  "=== Relation to Green's theorem ===\nNone.",
  '<!-- {{math theorem|Old.}} --><nowiki>{{math proof|No.}}</nowiki>',
  'Text.<ref>{{math theorem|In a note.}}</ref>',
])('finds none in %j', (wikitext) => {
  expect(itemsOf(wikitext)).toEqual([]);
});

test('a list article has an item for each entry and row, and a glossary for each term', () => {
  expect(
    itemsOf('* [[Cog]]\n{|\n! Name !! Order\n|-\n| Pin || <math>|2|</math>\n|}', 'List of widgets'),
  ).toEqual([
    ['entry', 'Cog', 'Cog'],
    ['entry', 'Pin', '| Name | Order |\n| --- | --- |\n| Pin | $\\vert 2\\vert $ |'],
  ]);
  expect(itemsOf('; cog\n: A wheel.\n; pin : A rod.', 'Glossary of widgets')).toEqual([
    ['definition', 'cog', 'A wheel.'],
    ['definition', 'pin', 'A rod.'],
  ]);
});

test('a cue with nothing behind it stays open, unless there is a reason', () => {
  const wikitext = `{{math theorem|1 + 1 = 2}}
== Proof ==
== Examples ==
=== Example 1 ===
{{main|Cog}}
=== Example 2 ===
A pin.
== References ==
=== Proofs ===
* A book`;
  expect(analysed(wikitext).census.cues.map(({ line, object, waiver }) => [line, object ?? waiver])).toEqual([
    [1, undefined],
    [2, undefined],
    [3, 'container'],
    [4, 'elsewhere'],
    [6, 'o1'],
    [9, 'back-matter'],
  ]);
});

test('a proof is tied to its statement, and a stray one to none', () => {
  const wikitext =
    'It says so.\n== Statement ==\n{{math theorem|A.}}\n== Uses ==\n{{math theorem|B.}}{{math proof|b}}\n== History ==\n{{math proof|c}}\n== Proof ==\na';
  const { objects } = analysed(wikitext, 'Widget theorem');
  expect(objects.filter(({ kind }) => kind === 'proof').map(({ proves }) => proves)).toEqual([
    'o3',
    undefined,
    'o2',
  ]);
});

test('the Markdown has fences, footnotes and formulas, and text stays text', () => {
  const wikitext = `A '''widget '''costs $5 * <x>.<ref name=a/>{{frob}}
== Statement ==
{{math theorem|name=Lemma|<math>\\begin{align}a\\end{align}</math> and <math>\\oops</math><ref name=a>{{cite book|last=Noether|title=Ideals}}</ref>}}`;
  const { markdown, census } = analysed(wikitext);
  expect(markdown.split('\n\n')).toEqual([
    '# Widget',
    '::: {#o1 .definition}',
    'A **widget** costs \\$5 \\* \\<x>.[^1]',
    ':::',
    '## Statement',
    '::: {#o2 .lemma}',
    '**Lemma.**',
    '$\\begin{aligned}a\\end{aligned}$ and $\\oops$[^1]',
    ':::',
    '[^1]: Noether. Ideals',
  ]);
  expect(census).toMatchObject({
    unmapped_templates: ['frob'],
    unconverted: [{ line: 3, cause: '\\oops is unknown to KaTeX' }],
  });
});
