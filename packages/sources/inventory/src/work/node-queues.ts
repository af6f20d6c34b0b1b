import { assessWriting, formalOutcomes } from '@m2/cards';
import { M2Error } from '@m2/diagnostics';
import type { LooseNode } from '@m2/node';
import { loadPublishedTree, type PublishedTree } from '@m2/prov';
import { readCurricula, readRunSummaries } from '@m2/records';
import { countOf } from '@m2/text';
import { blocksOf, mscFilter, requireMsc } from '../areas.js';
import { rowsIn } from '../measure/status.js';
import type { Queue, QueueOptions } from './job.js';

type Noter = (node: LooseNode) => string | false | undefined;

const CLAIMS = new Set(['statement', 'conjecture']);

/** A queue of the live nodes that get a note, the most used first. */
function ofNodes(noterFor: (tree: PublishedTree, options: QueueOptions) => Noter): Queue {
  return async (root, options) => {
    const isUnder = mscFilter(options.msc);
    const tree = await loadPublishedTree(root);
    const live = [...tree.nodes.values()].filter(({ fields }) => !fields.retired);
    const users = new Map<string, number>();
    for (const { fields } of live)
      for (const tag of fields.uses ?? []) users.set(tag, (users.get(tag) ?? 0) + 1);
    const noteOf = noterFor(tree, options);
    return live
      .filter(({ fields }) => isUnder(fields.msc))
      .flatMap((node) => {
        const note = noteOf(node);
        return note ? [{ target: node.tag, name: node.name, note }] : [];
      })
      .sort((a, b) => (users.get(b.target) ?? 0) - (users.get(a.target) ?? 0));
  };
}

export const stateQueue = ofNodes((tree, { cacheDir }) => {
  const writing = assessWriting(tree, { cacheDir });
  return ({ tag }) => {
    const { level, work = [] } = writing.of(tag) ?? {};
    return level === 'W0' && `for W1: ${work.map(({ item }) => item).join(', ')}`;
  };
});

/** A node of a curriculum is wanted at W3, one for researchers at W1, and any other at W2. */
export const completeQueue = ofNodes((tree, { cacheDir }) => {
  const writing = assessWriting(tree, { cacheDir });
  const { curricula } = readCurricula(tree.root, (tag) => tree.nodes.has(tag));
  return ({ tag, fields }) => {
    const wanted = curricula.some(({ members }) => members.has(tag))
      ? 'W3'
      : fields.audience === 'research'
        ? 'W1'
        : 'W2';
    const { level, work = [] } = writing.of(tag, wanted) ?? {};
    return (
      level !== 'none' &&
      level !== 'W0' &&
      work.length > 0 &&
      `for ${wanted}: ${work.map(({ item }) => item).join(', ')}`
    );
  };
});

export const confirmQueue = ofNodes(
  ({ histories }) =>
    ({ tag }) =>
      histories.get(tag)?.unchecked.join(', '),
);

export const sanityQueue = ofNodes(({ root, histories }) => {
  const { runs } = readRunSummaries(root);
  return ({ tag, kind }) => {
    const { agent, run = '' } = histories.get(tag)?.writers.get('body.statement') ?? {};
    if (!CLAIMS.has(kind) || !agent || agent.startsWith('bot:')) return false;
    return (
      !runs.get(run)?.sanity.some((each) => each.tag === tag) &&
      `written in the run ${run}, which has no sanity result`
    );
  };
});

export const sourceQueue = ofNodes(() => ({ fields: { sources = [] } }) => {
  const count = sources.filter((source) => source.locator_unconfirmed).length;
  return count > 0 && countOf(count, 'unconfirmed locator');
});

export const bindQueue = ofNodes((tree) => {
  const { nodes: outcomes } = formalOutcomes(tree, new Map());
  return ({ tag, kind }) =>
    ['none', 'pending'].includes(outcomes.get(tag)?.outcome ?? '') && `a ${kind} with no Lean binding`;
});

export const proveQueue = ofNodes((_, { proofStateOf }) => {
  if (!proofStateOf) throw new M2Error('invalid', 'the queue prove needs the proof states of a build');
  return ({ tag, kind }) =>
    CLAIMS.has(kind) && proofStateOf(tag) === 'stated' && 'stated in Lean, and not proved';
});

export const alignQueue = ofNodes(({ root }, { asked = [] }) => {
  const waiting = new Map(asked.map((code) => [requireMsc(code).slice(0, 2), 0]));
  for (const { kind, msc, outcome } of waiting.size > 0 ? rowsIn(root, { layer: 'research' }) : []) {
    if (kind === 'paper' || (outcome && outcome.value !== 'record')) continue;
    for (const block of blocksOf(msc))
      if (waiting.has(block)) waiting.set(block, (waiting.get(block) ?? 0) + 1);
  }
  return ({ fields }) => {
    const block = blocksOf(fields.msc).find((each) => waiting.get(each));
    return block && `${countOf(waiting.get(block) ?? 0, 'research result')} of class ${block} to compare`;
  };
});
