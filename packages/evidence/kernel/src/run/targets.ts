import { BUILT_INS } from '../admission/built-ins.js';
import type { Constant } from '../syntax/declarations.js';
import { nameText } from '../syntax/names.js';
import type { AxiomUse, Refusal, Target } from './report.js';
import type { Run } from './run.js';

/** Describes each target. `lacking` refuses those that are absent or unsafe. `first` is the run's first refusal. */
export function describeTargets(
  run: Run,
  accepted: ReadonlySet<number>,
  refused: ReadonlyMap<number, Refusal>,
  first: Refusal | undefined,
): { targets: Target[]; lacking: Refusal[] } {
  const { admission, environment } = run;
  const axiomsOf = axiomFinder(run);
  const lacking: Refusal[] = [];
  const targets = (run.options.targets ?? []).map(nameText).map((name): Target => {
    const constant = environment.find(run.reader.tables.findName(name) ?? -1);
    if (constant?.safety === 'safe' && accepted.has(constant.order)) {
      const statementHash = admission.meanings.ofStatement(constant);
      return { name, outcome: 'accepted', kind: constant.kind, axioms: axiomsOf(constant), statementHash };
    }
    const own = constant && refused.get(constant.order);
    if (own) return { name, outcome: own.outcome, reason: own.reason };
    if (first && (run.hasStopped || run.inputFailure))
      return { name, outcome: 'declined', reason: 'the check stopped before it' };
    const reason = constant ? `it is ${constant.safety}` : 'the export does not declare it';
    lacking.push({ outcome: 'rejected', rule: 'target', reason, declaration: name });
    return { name, outcome: 'rejected', reason };
  });
  return { targets, lacking };
}

function axiomFinder({ catalogue, admission, environment }: Run): (constant: Constant) => AxiomUse[] {
  const found = new Map<number, readonly Constant[]>();
  const collect = (order: number, dependencies: readonly number[]) => {
    const [constant] = catalogue.constantsOf(order);
    let axioms: readonly Constant[] = constant.kind === 'axiom' ? [constant] : [];
    for (const dependency of dependencies) {
      const more = found.get(dependency) as readonly Constant[];
      if (more.length > 0 && more !== axioms)
        axioms = axioms.length === 0 ? more : [...new Set([...axioms, ...more])];
    }
    return axioms;
  };
  return ({ order }) => {
    catalogue.fill(found, [order], (each) => catalogue.dependencies(each), collect);
    const uses = (found.get(order) ?? []).map((axiom) => {
      const name = environment.text(axiom.name);
      const standard = BUILT_INS.get(name)?.kind === 'axiom' && admission.isGenuine(axiom.name);
      return { name, standard, statementHash: admission.meanings.ofStatement(axiom) };
    });
    return uses.sort((a, b) => (a.name < b.name ? -1 : 1));
  };
}
