import { exportOf } from '../../../../../fixtures/mediawiki.js';

const LATEX = String.raw`\documentclass{book}
\newtheorem{theorem}{Theorem}
\begin{document}
\begin{theorem}\label{one}All is well.\end{theorem}
\end{document}
`;
const PRETEXT =
  '<pretext><book><theorem xml:id="one"><statement><p>All is well.</p></statement></theorem></book></pretext>';
const TOPICS = "Algebra:\n  group: 'Group'\n";

/** For each source that is one download, the least that gives a record. */
export const SAMPLES = {
  active_calculus: { 'source/main.ptx': PRETEXT },
  afp: { 'metadata/authors.toml': '', 'metadata/entries/One.toml': 'title = "One"\nlicense = "bsd"\n' },
  applied_combinatorics: { 'source/main.ptx': PRETEXT },
  arxiv: { 'metadata/2106.jsonl': '{"id":"2106.00001","categories":["math.NT"]}\n' },
  arxiv_results: {
    'content/en/2106/2106.00001/01.md':
      '---\npaper: "2106.00001"\ncategories: [math.NT]\n---\n**Lemma 1** {#a .statement tag=AAAA}\n',
  },
  austin_ula: { 'src/ula.xml': PRETEXT },
  erdosproblems: { 'data/problems.yaml': '- number: "1"\n  informal_status:\n    state: open\n' },
  ernst_ibl: { 'Fall2021/IBL-AbstractAlgebra.tex': LATEX },
  formal_conjectures: {
    'FormalConjectures/One.lean': '@[category research open]\ntheorem one : True := sorry\n',
  },
  hott_book: { 'hott-online.tex': LATEX },
  lebl_diffyqs: { 'diffyqs.tex': LATEX },
  lebl_ra: { 'realanal12.tex': LATEX },
  lebl_scv: { 'scv.tex': LATEX },
  levin_dmoi: { 'source/dmoi.ptx': PRETEXT },
  mathcomp: { 'algebra/one.v': 'Lemma one : True.\nProof. by []. Qed.\n' },
  mathlib_100: { 'docs/100.yaml': '1:\n  title: One\n' },
  mathlib_1000: { 'docs/1000.yaml': 'Q1:\n  title: One\n' },
  mathlib_overview: { 'docs/overview.yaml': TOPICS },
  mathlib_undergrad: { 'docs/undergrad.yaml': TOPICS },
  napkin: { 'Napkin.tex': LATEX },
  nlab: { 'pages/1/0/0/0/1/name': 'one', 'pages/1/0/0/0/1/content.md': 'All is well.\n' },
  oeis: { names: 'A000040 The primes.\n' },
  open_logic: {
    'open-logic-complete.tex': LATEX,
    'content/sets/one.tex': String.raw`\begin{theorem}\label{one}All is well.\end{theorem}`,
    'open-logic-config.sty': '',
    'open-logic-complete-config.sty': '',
    'sty/open-logic-formulas.sty': '',
  },
  planetmath: { 'One.tex': `\\pmcanonicalname{One}\n\\pmtitle{one}\n\\pmtype{Theorem}\n${LATEX}` },
  proofwiki: { 'latest.xml': exportOf([{ id: 1, title: 'One', text: '== Theorem ==\nAll is well.' }]) },
  setmm: { 'set.mm': '$c |- T $.\n$( Truth. $)\nax-one $a |- T $.\n' },
  stacks: {
    'tags/tags': '0001,sets-one\n',
    'chapters.tex': '\\hyperref[sets-section-phantom]{Sets}\n',
    'sets.tex': '\\begin{lemma}\n\\label{one}\nAll is well.\n\\end{lemma}\n\\end{document}\n',
  },
  thousand_plus: { '_thm/Q1.md': '---\n# One\nwikidata: Q1\n---\n' },
};
