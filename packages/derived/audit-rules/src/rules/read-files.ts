import type { Problem } from '@m2/check';
import { M2Error } from '@m2/diagnostics';
import type { Audit, AuditRule } from '../rule.js';

const DAY_MS = 86_400_000;

/** For a rule whose readers throw at a broken line: that line becomes its finding, and the other rules still run. */
export function reportingBrokenFiles(rule: AuditRule): AuditRule {
  const { appliesTo, checkInputs } = rule;
  if (!checkInputs) return rule;
  const isBroken = (error: unknown): error is M2Error => error instanceof M2Error && error.code === 'refused';
  return {
    ...rule,
    async appliesTo(audit) {
      try {
        return (await appliesTo?.(audit)) ?? true;
      } catch (error) {
        if (isBroken(error)) return true;
        throw error;
      }
    },
    async *checkInputs(audit) {
      try {
        await appliesTo?.(audit);
        yield* checkInputs(audit);
      } catch (error) {
        if (!isBroken(error)) throw error;
        // A file that cannot be read could hide anything, so it is part of every change.
        const involves = audit.change?.files.slice(0, 1);
        yield* problemsOf(error).map((problem) => ({ ...problem, ...(involves && { involves }) }));
      }
    },
  };
}

/** Whole days from a date to that of HEAD. Not a number for a text that is no date. */
export async function daysBeforeHead(audit: Audit, date: string): Promise<number> {
  return Math.floor((await audit.headDate()).getTime() / DAY_MS) - Math.floor(Date.parse(date) / DAY_MS);
}

function problemsOf({ findings, message: whole, remedy = '' }: M2Error): readonly Problem[] {
  const [, path = '.', line = '1', message = whole] = /^(.+?):(\d+)(?::\d+)?: (.*)$/s.exec(whole) ?? [];
  return findings.length > 0 ? findings : [{ path, line: Number(line), col: 1, message, remedy }];
}
