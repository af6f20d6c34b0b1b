import { type InventoryRow, isPerson, type RowOutcome } from '@m2/records';
import type { Entry } from './entries.js';

/** Each rule's outcome, and when it gives that. */
const RULES = {
  identifiers: ['merged', 'two rows came to share an id'],
  hash: ['merged', 'two rows have one text, of one kind and in one class'],
  equivalence: ['merged', 'two rows have formal statements of one type'],
  attached: ['merged', 'its mentions became proofs or parts of another row'],
  listed: ['node', 'a node lists the row'],
  'formal-human': ['node', 'a node lists the row of a declaration that a text by people has too'],
  'formal-main': ['node', 'a node lists the row of a declaration that is on a list of main results'],
  'formal-used': ['node', 'a node lists the row of a declaration that a person wrote a use of'],
  'formal-asked': ['node', 'a node lists the row of a declaration that a person asked for'],
  'formal-only': ['formal_only', 'none of the four formal tests selects the declaration'],
  'research-aligned': ['aligned', 'a live node is aligned with the result'],
  'research-paper': ['record', 'it is a paper, and so a source of items'],
  'research-results': ['record', 'it is an extracted or registered result'],
  'research-exercise': ['record', 'it is an exercise of a paper'],
  'research-default': ['record', 'it is an item of a paper'],
  'research-context': ['out_of_scope', 'it is a standing assumption of a paper'],
  section: ['out_of_scope', 'it is a part of a text, and no item'],
  withdrawn: ['out_of_scope', 'each of its sources has dropped it'],
} as const satisfies Record<string, readonly [RowOutcome['value'], string]>;

type RuleName = keyof typeof RULES;

export interface Facts {
  readonly row: Pick<InventoryRow, 'kind' | 'layer' | 'history'>;
  /** Its mentions that are neither retired nor a model's. */
  readonly live: readonly Entry[];
  readonly listedBy: readonly string[] | undefined;
  readonly alignedWith: readonly string[];
  readonly used: ReadonlySet<string>;
}

export function ruleOutcome(rule: RuleName, target?: readonly string[]): RowOutcome {
  const [value, reason] = RULES[rule];
  return { value, target, reason: value === 'out_of_scope' ? reason : undefined, rule };
}

/** Whether clustering gave this outcome, and so may change it. */
export function isOwnOutcome({ rule, by = '' }: RowOutcome): boolean {
  return rule !== undefined && Object.hasOwn(RULES, rule) && !isPerson(by);
}

/** What the rules make of a row that no person has decided. */
export function judge(facts: Facts): Pick<InventoryRow, 'candidate' | 'outcome'> {
  const { row, live, listedBy, alignedWith } = facts;
  const isDeclaration = live.some(({ origin }) => origin.role === 'library');
  const test = isDeclaration ? formalTest(facts) : undefined;
  if (listedBy) return { outcome: ruleOutcome(test ?? 'listed', listedBy) };
  if (test) return { candidate: test };
  if (isAsked(row)) return {};
  if (live.length === 0) return { outcome: ruleOutcome('withdrawn') };
  if (isDeclaration) return { outcome: ruleOutcome('formal-only') };
  if (row.kind === 'section') return { outcome: ruleOutcome('section') };
  if (row.layer !== 'research') return {};
  if (alignedWith.length > 0) return { outcome: ruleOutcome('research-aligned', alignedWith) };
  return row.kind === 'unknown' ? {} : { outcome: ruleOutcome(researchRule(facts)) };
}

/** The first text of `schema/outcomes.v1.yaml`. */
export function outcomeRulesText(): string {
  const entries = Object.entries(RULES).map(
    ([id, [outcome, reason]]) => `  - id: ${id}\n    outcome: ${outcome}\n    reason: ${reason}\n`,
  );
  return `# The rules that may give a row of the inventory its outcome. The audit's rule I04 refuses any other.\nrules:\n${entries.join('')}`;
}

function isAsked({ history }: Facts['row']): boolean {
  return history?.findLast(({ op }) => op !== 'joined' && op !== 'parted')?.op === 'asked';
}

function formalTest({ row, live, used }: Facts): RuleName | undefined {
  if (live.some(({ origin }) => origin.role === 'text' || origin.role === 'research')) return 'formal-human';
  if (live.some(({ origin }) => origin.role === 'list' || origin.id === 'formal_conjectures'))
    return 'formal-main';
  if (live.some(({ nativeId }) => nativeId !== undefined && used.has(nativeId))) return 'formal-used';
  return isAsked(row) ? 'formal-asked' : undefined;
}

function researchRule({ row: { kind }, live }: Facts): RuleName {
  if (kind === 'paper') return 'research-paper';
  if (live.some(({ origin }) => origin.id !== 'arxiv')) return 'research-results';
  return kind === 'context'
    ? 'research-context'
    : kind === 'exercise'
      ? 'research-exercise'
      : 'research-default';
}
