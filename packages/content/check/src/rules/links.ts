import { didYouMean } from '@m2/diagnostics';
import { isAlias, isNodeId, readTypedTag } from '@m2/tag';
import { quote } from '@m2/text';
import type { NodeSubject, Problem, Rule, TreeSubject } from '../rule.js';
import { missingNodeRemedy } from './missing-node.js';

/** What these say must not change when a page elsewhere does. */
const SELF_CONTAINED_SECTIONS = ['Statement', 'Definition', 'Problem'];
const ADDRESS = /\]\((?:[A-Za-z][\w+.-]{0,30}:\/\/|mailto:)[^\s)]*|\b(?:(?:https?|ftp):\/\/|www\.)[^\s)]+/gi;
const MAX_SUGGESTIONS = 200;

export const links: Rule = {
  id: 'B02',
  severity: 'hard',
  summary: 'Each link leads to a node, and no statement leads to the web',
  judgesSummaries: true,
  *checkNode(subject) {
    for (const { text, target, start } of subject.outline.links) {
      if (target !== undefined) continue;
      yield {
        ...subject.atBody(start),
        message: 'the link has no target',
        remedy: `Write it as [[text|${isAlias(text) || isNodeId(text) ? text : 'TAG'}]].`,
      };
    }
    yield* webAddresses(subject);
  },
  *checkTree(tree) {
    const leadsNowhere = (target: string) =>
      !tree.nodes.has(target) || tree.nodes.get(target)?.retiredFor?.length === 0;
    const verdicts = new Map<string, Pick<Problem, 'message' | 'remedy'>>();
    for (const summary of tree.nodes.values()) {
      const subject = summary.links?.some(leadsNowhere) ? tree.open(summary.tag) : undefined;
      for (const { text, target, targetStart } of subject?.outline.links ?? []) {
        if (!subject || target === undefined || !leadsNowhere(target)) continue;
        // A suggestion compares with every alias, so only the first few bad targets get one.
        const verdict = verdicts.get(target) ?? explain(target, tree, verdicts.size < MAX_SUGGESTIONS);
        verdicts.set(target, verdict);
        // Other wikis put the target first.
        const names = (word: string) => tree.nodes.has(word) || tree.aliases.has(word);
        const swapped = names(text) && !isNodeId(target) && !isAlias(target);
        yield {
          ...subject.atBody(targetStart),
          ...verdict,
          ...(swapped && { remedy: `The text comes first: [[${target}|${text}]]` }),
          involves: [target],
        };
      }
    }
  },
};

function explain(target: string, tree: TreeSubject, suggests: boolean): Pick<Problem, 'message' | 'remedy'> {
  if (tree.nodes.has(target)) {
    return {
      message: `the link leads to ${target}, which is retired with no successor`,
      remedy: 'Remove the link.',
    };
  }
  if (isNodeId(target)) {
    return {
      message: `the link leads to ${target}, which is no node`,
      remedy: missingNodeRemedy(target, tree),
    };
  }
  const message = `the link's target ${quote(target)} is not a tag`;
  if (tree.aliases.has(target))
    return { message, remedy: 'Run "m2 fmt", which turns this alias into its tag.' };
  if (target.includes('://'))
    return { message, remedy: 'Name a node by its tag. For a web page, write [text](address).' };
  const typed = readTypedTag(target);
  if ('tag' in typed && tree.nodes.has(typed.tag)) return { message, remedy: `Write it as ${typed.tag}.` };
  const suggestion = suggests && isAlias(target) ? didYouMean(target, tree.aliases.keys()) : undefined;
  return { message, remedy: suggestion ?? 'No node has this alias. Write the link as [[text|TAG]].' };
}

function* webAddresses({ outline, atBody, node }: NodeSubject): Iterable<Problem> {
  // Code may show an address, and a link to one has its own finding.
  let exempt: Uint8Array | undefined;
  for (const { name, start, end } of outline.sections) {
    if (!SELF_CONTAINED_SECTIONS.includes(name)) continue;
    for (const match of node.body.slice(start, end).matchAll(ADDRESS)) {
      if (!exempt) {
        exempt = new Uint8Array(node.body.length);
        for (const span of [...outline.code, ...outline.links, ...outline.formulas])
          exempt.fill(1, span.start, span.end);
      }
      const offset = start + match.index + (match[0].startsWith(']') ? 2 : 0);
      if (exempt[offset]) continue;
      yield {
        ...atBody(offset),
        message: `the ${name} holds a web address`,
        remedy: 'Move it to "sources", or to Remarks.',
      };
    }
  }
}
