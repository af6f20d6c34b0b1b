import { columns } from '@m2/command';
import { M2Error } from '@m2/diagnostics';
import type { ExperimentInfo } from '@m2/lab-protocol';
import { quote } from '@m2/text';
import { defineCommand } from '../command.js';
import { HOME } from '../self.js';
import { plain } from '../words.js';

const ACTIONS = ['approve', 'block', 'pin', 'unpin'] as const;

export const experiments = defineCommand({
  name: 'experiments',
  summary: "List a program's experiments and proposals",
  args: { program: { description: 'The name of a program, as in lemma status' } },
  examples: [['lemma experiments capset-8 --json', 'The newest 200, with their descriptions']],
  async run({ program }) {
    const { openMembership } = await import('@m2/lab-client');
    const listed = await openMembership(HOME).connection.call('experiments', { program, limit: 200 });
    return { json: { experiments: listed }, text: columns(listed.map(rowOf)) };
  },
});

export const steer = defineCommand({
  name: 'steer',
  summary: 'Approve, block or pin an experiment',
  details: "The lab's operator must have made this computer's key a head of the program.",
  args: {
    experiment: { description: 'Its number, as in lemma experiments' },
    action: { description: 'approve, block, pin or unpin' },
  },
  examples: [['lemma steer 12 pin', 'Put experiment 12 first']],
  async run({ experiment, action: wanted }) {
    const action = ACTIONS.find((each) => each === wanted);
    if (!/^\d{1,9}$/.test(experiment)) throw new M2Error('invalid', `${quote(experiment)} is not a number`);
    if (!action) throw new M2Error('invalid', `give approve, block, pin or unpin, not ${quote(wanted)}`);
    const { openMembership } = await import('@m2/lab-client');
    const steered = await openMembership(HOME).connection.call('steer', {
      experiment: Number(experiment),
      action,
    });
    return { json: { experiment: steered }, text: columns([rowOf(steered)]) };
  },
});

function rowOf({ id, state, pinned, source, title }: ExperimentInfo): string[] {
  return [String(id), pinned ? 'pinned' : state, source, plain(title)];
}
