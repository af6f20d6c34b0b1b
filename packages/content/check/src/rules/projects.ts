import { readProjects } from '@m2/records';
import { quote } from '@m2/text';
import type { Rule } from '../rule.js';

export const projects: Rule = {
  id: 'J01',
  severity: 'hard',
  summary: 'Each project is valid, has an owner, and names a topic of the tree',
  *checkTree(tree) {
    const { projects: all, problems } = readProjects(tree.root);
    yield* problems;
    for (const { path, topic, topicAt } of all.values()) {
      const node = tree.nodes.get(topic);
      if (node?.kind === 'topic' && !node.retiredFor) continue;
      const what = node ? (node.retiredFor ? 'retired' : 'not a topic') : 'not in the tree';
      yield {
        path,
        ...topicAt,
        message: `${quote(topic)} is ${what}`,
        remedy: 'Give the tag of a topic node.',
        involves: [topic],
      };
    }
  },
};
