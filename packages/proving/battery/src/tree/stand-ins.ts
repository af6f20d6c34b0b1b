// The probes take theorems apart, so a `def S : Prop` gets a theorem that states it.
import type { Extraction } from '@m2/status';
import type { Examination } from '../examine.js';
import { isName, termOf } from '../probes/probe.js';

const STAND_IN = 'm2_stated';
const TYPE_OF_STAND_IN = new RegExp(`type_of% (@_root_\\.[^\\s"]+?)\\.${STAND_IN}`, 'g');

/** What the definition unfolds to. */
const unfolded = (term: string) => `type_of% (Eq.mp ${term}.eq_def _)`;

export function isProposition({ kind, statement_pp, level_params }: Extraction): boolean {
  return kind === 'def' && statement_pp === 'Prop' && level_params.length === 0;
}

export function withStandIns<Subject extends { readonly decl: string; readonly extraction: Extraction }>(
  imports: string,
  given: readonly Subject[],
) {
  const stated = new Set(
    given.filter(({ decl, extraction }) => isProposition(extraction) && isName(decl)).map(({ decl }) => decl),
  );
  return {
    source:
      imports +
      [...stated]
        .map((decl) => `theorem ${decl}.${STAND_IN} : ${unfolded(termOf(decl))} := sorry\n`)
        .join(''),
    subjects: given.map((each) =>
      stated.has(each.decl) ? { ...each, decl: `${each.decl}.${STAND_IN}` } : each,
    ),
    /** So that a reader can check a claim in the tree's own Lean. */
    inOwnNames: (examinations: Examination[]): Examination[] =>
      JSON.parse(JSON.stringify(examinations).replace(TYPE_OF_STAND_IN, unfolded('$1'))),
  };
}
