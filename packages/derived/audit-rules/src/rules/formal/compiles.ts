import type { AuditRule } from '../../rule.js';
import { isLeanFile } from './bindings.js';

export const compiledModules: AuditRule = {
  id: 'F14',
  severity: 'hard',
  summary: "The tree's Lean files compile",
  explanation: `A build counts a proof that fails as a \`sorry\`, so a slip in one lemma would take the level of all that rests on it, and nothing else would object. Work that is open on purpose says \`sorry\`, which is no error.

In the gate the rule applies when a Lean file or the project changes.`,
  appliesTo: (audit) => audit.hasLean() && (audit.change?.files.some(isLeanFile) ?? true),
  async *checkInputs(audit) {
    const remedy = 'Mend it, or write "sorry" for a proof that is still open.';
    for (const { rule: _lean, ...error } of (await audit.evidence()).errors) yield { ...error, remedy };
  },
};
