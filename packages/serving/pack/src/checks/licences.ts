import { AUDIT_RULES, auditTree } from '@m2/audit-rules';
import type { Check } from './check.js';

const RULES = ['L02', 'L03'];

export const licences: Check = {
  id: 'PC8',
  title: 'No node copies a closed source, or fails to credit an open one',
  async *run({ library: { tree }, plan, signal }) {
    const rules = AUDIT_RULES.filter(({ id }) => RULES.includes(id));
    // The baseline forgives what is in the tree already, but a new publication has to be clean.
    const report =
      rules.length > 0 ? await auditTree(tree.root, { rules, baseline: false, signal }) : undefined;
    for (const id of RULES) {
      const result = report?.results.find(({ rule }) => rule === id);
      if (!result) yield `${id} did not run: the audit has no such rule`;
      else if (result.state === 'skip' || result.state === 'n/a')
        yield `${id} did not run: ${result.reason ?? 'the tree has no records of sources'}`;
    }
    const paths = new Set(plan.members.map(({ path }) => path));
    for (const { rule, ...problem } of report?.findings ?? []) {
      if (paths.has(problem.path) || !problem.path.startsWith('nodes/'))
        yield { ...problem, message: `${rule}: ${problem.message}` };
    }
  },
};
