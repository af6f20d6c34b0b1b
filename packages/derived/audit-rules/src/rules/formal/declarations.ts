import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Problem } from '@m2/check';
import { M2Error } from '@m2/diagnostics';
import { quote } from '@m2/text';
import type { Audit, AuditRule } from '../../rule.js';
import {
  type BoundDeclaration,
  bindingsOf,
  declarationsOf,
  leanApplies,
  READS_BINDINGS,
} from './bindings.js';

export const boundDeclarations: AuditRule = {
  id: 'F01',
  severity: 'hard',
  summary: 'Each bound declaration exists, and its mark agrees with its node',
  explanation: `Lean must have each \`decl\` and \`adapter\` of a live node, in the tree's project or in its pinned libraries. A declaration that is marked \`@[m2 "TAG"]\` must be bound by that node.

If Lean ran out of time or memory on one, the rule has no verdict.`,
  ...READS_BINDINGS,
  appliesTo: leanApplies,
  async *checkInputs(audit) {
    const declarations = (await bindingsOf(audit)).flatMap(declarationsOf);
    for (const { name, evidence, at } of declarations) {
      if (evidence?.outcome !== 'absent') continue;
      const { reason } = evidence;
      yield {
        ...at(),
        message: reason.includes(`declaration ${name}`)
          ? reason
          : `Lean does not have ${quote(name)}: ${reason}`,
        remedy:
          (await audit.evidence()).adviceOn(name) ?? 'Correct the name, or mend what "m2 build" reports.',
      };
    }
    yield* strayMarks(audit, declarations);
    const open = declarations.find(({ evidence }) => (evidence?.outcome ?? 'undecided') === 'undecided');
    if (open) {
      const remedy = 'See what "m2 build" reports, and give it more time with --timeout.';
      throw new M2Error('unavailable', `Lean came to no result for ${quote(open.name)}`, { remedy });
    }
  },
};

async function* strayMarks(audit: Audit, bound: readonly BoundDeclaration[]): AsyncIterable<Problem> {
  const { marks, declarations, tree } = await audit.evidence();
  const pairs = new Set(bound.map(({ tag, name }) => `${tag} ${name}`));
  for (const [name, tags] of Object.entries(marks)) {
    for (const tag of tags) {
      if (pairs.has(`${tag} ${name}`) || tree.nodes.get(tag)?.fields.retired) continue;
      const evidence = declarations.get(name);
      const { path = '', line = 1 } = evidence?.outcome === 'found' ? evidence.extraction : {};
      const fault = tree.nodes.has(tag) ? 'does not bind it' : 'is no node';
      yield {
        path: existsSync(join(audit.root, 'lean', path)) ? `lean/${path}` : path || '.',
        line,
        col: 1,
        message: `${quote(name)} is marked for ${quote(tag)}, which ${fault}`,
        remedy: 'Correct the mark, or add the declaration to "formal" of that node.',
      };
    }
  }
}

export const deprecatedDeclarations: AuditRule = {
  id: 'F08',
  severity: 'soft',
  summary: 'No bound declaration is deprecated',
  explanation: `A library removes a deprecated declaration in a later version, and the binding then breaks. The finding gives the new name, if Lean knows one.`,
  ...READS_BINDINGS,
  appliesTo: leanApplies,
  async *checkInputs(audit) {
    for (const { name, evidence, at } of (await bindingsOf(audit)).flatMap(declarationsOf)) {
      const deprecated = evidence?.outcome === 'found' && evidence.extraction.deprecated;
      if (!deprecated) continue;
      const { new_name: successor, text } = deprecated;
      const message = `${quote(name)} is deprecated${successor ? ` for ${quote(successor)}` : ''}`;
      yield {
        ...at(),
        message,
        remedy: successor ? 'Bind the new name.' : (text ?? 'Bind what replaces it.'),
      };
    }
  },
};
