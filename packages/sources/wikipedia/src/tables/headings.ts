const ITEM_KINDS = [
  'theorem',
  'lemma',
  'proposition',
  'corollary',
  'conjecture',
  'axiom',
  'definition',
  'proof',
  'example',
  'remark',
  'problem',
  'formula',
  'algorithm',
  'construction',
  'notation',
] as const;

export type ItemKind = (typeof ITEM_KINDS)[number];

/**
 * A kind: the section is one item. `KIND-list`: each entry of its lists and tables is one too.
 * `prose`: it is no item, though it may hold some. `back`: nothing under it is read.
 */
export type HeadingRole = ItemKind | `${ItemKind}-list` | 'prose' | 'back';

export const HEADING_ROLES: readonly HeadingRole[] = [
  ...ITEM_KINDS.flatMap((kind) => [kind, `${kind}-list` as const]),
  'prose',
  'back',
];

/** In lower case. A `*` at the start or the end stands for any text. */
export const HEADINGS: Partial<Record<HeadingRole, string>> = {
  back: `see also, references, notes, footnotes, citations, sources, bibliography, further reading, external links,
    literature, works cited, notes and references, references and notes, general references, explanatory notes,
    publications, selected publications, selected works`,
  prose: `history, history *, historical *, background, motivation, introduction, overview, intuition, discussion,
    description, details, explanation, interpretation, etymology, terminology, usage, uses, application, applications,
    applications *, application to *, generalization, generalizations, generalisations, extensions, variants,
    variations, related *, relation to *, relationship *, comparison *, in popular culture, software, implementation,
    implementations, summary, theory, biography, life, career, education, early life*, awards*, legacy, research,
    proof theory, proof systems, proof assistants`,
  proof: `proof, proofs, proof *, proof:*, proofs of *, * proof, * proofs, sketch of *, outline of proof,
    outline of the proof, derivation, derivations, derivation *, * derivation`,
  definition: `definition, definitions, definition *, definition:*, definitions *, * definition, * definitions`,
  theorem: `statement, statements, statement *, statements of *, * statement, theorem, the theorem, theorems,
    formulation, * formulation, converse, main result, main theorem`,
  lemma: 'lemma, lemmas',
  corollary: 'corollary',
  'corollary-list': 'corollaries, consequences',
  proposition:
    'proposition, characterization, characterizations, existence, uniqueness, existence and uniqueness',
  'proposition-list': `properties, * properties, properties *, facts, basic facts, results, identities, special cases,
    equivalents`,
  conjecture: 'conjecture, the conjecture',
  'problem-list': 'open problems, open questions, unsolved problems, conjectures',
  problem: 'problem, the problem, problem statement',
  example: 'example, example *, example:*, * example, counterexample',
  'example-list': 'examples, examples *, * examples, non-examples, counterexamples',
  'axiom-list': 'axioms',
  remark: 'remark, remarks',
  formula: 'formula, formulas, formulae, equation, equations',
  algorithm: 'algorithm, the algorithm, algorithms, pseudocode',
  construction: 'construction, constructions, construction of *',
  notation: 'notation, notations',
};
