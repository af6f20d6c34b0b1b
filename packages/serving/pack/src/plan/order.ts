import { type LooseNode, scanBody } from '@m2/node';
import { compareBytes } from '@m2/text';
import type { Library } from './library.js';

interface PlannedSection {
  readonly id: string | undefined;
  readonly title: string;
  readonly nodes: LooseNode[];
}

export interface PlannedChapter {
  readonly id: string | undefined;
  readonly title: string;
  readonly topic: LooseNode | undefined;
  readonly sections: readonly PlannedSection[];
}

type Needs = (node: LooseNode) => readonly LooseNode[];

const KIND_ORDER =
  'concept definition statement computation object example counterexample conjecture problem exercise'.split(
    ' ',
  );

/** Puts items into chapters and sections so that none precedes what it needs. Those on a cycle come last. */
export function arrange(
  library: Library,
  items: readonly LooseNode[],
  needs: Needs,
  top?: LooseNode,
): PlannedChapter[] {
  const { find, origins } = library;
  const topicOf = topicFinder(library);
  const chapterOf = (node: LooseNode) => {
    const code = node.fields.msc?.[0]?.slice(0, 2);
    return topicOf(node) ?? origins.get(node.tag)?.chapter ?? (code ? `MSC ${code}` : 'Results');
  };
  const sectionOf = ({ tag, fields }: LooseNode) => origins.get(tag)?.section ?? fields.msc?.[0] ?? '';
  const ranked = inPreferredOrder(library, items, topicOf, top);

  const seen = new Set<unknown>();
  return runsOf(ranked, needs, chapterOf).map(({ key, nodes }) => {
    const topic = typeof key === 'string' ? undefined : key;
    const [title, isFirst] = [topic?.name ?? String(key), !seen.has(key)];
    seen.add(key);
    const inChapter = new Set(nodes);
    const sections = runsOf(
      ranked.filter((node) => inChapter.has(node)),
      needs,
      sectionOf,
    ).map((run) => {
      const [first = topic] = run.nodes;
      const subject = run.nodes.map(({ fields }) => find(fields.defines)).find(Boolean) ?? first;
      return {
        id: undefined,
        title: origins.get(first?.tag ?? '')?.section ?? subject?.name ?? title,
        nodes: run.nodes,
      };
    });
    // The tree does not hold the descriptions of MSC codes, so such a chapter is named for what opens it.
    if (/^MSC \d\d$/.test(title) && !topic)
      return {
        id: undefined,
        title: `${sections[0]?.title}${sections.length > 1 ? ', and more' : ''} (${title})`,
        topic,
        sections,
      };
    if (!isFirst) return { id: undefined, title: `${title}, continued`, topic: undefined, sections };
    return { id: topic && (topic.fields.aliases?.[0] ?? topic.tag), title, topic, sections };
  });
}

/** A node without a code sorts last. */
const codeOf = ({ fields }: LooseNode) => fields.msc?.[0] ?? '~';

/** A node's first topic, or else the topic whose MSC code comes nearest to its own. */
function topicFinder({ live, find, origins }: Library) {
  const byPrefix = new Map<string, LooseNode>();
  for (const topic of live.filter(({ kind }) => kind === 'topic'))
    for (const code of topic.fields.msc ?? []) {
      const prefix = code.replace(/-\w\w$|xx$/i, '');
      if (!byPrefix.has(prefix)) byPrefix.set(prefix, topic);
    }
  return ({ tag, fields }: LooseNode) => {
    const own = find(fields.topics?.[0]) ?? find(find(fields.defines)?.fields.topics?.[0]);
    if (own?.kind === 'topic' && !own.fields.retired) return own;
    const code = origins.has(tag) ? '' : (fields.msc?.[0] ?? '');
    return [5, 3, 2].map((length) => byPrefix.get(code.slice(0, length))).find(Boolean);
  };
}

/** The order that the tree's authors gave: that of its curricula, its imports, and the links of its topics. */
function inPreferredOrder(
  { curricula, origins, find }: Library,
  items: readonly LooseNode[],
  topicOf: (node: LooseNode) => LooseNode | undefined,
  top: LooseNode | undefined,
): LooseNode[] {
  const positions = (tags: readonly (string | undefined)[]) => {
    const places = new Map([...new Set(tags)].map((tag, index) => [tag, index]));
    return (node: LooseNode | undefined) => (node && places.get(node.tag)) ?? Number.MAX_SAFE_INTEGER;
  };
  const topics = [...new Set([top, ...items.map(topicOf)])];
  const taught = positions(curricula.flatMap(({ members }) => [...members.keys()]));
  const mentioned = positions(
    topics.flatMap((topic) => scanBody(topic?.body ?? '').links.map(({ target }) => find(target)?.tag)),
  );
  const codes = [...new Set(items.map(codeOf))].sort(compareBytes);
  const keys = new Map(
    items.map((node) => [
      node,
      [
        Number(node.kind === 'exercise'),
        taught(node),
        origins.get(node.tag)?.position ?? origins.size,
        mentioned(topicOf(node)),
        Math.min(mentioned(node), mentioned(find(node.fields.defines))),
        codes.indexOf(codeOf(node)),
        KIND_ORDER.indexOf(node.kind),
      ],
    ]),
  );
  return items.toSorted(
    (a, b) =>
      keys
        .get(a)
        ?.map((key, index) => key - (keys.get(b)?.[index] ?? 0))
        .find(Boolean) ?? compareBytes(a.tag, b.tag),
  );
}

/**
 * Cuts nodes into runs of one group each. It takes a group that can be finished if there is one, and otherwise
 * as much as can be had of the first that can be begun. So a group is split only where groups need each other.
 */
function runsOf<Key>(ranked: readonly LooseNode[], needs: Needs, keyOf: (node: LooseNode) => Key) {
  const groups = new Map<Key, LooseNode[]>();
  const keys = new Map(ranked.map((node) => [node, keyOf(node)]));
  for (const [node, key] of keys) if (!groups.get(key)?.push(node)) groups.set(key, [node]);
  const waiting = new Set(ranked);

  /** Depth first, so that a lemma stands just before its first use. */
  function placeable(key: Key, nodes: readonly LooseNode[]): LooseNode[] {
    const [placed, visited] = [new Set<LooseNode>(), new Set<LooseNode>()];
    const stack = nodes.toReversed().map((node) => ({ node, isOpened: false }));
    for (let top = stack.pop(); top; top = stack.pop()) {
      const { node, isOpened } = top;
      const open = needs(node).filter((each) => waiting.has(each) && !placed.has(each));
      if (isOpened && open.length === 0) placed.add(node);
      if (isOpened || visited.has(node)) continue;
      visited.add(node);
      stack.push({ node, isOpened: true });
      for (const each of open.reverse())
        if (keys.get(each) === key) stack.push({ node: each, isOpened: false });
    }
    return [...placed];
  }

  function next(): { key: Key; nodes: LooseNode[] } | undefined {
    let begun: ReturnType<typeof next>;
    for (const [key, all] of groups) {
      const nodes = placeable(key, all);
      if (nodes.length === all.length) return { key, nodes };
      if (nodes.length > 0) begun ??= { key, nodes };
    }
    return begun ?? Array.from(groups, ([key, nodes]) => ({ key, nodes }))[0];
  }

  const runs = [];
  for (let run = next(); run; run = next()) {
    runs.push(run);
    for (const node of run.nodes) waiting.delete(node);
    const rest = groups.get(run.key)?.filter((node) => waiting.has(node)) ?? [];
    if (rest.length > 0) groups.set(run.key, rest);
    else groups.delete(run.key);
  }
  return runs;
}
