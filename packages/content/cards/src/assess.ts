import type { Finding } from '@m2/diagnostics';
import { type Kind, type LooseNode, scanBody } from '@m2/node';
import type { PublishedTree } from '@m2/prov';
import { readCurricula } from '@m2/records';
import { attachmentCounter } from './attachments.js';
import { readCards } from './cards.js';
import { unconfirmedParts } from './confirmation.js';
import { openFormulas } from './formulas.js';
import type { Subject } from './items/item.js';
import { WRITING_LEVELS, type WritingLevel } from './levels.js';
import { mainSectionJudge } from './soundness.js';

/** Something that a card asks for, and a node lacks. */
export interface WorkItem {
  /** Its name on the card, such as `example` or `section.Idea`. */
  readonly item: string;
  /** The level that asks for it. */
  readonly level: WritingLevel;
  /** How many more nodes, sections or confirmations it takes. */
  readonly missing: number;
  /** A few words for the item, the same for every node. */
  readonly label: string;
  /** What to do for this node, as a sentence. */
  readonly text: string;
}

export interface NodeWriting {
  readonly tag: string;
  readonly kind: Kind;
  readonly level: WritingLevel | 'none';
  /** Absent at W3. */
  readonly next?: WritingLevel;
  /** All that it lacks for the level that was asked for, from the lowest level up. Empty if it is there. */
  readonly work: readonly WorkItem[];
}

export interface Writing {
  /** What could not be read of the tree's cards and curricula. */
  readonly findings: readonly Finding[];
  /** `toward` defaults to the node's next level. Undefined for a node that is retired, or not in the tree. */
  of(tag: string, toward?: WritingLevel): NodeWriting | undefined;
  /** Each live node, in tag order. */
  all(toward?: WritingLevel): Iterable<NodeWriting>;
}

/**
 * Holds nodes against their cards. It needs no build, and looks at a node only when asked. With `cacheDir`, a
 * folder outside the tree, formulas that an earlier `all` has rendered are not rendered again.
 */
export function assessWriting(
  tree: PublishedTree,
  options: { readonly cacheDir?: string | undefined } = {},
): Writing {
  const { root, nodes, histories } = tree;
  const { cards, findings } = readCards(root, tree.schema);
  const { curricula, problems } = readCurricula(root, (tag) => nodes.has(tag));
  const countAttached = attachmentCounter(nodes);
  const formulas = openFormulas(root, options.cacheDir);
  const isSound = mainSectionJudge(tree, formulas.render);

  function subjectOf(node: LooseNode): Subject {
    const [outline, history] = [scanBody(node.body), histories.get(node.tag)];
    return {
      node,
      outline,
      attached: (sort) => countAttached(node, sort),
      find: (tag) => nodes.get(tag ?? ''),
      isMainSound: () => isSound(node, outline),
      isInCurriculum: curricula.some(({ members }) => members.has(node.tag)),
      quarantined: history?.quarantined ?? [],
      unconfirmed: () => unconfirmedParts(node, history),
    };
  }

  function of(tag: string, toward?: WritingLevel): NodeWriting | undefined {
    const node = nodes.get(tag);
    if (!node || node.fields.retired) return undefined;
    const subject = subjectOf(node);
    const gaps: WorkItem[] = [];
    for (const { level, name, count, item } of cards.get(node.kind) ?? []) {
      if (gaps[0] && level > (toward ?? gaps[0].level)) break;
      const gap = item.gapOf(subject, count);
      if (gap) gaps.push({ item: name, level, missing: gap.missing ?? 1, label: item.label, text: gap.text });
    }
    const next = gaps[0]?.level;
    return {
      tag,
      kind: node.kind,
      level: next ? (WRITING_LEVELS[WRITING_LEVELS.indexOf(next) - 1] ?? 'none') : 'W3',
      ...(next && { next }),
      work: gaps.filter(({ level }) => level <= (toward ?? level)),
    };
  }

  return {
    findings: [...findings, ...problems.map((problem) => ({ ...problem, rule: 'cards' }))],
    of,
    *all(toward) {
      for (const tag of nodes.keys()) {
        const assessed = of(tag, toward);
        if (assessed) yield assessed;
      }
      formulas.save();
    },
  };
}
