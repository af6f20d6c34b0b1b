import { columns } from '@m2/command';
import { defineCommand } from '../context.js';

export const pending = defineCommand({
  name: 'pending',
  summary: "List the claims that wait for volunteers' checks",
  flags: { now: { type: 'boolean', description: 'Wait no longer: the running lab checks them itself' } },
  examples: [
    ['lemma-lab pending', 'See what has no verdict yet'],
    ['lemma-lab pending --now', 'In a lab with too few volunteers'],
  ],
  run: ({ now }, { withLab }) =>
    withLab(async (lab) => {
      if (now) await lab.stopWaiting();
      const claims = await lab.pending();
      const rows = claims.map(({ task, program, dueAt }) => {
        const minutes = Math.floor((dueAt - Date.now()) / 60_000);
        return [task, program, `the lab checks it ${minutes > 0 ? `in ${minutes} min` : 'next'}`];
      });
      return { json: { claims }, text: columns(rows) || 'Every claim has its verdict.' };
    }),
});
