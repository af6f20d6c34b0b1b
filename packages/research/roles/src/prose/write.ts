import type { Change, Role, Run } from '@m2/agent-core';
import { assessWriting, type WorkItem, type WritingLevel } from '@m2/cards';
import { M2Error } from '@m2/diagnostics';
import type { LooseNode } from '@m2/node';
import { readNotation } from '@m2/notation';
import { loadPublishedTree } from '@m2/prov';
import { permissionsOf } from '@m2/records';
import { listOf } from '@m2/text';
import { sectionOf, targetOf, unmet, WRITING_TOOLS } from './nodes.js';
import { HOUSE_STYLE, isInSteps, STEPS, styleFaults, whyOutOfStyle } from './style.js';

const PROMPT = `You write the text of one node of a tree of mathematics, as for a careful reference work. Each kind of node has a card, which lists what it needs at each writing level. The task names the items that are missing. Write those, and leave the text that is there as it is.

- A Statement has all its hypotheses and nothing else. A Definition names its term in **bold**. A Summary says in two or three sentences what the concept is.
- Motivation says which question leads to it. Notation says how it is written, and how others write it. Remarks hold what a careful reader asks next: why a hypothesis is needed, whether the converse holds, which mistake is common.
- An example is a new node of kind example, with a section "## Example" that gives one concrete object and verifies it. It has "instance_of: [TAG]" for a concept, or "illustrates: [TAG]" for a statement. Prefer the smallest case that is not degenerate, and make a second example unlike the first.
- A non-example is such a node with "not_instance_of: [{target: TAG}]". The best one fails a single condition, and shows which.
- A proof is a new node of kind proof, with "proves: TAG" and a section "## Proof" in ${STEPS}. Each step makes one claim and gives its reason. Link to each node that it rests on, and list those under "uses". It must not rest on a consequence of the statement. Put the thought behind it under "## Idea".

Every new node has "tag", "kind" and "name". Add to the target's "uses" each node that your text there needs. Follow the tree's notation and its default conventions. Add no source from memory.

Check the empty, zero and one-element cases before you write. If the statement is false, or you cannot prove it, report that you are stuck and say why: a proof with a gap is worse than none.

${HOUSE_STYLE}`;

const LEVELS = ['W1', 'W2', 'W3'] as const;
const MOST_MACROS = 200;

export const write: Role = {
  name: 'write',
  version: '0.1.0',
  summary: "Writes the sections, examples and proofs that a node's card asks for",
  target: 'NODE',
  prompt: PROMPT,
  tools: WRITING_TOOLS,
  ladder: [1, 2, 3],
  async start(run) {
    const target = await targetOf(run);
    const lacking = await gapsOf(run, target, 'W3');
    const asked = LEVELS.find((each) => each === /\bW[1-3]\b/i.exec(run.job.goal)?.[0].toUpperCase());
    const level = asked ?? lacking.find(isWritable)?.level ?? 'W3';
    const work = lacking.filter((item) => item.level <= level);
    const others = work
      .filter((item) => !isWritable(item))
      .map(({ label }) => label.replace(/^./, (first) => first.toLowerCase()));
    if (!work.some(isWritable))
      throw new M2Error('refused', `${target.tag} lacks nothing for ${level} that this role writes`, {
        remedy: others.length > 0 ? `It still needs ${listOf(others)}.` : 'Choose another node or level.',
      });
    const oldFaults = level === 'W3' ? await styleFaults(run, [target.path]) : [];
    const { entries, conventions } = readNotation(run.root);
    const { nodes } = await run.tree();
    // A concept and its definitions share their examples.
    const concept = target.fields.defines ?? target.tag;
    const family = [
      concept,
      ...[...nodes.values()].flatMap(({ tag, fields }) => (fields.defines === concept ? tag : [])),
    ];
    return {
      brief: [
        `Write what ${target.tag} lacks for ${level}:`,
        ...work.filter(isWritable).map(({ text }) => `- ${text}`),
        ...(others.length > 0 ? [`Leave to others: ${listOf(others)}.`] : []),
      ].join('\n'),
      material: {
        "The tree's macros": entries
          .slice(0, MOST_MACROS)
          .map(({ macro, latex }) => `${macro}: ${latex}`)
          .join('\n'),
        'Its default conventions': conventions.map((each) => `${each.id}: ${each.default}`).join('\n'),
      },
      nodes: [target.tag],
      forbids: ({ before, after }) =>
        after && !before && !subjectsOf(after).some((tag) => family.includes(tag))
          ? `a new node is an example or a proof of ${target.tag}`
          : undefined,
      async goal(changes) {
        const missing = (await gapsOf(run, target, level)).filter(isWritable);
        const fault =
          changes.map(whyMisshapen).find(Boolean) ??
          (missing.length > 0
            ? `The card still lacks this: ${missing.map(({ text }) => text).join(' ')}`
            : undefined) ??
          (level === 'W3'
            ? await whyOutOfStyle(
                run,
                changes.map(({ path }) => path),
                oldFaults,
              )
            : undefined);
        return fault ? unmet(fault) : { holds: true, title: `Write ${target.name} toward ${level}` };
      },
    };
  },
};

async function gapsOf(
  { root, signal }: Run,
  { tag }: LooseNode,
  level: WritingLevel,
): Promise<readonly WorkItem[]> {
  return assessWriting(await loadPublishedTree(root, { signal })).of(tag, level)?.work ?? [];
}

function isWritable({ item }: WorkItem): boolean {
  const field = item.replace(/^section\./, 'body.').toLowerCase();
  return (
    ['main', 'example', 'non-example', 'proof'].includes(item) ||
    (item.startsWith('section.') && !!permissionsOf('write').edits?.includes(field))
  );
}

function subjectsOf({ fields }: LooseNode): string[] {
  const { proves = [], instance_of = [], illustrates = [], not_instance_of = [], refutes = [] } = fields;
  return [
    proves,
    instance_of,
    illustrates,
    [...not_instance_of, ...refutes].map(({ target }) => target),
  ].flat();
}

function whyMisshapen({ before, after }: Change): string | undefined {
  const written = (name: string) =>
    sectionOf(after, name) === sectionOf(before, name) ? '' : sectionOf(after, name);
  if (written('Proof') && !isInSteps(written('Proof')))
    return `The Proof of ${after?.tag} is not in ${STEPS}.`;
  if (written('Definition') && !/\*\*\S[^*]*\*\*/.test(written('Definition')))
    return `The Definition of ${after?.tag} does not name its term in **bold**.`;
  return undefined;
}
