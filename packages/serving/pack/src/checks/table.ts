import { type Finding, sortFindings } from '@m2/diagnostics';
import type { Check, Subject } from './check.js';
import { exercises } from './exercises.js';
import { glue } from './glue.js';
import { levels } from './levels.js';
import { licences } from './licences.js';
import { links } from './links.js';
import { conventions, glyphs } from './notation.js';
import { repeatable } from './repeatable.js';
import { closed, order } from './uses.js';

const CHECKS: readonly Check[] = [
  levels,
  order,
  closed,
  glyphs,
  conventions,
  links,
  glue,
  licences,
  repeatable,
  exercises,
];

export interface PackCheck {
  readonly check: string;
  readonly title: string;
  /** A check that is skipped found nothing, but could not run whole. It does not stop the edition. */
  readonly state: 'pass' | 'fail' | 'skip';
  readonly findings: number;
  /** What could not be checked, and why. */
  readonly unchecked: readonly string[];
}

export async function runChecks(subject: Subject): Promise<{ checks: PackCheck[]; findings: Finding[] }> {
  const result = { checks: [] as PackCheck[], findings: [] as Finding[] };
  for (const { id, title, run } of CHECKS) {
    subject.signal?.throwIfAborted();
    const [found, unchecked]: [Finding[], string[]] = [[], []];
    for await (const each of run(subject)) {
      if (typeof each === 'string') unchecked.push(each);
      else found.push({ ...each, rule: id });
    }
    const state = found.length > 0 ? 'fail' : unchecked.length > 0 ? 'skip' : 'pass';
    result.checks.push({ check: id, title, state, findings: found.length, unchecked });
    result.findings = result.findings.concat(sortFindings(found));
  }
  return result;
}
