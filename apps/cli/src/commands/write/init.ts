import { join, relative } from 'node:path';
import { columns } from '@m2/command';
import { countOf, shellWord } from '@m2/text';
import { defineCommand } from '../../framework/command.js';

export const init = defineCommand({
  name: 'init',
  summary: 'Make a tree',
  details:
    'It also writes two GitHub workflows: one audits pull requests, and one mints tags after a merge.\n' +
    'Files that are in the folder already stay as they are.',
  args: { dir: { count: 'optional', description: 'Where to make it (default: the current folder)' } },
  flags: { example: { type: 'boolean', description: 'Fill it with a small book of number theory' } },
  examples: [
    ['m2 init', 'Make the current folder an empty tree'],
    ['m2 init --example numbers', 'Make the example in a new folder'],
  ],
  async run({ dir, example }, context) {
    const { initTree } = await import('@m2/tree');
    const result = initTree(dir ?? context.rootFlag ?? '.', {
      template: example ? context.asset('example') : undefined,
      workflows: ['m2-audit.yml', 'm2-mint.yml'].map((name) => join(context.asset('workflows'), name)),
    });
    const nodes = result.created.filter((path) => path.startsWith('nodes/')).length;
    const folder = relative('.', result.root);
    const steps = [
      ...(folder ? [[`cd ${shellWord(folder)}`]] : []),
      ['m2 new concept "Even number"', 'start a node'],
      ['m2 check', 'see what is wrong'],
      ['m2 site serve', 'read the wiki'],
    ];
    const lines = [
      `Made ${nodes > 0 ? `a tree of ${countOf(nodes, 'node')}` : 'an empty tree'} in ${result.root}`,
      ...result.kept.map((path) => `Kept your ${path}`),
      `\nNext:\n${columns(steps, '  ')}`,
    ];
    return { json: result, text: lines.join('\n') };
  },
});
