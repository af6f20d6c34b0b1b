import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { formatFinding } from '@m2/diagnostics';
import { buildGraph } from '@m2/graph';
import { readReviews } from '@m2/records';
import { computeStatuses } from '@m2/status';
import { loadTree } from '@m2/tree';
import { folderWith, writeFiles } from '../../../../fixtures/folders.js';
import { commitAll, git } from '../../../../fixtures/git.js';
import { AUDIT_RULES, auditTree } from '../src/index.js';

type Files = Record<string, string | Uint8Array>;

/**
 * Runs one rule on a tree, given as its root or its files. `findings` has `path:line:col: RULE: message` lines.
 * With `declarations`, the rule is told that Lean found those, and Lean does not run.
 * `built` then names the steps of the build whose output is current.
 */
export async function audit(
  rule: string,
  tree: string | Files,
  { declarations, marks = {}, built = [], ...options } = {},
) {
  const root = typeof tree === 'string' ? tree : folderWith(tree);
  const rules = declarations && AUDIT_RULES.map((each) => toldOfLean(each, declarations, marks, built));
  const { verdict, results, findings } = await auditTree(root, {
    rules,
    select: { rules: [rule] },
    ...options,
  });
  return { ...results[0], verdict, findings: findings.map(formatFinding) };
}

/** A repository with `base` on main, and on a branch the uncommitted `edits`. Null deletes a file. */
export function branchWith(base: Files, edits: Record<string, string | null> = {}) {
  const root = folderWith(base);
  commitAll(root);
  git(root, 'switch', '--create', 'proposal');
  for (const [path, text] of Object.entries(edits)) {
    if (text === null) rmSync(join(root, path));
    else writeFiles(root, { [path]: text });
  }
  return root;
}

/** Runs one rule as the gate, on the change from `base` that `edits` make. */
export function gate(rule: string, base: Files, edits: Record<string, string | null>, options = {}) {
  return audit(rule, branchWith(base, edits), { changed: {}, ...options });
}

/** What Lean says of a theorem that both kernels accept, for `declarations`. */
export function theorem(extraction = {}, replay = {}) {
  return {
    outcome: 'found',
    extraction: {
      ...{ kind: 'theorem', role: 'proof', module: 'Library', level_params: [] },
      ...{ type_hash: `blake3:${'1'.repeat(64)}`, closure_hash: `blake3:${'2'.repeat(64)}` },
      ...{ statement_pp: 'True', statement_pp_all: 'True', definitions: [], uses_constants_in_statement: [] },
      ...{ axioms: [], native_decide_axioms: [], open_decls: [], uses_decls: [], uses_bound: [] },
      ...extraction,
    },
    replay: {
      passed: true,
      checkers: { lean: '4', m2: '1' },
      sandbox: 'bubblewrap',
      probed: true,
      ...replay,
    },
  };
}

function toldOfLean(rule, found, marks, built) {
  const told = (inputs) => ({
    ...inputs,
    hasLean: () => true,
    examine: async () => new Map(Object.entries(found)),
    async evidence() {
      const tree = await loadTree(inputs.root);
      const declarations = new Map(Object.entries(found));
      const checked = { declarations, reviews: readReviews(inputs.root) };
      const statuses = () => computeStatuses(tree.nodes, buildGraph(tree.nodes.values()), checked);
      return {
        tree,
        declarations,
        errors: [],
        adviceOn: () => undefined,
        marks,
        pins: {},
        statuses,
        currentOutput: async (step) => built.find((name) => name === step),
      };
    },
  });
  return {
    ...rule,
    appliesTo: rule.appliesTo && ((inputs) => rule.appliesTo(told(inputs))),
    checkInputs: rule.checkInputs && ((inputs) => rule.checkInputs(told(inputs))),
  };
}
