import { columns } from '@m2/command';
import type { EdgeProposal } from '@m2/records';
import { defineCommand } from '../../framework/command.js';

export const alignQueue = defineCommand({
  name: 'align queue',
  summary: 'List the proposals that wait for a person, for the most used nodes first',
  examples: [['m2 align queue', 'All of them']],
  async run(_input, context) {
    const { listProposals } = await import('@m2/align');
    const proposals = await listProposals(await context.root());
    return { json: { proposals }, text: proposalRows(proposals) || 'No proposal waits.' };
  },
});

export function proposalRows(proposals: readonly (EdgeProposal & { readonly name?: string })[]): string {
  const short = (text = '') => (text.length > 48 ? `${text.slice(0, 47)}…` : text);
  return columns(
    proposals.map(({ id, score, tag, name, edge, source, system, target, title, note }) => [
      id,
      score?.toFixed(2) ?? '',
      `${tag} ${short(name)}`.trim(),
      edge,
      edge === 'duplicate' ? target : `${source ?? system}:${target}`,
      [title !== target && short(title), short(note)].filter(Boolean).join('; '),
    ]),
  );
}
