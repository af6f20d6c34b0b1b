export const KINDS = [
  'concept',
  'definition',
  'statement',
  'conjecture',
  'problem',
  'example',
  'counterexample',
  'object',
  'proof',
  'computation',
  'topic',
  'exercise',
] as const;

export type Kind = (typeof KINDS)[number];

export function isKind(value: unknown): value is Kind {
  return KINDS.includes(value as Kind);
}

/** The sections of each kind, in order. The first is the main section. */
export const SECTIONS = {
  concept: ['Summary', 'Motivation', 'Notation', 'Remarks', 'Explanations'],
  definition: ['Definition', 'Notation', 'Remarks', 'Explanations'],
  statement: ['Statement', 'Remarks', 'History', 'Explanations'],
  conjecture: ['Statement', 'Remarks', 'History', 'Explanations'],
  problem: ['Problem', 'Remarks', 'History', 'Explanations'],
  example: ['Example', 'Remarks', 'Explanations'],
  counterexample: ['Counterexample', 'Remarks', 'Explanations'],
  object: ['Description', 'Remarks', 'Explanations'],
  proof: ['Proof', 'Idea', 'Variants'],
  computation: ['Description', 'Remarks'],
  topic: ['Summary', 'Remarks'],
  exercise: ['Exercise', 'Hint', 'Answer', 'Solution', 'Remarks'],
} as const satisfies Record<Kind, readonly string[]>;

/** The name of the section that says what a node of this kind is, such as `Statement`. */
export function mainSectionOf(kind: Kind): string {
  return SECTIONS[kind][0];
}

const FORMALIZABLE = [
  'definition',
  'statement',
  'conjecture',
  'problem',
  'example',
  'counterexample',
  'proof',
] as const;

/** Whether Lean can state a node of this kind, so that it may have a binding. */
export function isFormalizable(kind: string): boolean {
  return FORMALIZABLE.some((each) => each === kind);
}

/** The fields that only some kinds may have. The schema and the types both come from this table. */
export const KINDS_WITH_FIELD = {
  role: ['statement'],
  about: ['statement', 'conjecture', 'problem', 'exercise'],
  defines: ['definition'],
  proves: ['proof'],
  instance_of: ['example', 'object'],
  not_instance_of: ['example'],
  illustrates: ['example'],
  difficulty: ['exercise'],
  math_group: ['exercise'],
  check: ['exercise'],
  specializes: ['concept'],
  notation: ['concept', 'definition'],
  claim: ['computation'],
  engine: ['computation'],
  output: ['computation'],
  certificate: ['computation'],
  methods: ['proof'],
  proofs: ['statement'],
  formal: FORMALIZABLE,
  implies: ['statement'],
  equivalent: ['statement', 'definition'],
  refutes: ['statement', 'counterexample'],
  resolves: ['statement'],
  generalizes: ['statement'],
  bounds: ['statement'],
  external: ['exercise'],
} as const satisfies Record<string, readonly Kind[]>;

/** What a kind must have besides `tag`, `kind` and `name`. */
export const REQUIRED_FIELDS = {
  statement: ['role'],
  definition: ['defines'],
  proof: ['proves'],
  computation: ['claim', 'engine'],
  exercise: ['about', 'difficulty', 'math_group', 'check'],
} as const satisfies Partial<Record<Kind, readonly (keyof typeof KINDS_WITH_FIELD)[]>>;
