import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { errorRates, quarantineCommandOf, readAudits } from '@m2/review';
import { registerPath } from '@m2/tree';
import type { AuditRule } from '../../rule.js';

const PATH = registerPath('audits');

export const soundStrata: AuditRule = {
  id: 'X06',
  severity: 'soft',
  summary: "The error rates in samples of the agents' work are within their limits",
  explanation: `The verdicts are those of \`${PATH}\`. [Sample audits](provenance.md#sample-audits) has the limits, and says when a rate is near one.`,
  appliesTo: ({ root }) => existsSync(join(root, PATH)),
  *checkInputs({ root }) {
    const { draws, findings } = readAudits(root);
    yield* findings;
    for (const { stratum, class: name, read, errors, limit, state } of errorRates(draws))
      if (state === 'near' || state === 'over')
        yield {
          path: PATH,
          line: draws.find((draw) => draw.stratum === stratum)?.line ?? 1,
          col: 1,
          message: `${stratum} is ${state} the limit of ${limit * 100}% for "${name}", with ${errors} of ${read}`,
          remedy: `Stop this agent, and see what it wrote: ${quarantineCommandOf(stratum)}`,
        };
  },
};
