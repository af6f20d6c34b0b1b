import { columns, findingLines } from '@m2/command';
import { defineCommand } from '../../framework/command.js';
import { oneLine, paragraphs } from '../derive/layout.js';
import { NODE, openNode, whoWrote } from './shared.js';

export const provShow = defineCommand({
  name: 'prov show',
  summary: 'Show who changed each field of a node, and what nobody has checked',
  args: { node: NODE },
  examples: [['m2 prov show euclids-theorem', 'Show its log']],
  async run({ node: name }, context) {
    const { awaitingCheck, readHistory } = await import('@m2/prov');
    const { tree, node } = await openNode(name, context);
    const history = readHistory(tree.root, node);
    const { path, lines, quarantined, findings } = history;
    const unchecked = awaitingCheck(node, history);
    const { style } = context;
    const text = paragraphs(
      `${style.bold(oneLine(node.name))}\n${node.kind} ${node.tag}`,
      columns(lines.map((line) => [style.dim(line.at), line.op, line.field, oneLine(whoWrote(line))])) ||
        'It has no log. "m2 prov record" starts one when it changes.',
      unchecked.length > 0 &&
        `${style.yellow('Written by an agent, and checked by nobody:')} ${unchecked.join(', ')}`,
      quarantined.length > 0 && `${style.red('In quarantine:')} ${quarantined.join(', ')}`,
      findingLines(findings, style).join('\n'),
    );
    return {
      json: { tag: node.tag, path, lines, unchecked, quarantined, findings },
      text,
      exitCode: findings.length > 0 ? 1 : 0,
    };
  },
});
