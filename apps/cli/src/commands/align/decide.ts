import type { Decision } from '@m2/align';
import { defineCommand, type Outcome } from '../../framework/command.js';
import { BY_FLAG, NODE, personOf } from '../prov/shared.js';

const PROPOSAL = { id: { description: "The proposal's id, from m2 align queue" } } as const;

export const alignAccept = defineCommand({
  name: 'align accept',
  summary: 'Write a proposed edge into its node',
  details: 'To accept a duplicate changes no node: merge or retire one of the two afterwards.',
  args: PROPOSAL,
  flags: {
    by: BY_FLAG,
    note: { type: 'string', value: 'TEXT', description: 'For close_to: how the node and the record differ' },
    match: {
      type: 'string',
      choices: ['exact', 'stronger', 'weaker', 'variant', 'partial'],
      description: 'For aligned: exact, stronger, weaker, variant or partial',
    },
  },
  examples: [['m2 align accept ID --by github:LOGIN', 'Accept a same_as']],
  async run({ id, by, note, match }, context) {
    const { decideProposal } = await import('@m2/align');
    return outcomeOf(
      await decideProposal(await context.root(), id, {
        decision: 'accepted',
        by: await personOf(by, context),
        note,
        match,
      }),
    );
  },
});

export const alignReject = defineCommand({
  name: 'align reject',
  summary: 'Refuse a proposed edge, so that it is not proposed again',
  args: PROPOSAL,
  flags: { by: BY_FLAG },
  examples: [['m2 align reject ID --by github:LOGIN', 'Reject one']],
  async run({ id, by }, context) {
    const { decideProposal } = await import('@m2/align');
    return outcomeOf(
      await decideProposal(await context.root(), id, {
        decision: 'rejected',
        by: await personOf(by, context),
      }),
    );
  },
});

export const alignConfirm = defineCommand({
  name: 'align confirm',
  summary: 'Record that you have checked a same_as which a node has already',
  args: { node: NODE, system: { description: 'A key of its same_as' } },
  flags: { by: BY_FLAG },
  examples: [['m2 align confirm NODE wikidata --by github:LOGIN', 'Confirm its Wikidata item']],
  async run({ node, system, by }, context) {
    const { confirmSameAs } = await import('@m2/align');
    return outcomeOf(
      await confirmSameAs(await context.root(), node, system, { by: await personOf(by, context) }),
    );
  },
});

function outcomeOf(made: Decision): Outcome {
  const { decision, tag, edge, system, target, paths } = made;
  const other = edge === 'duplicate' ? target : `${system}:${target}`;
  return { json: made, text: `${tag} ${edge} ${other}: ${decision}. Commit ${paths.join(', ')}` };
}
