import { listOf } from '@m2/text';
import { defineCommand } from '../../framework/command.js';
import { BY_FLAG, NODE, openNode, personOf } from './shared.js';

export const provConfirm = defineCommand({
  name: 'prov confirm',
  summary: 'Say that you have checked what an agent wrote, and end its quarantine',
  args: {
    node: NODE,
    fields: { count: 'any', description: 'Such as uses or body.explanations.L1 (default: all that wait)' },
  },
  flags: { by: BY_FLAG },
  examples: [
    ['m2 prov confirm euclids-theorem body.explanations.L1 --by github:LOGIN', 'Confirm one explanation'],
  ],
  async run({ node: name, fields: named, by }, context) {
    const { awaitingCheck, markFields, readHistory } = await import('@m2/prov');
    const person = await personOf(by, context);
    const { tree, node } = await openNode(name, context);
    const history = readHistory(tree.root, node);
    const waiting = new Set([...awaitingCheck(node, history), ...history.quarantined]);
    const fields = named.length > 0 ? named : [...waiting];
    markFields(tree.root, 'confirm', [{ node, fields }], person);
    const text =
      fields.length > 0
        ? `Confirmed ${listOf(fields)} of ${node.tag}.`
        : `Nothing of ${node.tag} waits for a check.`;
    return { json: { tag: node.tag, confirmed: fields }, text };
  },
});
