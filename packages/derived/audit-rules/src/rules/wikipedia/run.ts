import { relative, resolve, sep } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import type { Report, RuleResult } from '@m2/check';
import { M2Error } from '@m2/diagnostics';
import { once } from '../../inputs/once.js';
import type { AuditRule } from '../../rule.js';
import type { WikipediaRule } from './rule.js';

export const isWikipediaRule = (rule: AuditRule): rule is WikipediaRule => 'checkCorpus' in rule;

/** With no corpus the rules have nothing to check. If they alone were asked for, they skip and say why. */
export function withoutCorpus(rules: readonly WikipediaRule[], areAlone: boolean): Report {
  const why = areAlone && { reason: 'no Wikipedia corpus is named', remedy: 'Add --wikipedia DIR.' };
  const results = rules.map(
    ({ id }): RuleResult => ({ rule: id, state: why ? 'skip' : 'n/a', checked: 0, findings: 0, ...why }),
  );
  return { files: 0, results, findings: [] };
}

/** The paths of the findings start at `root`, as all others do. */
export async function auditCorpus(
  root: string,
  folder: string,
  rules: readonly WikipediaRule[],
  signal?: AbortSignal,
): Promise<Report> {
  const view = (await import('@m2/wikipedia')).viewCorpus(folder);
  const pages = [];
  for (const page of view.pages()) pages.push(await setImmediate(view.page(page), { signal }));
  if (pages.length === 0 && !view.scope().isThere)
    throw new M2Error('not_found', `${folder} is no Wikipedia corpus: it has no scope list and no article`, {
      remedy: 'Check --wikipedia.',
    });

  const corpus = { ...view, pages, scope: once(view.scope), candidates: once(view.candidates) };
  const found = rules.map((rule) => ({ rule, problems: [...rule.checkCorpus(corpus)] }));
  return {
    files: pages.length,
    results: found.map(({ rule, problems }) => {
      const checked = rule.countIn?.(corpus) ?? pages.length;
      const [quiet, loud] = [
        checked > 0 ? 'pass' : 'n/a',
        rule.severity === 'hard' ? 'fail' : 'found',
      ] as const;
      return { rule: rule.id, state: problems.length > 0 ? loud : quiet, checked, findings: problems.length };
    }),
    findings: found.flatMap(({ rule, problems }) =>
      problems.map(({ path, line, col, message, remedy }) => ({
        path: relative(root, resolve(folder, path)).replaceAll(sep, '/'),
        ...{ line, col, rule: rule.id, message, remedy },
      })),
    ),
  };
}
