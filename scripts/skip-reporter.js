import { relative } from 'node:path';
import { ROOT } from './shell.js';

/** Ends a run of the tests with the suites that were skipped, under the reason that each gave. */
export class SkipReporter {
  /** @param {readonly import('vitest/node').TestModule[]} modules */
  onTestRunEnd(modules) {
    /** @type {Map<string, string[]>} */
    const suites = new Map();
    for (const { children, moduleId } of modules) {
      for (const test of children.allTests('skipped')) {
        const result = test.result();
        if (result.state !== 'skipped' || !result.note) continue;
        const line = `  ${relative(ROOT, moduleId)}: ${test.fullName}`;
        suites.set(result.note, [...(suites.get(result.note) ?? []), line]);
      }
    }
    for (const reason of [...suites.keys()].sort())
      console.log(`\nSkipped for want of ${reason}\n${suites.get(reason)?.sort().join('\n')}`);
  }
}
