import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { folderWith } from '../../../../fixtures/folders.js';
import { imported } from './imported.js';

const read = (source, files) => imported(source, { from: folderWith(files) });
const places = ({ findings }) => findings.map(({ path, line, message }) => `${path}:${line}: ${message}`);

describe('stacks', () => {
  const chapter = String.raw`\begin{document}
\title{\'Etale maps}
\label{section-phantom}
\section{Basics}
\label{section-basics}
\begin{lemma}[Small lemma]
\label{lemma-small}
Every finite flat module over a local ring is free of finite rank.
\begin{equation}
\label{equation-rank}
n = m
\end{equation}
\end{lemma}
\begin{verbatim}
\begin{lemma}
\label{lemma-shown}
\end{verbatim}
\begin{theorem}
\label{theorem-large}
It holds.
\end{theorem}
\begin{proof}
By \ref{lemma-small} and \ref{maps-equation-rank}.
\end{proof}
\end{document}
`;
  const labels = ['section-phantom', 'section-basics', 'lemma-small', 'equation-rank', 'theorem-large'];
  const files = {
    'tags/tags': `# comment\n0000,book-part-first\n${labels.map((label, at) => `000${at + 1},maps-${label}\n`).join('')}`,
    'chapters.tex': String.raw`\item \hyperref[maps-section-phantom]{Maps}`,
    'maps.tex': chapter,
  };

  test('gives each tag its place and what its proof cites, and keeps no text', async () => {
    const { records, findings } = await read('stacks', files);
    expect(findings).toEqual([]);
    expect(records.map(({ id, type, title }) => [id, type, title])).toEqual([
      ['0000', 'part', 'first'],
      ['0001', 'chapter', 'Étale maps'],
      ['0002', 'section', 'Basics'],
      ['0003', 'lemma', 'Small lemma'],
      ['0004', 'equation', undefined],
      ['0005', 'theorem', undefined],
    ]);
    expect(records[3]).toMatchObject({
      ...{ locator: 'maps.tex:6', class: 'gfdl', prints: expect.any(String) },
      extra: { chapter: '0001', section: '0002' },
    });
    expect(records[5].refs).toEqual(['0003', '0004']);
    expect(JSON.stringify(records)).not.toContain('local ring');
  });

  test('reports a tag whose label is only shown as code', async () => {
    const result = await read('stacks', {
      ...files,
      'tags/tags': '0001,maps-lemma-small\n0002,maps-lemma-shown\n',
    });
    expect(places(result)).toEqual(['tags/tags:2: no chapter has the label maps-lemma-shown']);
  });

  test('refuses a chapter that is cut short, since its tags would seem retired', async () => {
    await expect(read('stacks', { ...files, 'maps.tex': chapter.slice(0, 200) })).rejects.toThrow(
      /maps.tex:\d+: .*cut short/,
    );
  });
});

describe('thousand_plus', () => {
  const theorem = (more) =>
    `---\n# Rolle's theorem\nwikidata: Q193286\nmsc_classification: 5\nwikipedia_links:\n  - "[[Rolle's theorem]]"\n  - "[[Calculus#Rolle|Rolle's lemma]]"\n${more}---\n`;

  test('is the same as its item only without a suffix, and never as a section of a page', async () => {
    const result = await read('thousand_plus', {
      '_thm/Q193286.md': theorem(
        'lean:\n  - status: formalized\n    identifiers: [rolle]\nrocq:\n  - status: statement\n',
      ),
      '_thm/Q193286X.md': theorem('id_suffix: X\n'),
      '_thm/Q2.md': '---\nwikidata: Q',
    });
    const subject = { wikidata: ['Q193286'], wikipedia: ["Rolle's theorem"] };
    const [whole, part] = result.records;
    expect(whole).toMatchObject({
      ...{ id: 'Q193286', title: "Rolle's theorem", aliases: ["Rolle's lemma"], msc: ['05'] },
      ...{ ids: { ...subject, lean: ['rolle'] }, extra: { proved_in: ['lean'], stated_in: ['rocq'] } },
    });
    expect([part.id, part.ids, part.related]).toEqual(['Q193286X', undefined, subject]);
    expect(places(result)).toEqual(['_thm/Q2.md:1: the file has no whole front matter']);
  });
});

describe('erdosproblems', () => {
  const problem = (number, more = '') =>
    `- number: "${number}"\n  informal_status:\n    state: "open"\n${more}\n`;
  const list = (text) => read('erdosproblems', { 'data/problems.yaml': text });

  test('keeps the short name, the prize and real sequences only', async () => {
    const { records } = await list(
      `# note\n${problem(7, '  prize: "₹100"\n  oeis: ["A000040", "possible"]\n  comments: "odd covers"\n  tags:\n  - primes')}` +
        problem(8, '  prize: "no"\n  comments: "ambiguous statement"'),
    );
    expect(records[0]).toMatchObject({
      ...{
        id: '7',
        kind: 'problem',
        title: 'odd covers',
        aliases: ['Erdős Problem 7'],
        locator: 'data/problems.yaml:2',
      },
      ...{ ids: { erdos: ['7'] }, related: { oeis: ['A000040'] } },
      extra: { status: 'open', prize: '₹100', tags: ['primes'], posed_by: 'Paul Erdős' },
    });
    expect([records[1].title, records[1].extra.prize]).toEqual(['Erdős Problem 8', undefined]);
  });

  test('reports a faulty problem, and reads those after it', async () => {
    const result = await list(`${problem(1)}- number: "2"\n${problem(3)}`);
    expect(result.records.map(({ id }) => id)).toEqual(['1', '3']);
    expect(places(result)).toEqual(['data/problems.yaml:5: problem 2 has no status']);
  });

  test.each(['- number: "2', '- number: "2"\n', problem(2, '  oeis: ["A000040",')])(
    'refuses a list that ends in %j',
    (end) => expect(list(problem(1) + end)).rejects.toThrow(/problems.yaml:\d+: the file seems cut short/),
  );
});

describe('formal_conjectures', () => {
  const path = 'FormalConjectures/ErdosProblems/12.lean';
  const source = `import Util
/-!
# Erdős Problem 12
[here](https://www.erdosproblems.com/12), [there](https://en.wikipedia.org/wiki/Sz%C3%A9p_(set)).
-/
namespace Erdos12
/-- Is $n$ /- nested -/ small? See https://oeis.org/A000040. -/
-- a remark
@[category research open, AMS 5 11]
theorem erdos_12 (n : ℕ := 1) : -- why
    let k := n
    k < 2 := by
  sorry
/- @[category textbook] theorem hidden : True := sorry -/
@[simp, category research solved, AMS 11,
  formal_proof using lean4 at "https://example.org/p]"]
private lemma erdos_12.variants.weak : "a:=b" ≠ "" := sorry
@[category test, AMS 11]
theorem check : True := trivial
theorem plain : True := trivial
end Erdos12
`;

  test('the main theorem is the problem, and a variant only points to it', async () => {
    const { records } = await read('formal_conjectures', { [path]: source });
    expect(records).toHaveLength(2);
    const [main, variant] = records;
    expect(main).toMatchObject({
      ...{ id: 'Erdos12.erdos_12', kind: 'conjecture', title: 'Erdős Problem 12', msc: ['05', '11'] },
      ...{ locator: `${path}:10`, text: 'Is $n$ /- nested -/ small? See https://oeis.org/A000040.' },
      extra: {
        statement: 'theorem erdos_12 (n : ℕ := 1) :\n    let k := n\n    k < 2',
        module: 'FormalConjectures.ErdosProblems.«12»',
      },
    });
    expect(main.ids).toEqual({ erdos: ['12'], lean: ['Erdos12.erdos_12'] });
    expect(main.related).toEqual({ oeis: ['A000040'], wikipedia: ['Szép (set)'] });
    expect([variant.kind, variant.ids, variant.related.erdos, variant.text]).toEqual([
      ...['statement', { lean: ['Erdos12.erdos_12.variants.weak'] }, ['12'], undefined],
    ]);
    expect(variant.extra).toMatchObject({
      statement: 'lemma erdos_12.variants.weak : "a:=b" ≠ ""',
      formal_proofs: ['https://example.org/p]'],
    });
  });

  test('text that the project took from elsewhere keeps its terms', async () => {
    const theorem = (name) =>
      `/-- Every large even number is a sum of two primes. -/\n@[category textbook]\ntheorem ${name} : True := sorry`;
    const { records } = await read('formal_conjectures', {
      'FormalConjectures/Arxiv/A.lean': theorem('a'),
      'FormalConjectures/Wikipedia/W.lean': theorem('w'),
    });
    expect(records.map(({ licence, text }) => [licence, text !== undefined])).toEqual([
      ['NOASSERTION', false],
      ['CC-BY-SA-4.0', true],
    ]);
  });

  test.each([
    ['small?', '7: the file is cut short: this comment never ends'],
    ['-- a remark', '7: the file is cut short: no declaration follows the last docstring'],
    [' < 2', '10: the file is cut short: Erdos12.erdos_12 has no proof'],
  ])('reports a file that ends before %j', async (mark, finding) => {
    const cut = 'FormalConjectures/Cut.lean';
    const result = await read('formal_conjectures', {
      [path]: source,
      [cut]: source.slice(0, source.indexOf(mark)),
    });
    expect(places(result)).toEqual([`${cut}:${finding}`]);
    expect(result.records).toHaveLength(2);
  });
});

describe('setmm', () => {
  const database = `$(
=-=-=-=-=-=-=-=-
  Implication
=-=-=-=-=-=-=-=-
$)
$c |- wff ( ) -> $. $v p q $. wp $f wff p $.
$( Syntax. $) wi $a wff ( p -> q ) $.
\${
  min $e |- p $.
  $( Detach \` ( F \`\` p ) \` for $5, as in ~ df-x .

     See ~ https://example.org/~~a .  (Contributed by Ann Lee and Bo Wu,
     3-Feb-2001.)  (New usage is discouraged.) $)
  ax-mp $a |- q $.
$}
$( Not $p but a definition. $)
df-x $a |- p $.
id
  $p |- ( p $( aside $)
  -> p ) $= ( wi ) A $( step $) B $.
`;
  const file = (text) => imported('setmm', { from: join(folderWith({ 'my.mm': text }), 'my.mm') });

  test('gives axioms, definitions and theorems with the hypotheses in scope', async () => {
    const { records } = await file(database);
    expect(records.map(({ id, type, extra }) => [id, type, extra.assertion, extra.hypotheses])).toEqual([
      ['ax-mp', 'axiom', '|- q', ['|- p']],
      ['df-x', 'definition', '|- p', undefined],
      ['id', 'theorem', '|- ( p -> p )', undefined],
    ]);
    expect(records[0]).toMatchObject({
      ...{ authors: ['Ann Lee', 'Bo Wu'], date: '2001-02-03', locator: 'set.mm:14' },
      text: 'Detach `` ( F ` p ) `` for \\$5, as in `df-x`.\n\nSee `https://example.org/~a`.',
      extra: { section: 'Implication', discouraged: true },
    });
    expect(records[2].text).toBeUndefined();
  });

  test.each([
    ['Contributed', '10: the file is cut short: this comment'],
    ['$}', '8: the file is cut short: this block'],
    ['B $.', '19: the file is cut short: this statement'],
    ['$p |-', '19: the file is cut short: this statement'],
  ])('refuses a file that ends before %j', (mark, message) =>
    expect(file(database.slice(0, database.indexOf(mark)))).rejects.toThrow(`set.mm:${message}`),
  );
});

describe('planetmath', () => {
  const entry = String.raw`\documentclass{article}
\usepackage{pmmeta}
\pmcanonicalname{EtaleMap}
\pmmodified{2013-03-22 11:46:13}
\pmtitle{\'etale map}
\pmauthor{ann}{3}
\pmtype{Definition}
\pmclassification{msc}{14B25}
\pmsynonym{map over $\mathbb{C}$}{EtaleMap}
%\pmsynonym{hidden}{EtaleMap}
\pmrelated{Flat}
\pmdefines{cover}
\endmetadata
\newcommand{\R}[1]{\mathbb{R}^{#1}}
\begin{document}
\PMlinkescapeword{map}A \PMlinkname{smooth}{SmoothMap} map to $\R{n}$, 5\% of them.\input{../secret}%
\begin{thebibliography}{9}\bibitem{gr}A. Book\end{thebibliography}
\end{document}`;

  test('expands the macros of an entry, reads nothing outside, and reports one that is cut short or no text', async () => {
    const top = folderWith({
      ...{ 'secret.tex': 'private', 'class/a.tex': entry, 'class/b.tex': entry.slice(0, -20) },
      'class/c.tex': Uint8Array.from([0x61, 0xff, 0, 0x80]),
    });
    const result = await imported('planetmath', { from: join(top, 'class') });
    expect(result.records).toEqual([
      {
        ...{ id: 'EtaleMap', kind: 'definition', type: 'definition', title: 'étale map', locator: 'a.tex:1' },
        ...{ aliases: ['map over $\\mathbb{C}$'], url: 'https://planetmath.org/etalemap', authors: ['ann'] },
        ...{ date: '2013-03-22', msc: ['14B25'], refs: ['Flat', 'SmoothMap'], extra: { defines: ['cover'] } },
        ...{ licence: 'CC-BY-SA-3.0', class: 'open', format: 'latex' },
        text: String.raw`A smooth map to $\mathbb{R}^{n}$, 5\% of them.

\textbf{References}\begin{itemize}
\item{}[gr] A. Book
\end{itemize}`,
      },
    ]);
    expect(places(result)).toEqual([
      expect.stringMatching(/^b.tex:17: the file is cut short/),
      expect.stringMatching(/^c.tex:1: /),
    ]);
  });
});

describe('mathcomp', () => {
  const source = `(* Lemma hidden. (* nested *) "*)" *)
Module Import Ring.
Module Alias := Other.
Section Theory.
#[local]
Lemma addC' x : x.1 = x. Proof. by []. Qed.
End Theory.
HB.mixin Record isRing R := { one : R }.
HB.builders Context R of isRing R.
Fact inner : True. Proof. by []. Qed.
HB.end.
HB.instance Definition _ := Build.
End Ring.
Notation "x . Lemma y" := (x, .. y).
Fixpoint size s := 0.
`;

  test('names a declaration by its file and modules, and reports a file that is cut short', async () => {
    const result = await read('mathcomp', {
      ...{ 'algebra/ring.v': source, 'test_suite/a.v': source },
      ...{ 'boot/a.v': source.slice(0, source.indexOf('End Theory')), 'boot/b.v': 'Lemma a : x' },
    });
    expect(result.records.map(({ id, kind, locator, extra }) => [id, kind, locator, extra.sections])).toEqual(
      [
        ["mathcomp.algebra.ring.Ring.addC'", 'statement', 'algebra/ring.v:6', ['Theory']],
        ['mathcomp.algebra.ring.Ring.isRing', 'definition', 'algebra/ring.v:8', undefined],
        ['mathcomp.algebra.ring.size', 'definition', 'algebra/ring.v:15', undefined],
      ],
    );
    expect(places(result)).toEqual([
      'boot/a.v:4: the file is cut short: this section never ends',
      'boot/b.v:1: the file is cut short: this sentence never ends',
    ]);
  });
});

describe('afp', () => {
  const entry = (licence) =>
    `title = "Trees"\ndate = 2017-01-17\ntopics = ["Mathematics/Graphs"]\nabstract = """<p>We count the trees\nthat have <em>n</em> &lt; 9 leaves.</p><p>All of them.</p>"""\nlicense = "${licence}"\n[authors.lee]\n`;
  const theory = String.raw`theory T imports Main begin
text \<open>A lemma fake: \<open>nested\<close> with a " and end\<close>
(* lemma hidden: (* nested *) "x" *)
datatype (plugins del: size) ('a, 'b::ord) tree = Leaf
record 'a point = x :: nat
definition \<comment> \<open>why\<close> "\<phi>\<^sub>1 n = n"
definition [simp]: "x \<le> y \<longleftrightarrow> True"
locale graph = fixes V begin
  fun deg :: "nat" where "deg = 0"
  context begin lemma%important deg [simp]: "a \" end" by simp end
  lemma "unnamed" by simp
  lemma assumes a: "A" shows "A" by fact
end
theorem (in graph) big: ‹True› by simp
context graph begin corollary small: "True" by simp end
proposition free: "True" by simp
end`;

  test('gives entries and their declarations, with text for a BSD entry only', async () => {
    const result = await read('afp', {
      'metadata/authors.toml': '[lee]\nname = "Ann Lee"\n',
      ...{ 'metadata/entries/A.toml': entry('bsd'), 'metadata/entries/B.toml': entry('lgpl') },
      'metadata/entries/C.toml': entry('bsd').slice(0, 100),
      ...{
        'thys/A/sub/T.thy': theory,
        'thys/B/U.thy': 'theory U begin\nlemma a: "x',
        'thys/B/V.thy': theory.slice(0, -3),
      },
    });
    const [first, ...rest] = result.records;
    expect(first).toMatchObject({
      ...{ id: 'A', title: 'Trees', authors: ['Ann Lee'], date: '2017-01-17', licence: 'BSD-3-Clause' },
      text: 'We count the trees that have n < 9 leaves.\n\nAll of them.',
    });
    expect(rest.map(({ id }) => id.replace('A.T.', ''))).toEqual([
      ...[
        'tree',
        'point',
        String.raw`\<phi>\<^sub>1`,
        'graph',
        'graph.deg',
        'graph.deg#2',
        'graph.big',
        'graph.small',
      ],
      ...['free', 'B'],
    ]);
    expect([rest.at(-1).class, rest.at(-1).text]).toEqual(['record', undefined]);
    expect(places(result)).toEqual([
      'thys/B/U.thy:2: this " is never closed',
      'thys/B/V.thy:16: the file is cut short: the theory has no end',
      expect.stringMatching(/^metadata\/entries\/C.toml:\d: /),
    ]);
  });
});

test('nlab follows links through redirects, and keeps no text', async () => {
  const result = await read('nlab', {
    'pages/1/0/0/0/1/name': 'C*-algebra & more',
    'pages/1/0/0/0/1/content.md':
      'These are special [[rings|kinds of ring]] with no [[missing page]] at all.\n[[!include menu]]',
    ...{
      'pages/2/0/0/0/2/name': 'ring\n',
      'pages/2/0/0/0/2/content.md': '[[!redirects rings]]\ncategory: algebra',
    },
    'pages/3/0/0/0/3/name': 'lost',
  });
  const [first, second] = result.records;
  expect(first).toMatchObject({
    ...{ id: 'C*-algebra & more', url: 'https://ncatlab.org/nlab/show/C*-algebra+%26+more', refs: ['ring'] },
    ...{ locator: 'pages/1/0/0/0/1', class: 'record', prints: expect.any(String) },
  });
  expect(first.text).toBeUndefined();
  expect(second).toMatchObject({ id: 'ring', aliases: ['rings'], extra: { categories: ['algebra'] } });
  expect(places(result)).toEqual(['pages/3/0/0/0/3/content.md:1: the source lacks this file']);
});
