import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { DEDUP_QUEUE, readProposals } from '@m2/records';
import type { AuditRule } from '../../rule.js';
import { daysBeforeHead } from '../read-files.js';

const MOST_DAYS = 30;

export const decidedDuplicates: AuditRule = {
  id: 'A04',
  severity: 'soft',
  summary: `No proposed duplicate waits for over ${MOST_DAYS} days`,
  explanation: `While two nodes may be one, each new edge goes to one of them only. A line of \`${DEDUP_QUEUE}\` has the day on which it was first proposed, and days are counted to the date of HEAD.`,
  appliesTo: ({ root }) => existsSync(join(root, DEDUP_QUEUE)),
  async *checkInputs(audit) {
    for (const { value, path, line } of readProposals(audit.root, [DEDUP_QUEUE])) {
      const days = await daysBeforeHead(audit, value.date);
      if (days <= MOST_DAYS) continue;
      const message = `whether ${value.tag} and ${value.target} are one has been open since ${value.date}`;
      yield { path, line, col: 1, message, remedy: `Decide with m2 align accept ${value.id}, or reject.` };
    }
  },
};
