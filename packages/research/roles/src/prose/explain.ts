import type { Role, Run } from '@m2/agent-core';
import { M2Error } from '@m2/diagnostics';
import type { LooseNode } from '@m2/node';
import { readHistory } from '@m2/prov';
import { roleOfAgent } from '@m2/records';
import { quote } from '@m2/text';
import { taughtBy } from './curricula.js';
import { paragraphsOf, whyUngrounded } from './grounding.js';
import { addedIn, linksIn, partsOf, sectionOf, targetOf, unmet, WRITING_TOOLS } from './nodes.js';
import { HOUSE_STYLE } from './style.js';

const PROMPT = `You explain one node of a tree of mathematics to one kind of reader. The node says what is true. You say what it means, why one would expect it, and where it stops being true. A reader trusts you more than they can check you, so a short explanation that is right beats a rich one with a slip.

# The levels

- L1, a first-year student. Start from a small case, work it in steps with real numbers, and only then give the general form.
- L2, a second-year student. Give the idea, one worked example, and what each hypothesis is for.
- L3, a graduate student. Give the mechanism, the limits and the neighbouring results, with no full computation.
- L4, a researcher from another field. Say where it sits, what it is used for, and what is open.

# Grounding

Each paragraph links to the nodes that its claims rest on, as [[text|TAG]]; the target counts. A second model then reads each sentence beside those nodes alone. What they do not give is unsupported, however well known, so leave out history and applications that no node has. A sentence that they contradict ends the run, with no second try: keep every hypothesis, and redo each calculation before you write.

# Where it goes

Under "## Explanations", the node's last section, with the heading that the task gives. Keep the levels in order, and leave all other text as it is. An example that deserves its own page may be a new node of kind example, with "illustrates: [TARGET]" and a section "## Example". Its sentences are checked like the rest.

${HOUSE_STYLE}`;

const LEVELS = {
  L1: { words: [80, 250], lastYear: 1 },
  L2: { words: [150, 500], lastYear: 2 },
  L3: { words: [150, 600], lastYear: undefined },
  L4: { words: [100, 500], lastYear: undefined },
} as const;
type Level = keyof typeof LEVELS;
const LEVELS_FOR: Readonly<Record<string, readonly Level[]>> = {
  ug3: ['L2', 'L3'],
  ug4: ['L2', 'L3'],
  grad: ['L2', 'L3'],
  research: ['L3', 'L4'],
};
const MOST_LISTED = 300;

export const explain: Role = {
  name: 'explain',
  version: '0.1.0',
  summary: 'Explains a node at one level, with each claim grounded in a node',
  target: 'NODE',
  prompt: PROMPT,
  tools: WRITING_TOOLS,
  ladder: [1, 2],
  async start(run) {
    const [target, tree] = [await targetOf(run), await run.tree()];
    if (!tree.schema.sections[target.kind]?.allowed.includes('Explanations'))
      throw new M2Error('invalid', `${target.tag} is of kind ${target.kind}, which has no explanations`);
    const level = levelFor(run, target);
    const [heading, { words, lastYear }] = [`${level} agent`, LEVELS[level]];
    const taught = lastYear && taughtBy(tree, lastYear).add(target.tag);
    const listed = [...(taught ?? [])]
      .slice(0, MOST_LISTED)
      .map((tag) => `${tag}: ${tree.nodes.get(tag)?.name}`);
    return {
      brief: `Explain ${target.tag} under the heading "### ${heading}", in ${words[0]} to ${words[1]} words.${taught ? ` Link only to it, to your own examples, and to nodes of the courses up to year ${lastYear}.` : ''}`,
      material: { 'Nodes that this reader knows': listed.join('\n') },
      nodes: [target.tag],
      async goal(changes) {
        const old = explanationsOf(target);
        const now = explanationsOf(changes.find(({ path }) => path === target.path)?.after ?? target);
        const stray = [...now.keys(), ...old.keys()].find(
          (name) => name !== heading && now.get(name) !== old.get(name),
        );
        if (stray) return unmet(`The job is for "### ${heading}", and you changed "### ${stray}".`);
        const text = now.get(heading);
        if (!text || text === old.get(heading))
          return unmet(`${target.tag} has no new text under "### ${heading}".`);
        const length = text.replace(/\$\$[^$]*\$\$|\$[^$]*\$/g, 'x').split(/\s+/).length;
        if (length > words[1]) return unmet(`It has ${length} words, and ${level} allows ${words[1]}.`);
        const bare = paragraphsOf(text).find((paragraph) => linksIn(paragraph).length === 0);
        if (bare) return unmet(`The paragraph ${quote(bare)} cites no node: add a link [[text|TAG]].`);

        const examples = addedIn(changes);
        const loose = examples.find(({ tag }) => !linksIn(text).includes(tag));
        if (loose) return unmet(`The explanation does not link to the new example ${loose.tag}.`);
        const texts = [...examples.map(({ body }) => body.replace(/^## .*/gm, '')), text];
        const beyond = texts
          .flatMap(linksIn)
          .find((tag) => taught && !taught.has(tag) && !examples.some((each) => each.tag === tag));
        if (beyond)
          return unmet(`${beyond} is in no course up to year ${lastYear}, so ${level} cannot cite it.`);
        const refusal = await whyUngrounded(run, texts, target, tree.nodes);
        return refusal ?? { holds: true, title: `Explain ${target.name} at ${level}` };
      },
    };
  },
};

function explanationsOf(node: LooseNode): Map<string, string> {
  return partsOf(sectionOf(node, 'Explanations'));
}

/** Throws an `M2Error` if the run could not write that level, before any money is spent on it. */
function levelFor({ job, root }: Run, target: LooseNode): Level {
  const written = [...explanationsOf(target)].flatMap(([name, text]) => (text ? name.slice(0, 2) : []));
  const level =
    (/\bL[1-4]\b/i.exec(job.goal)?.[0].toUpperCase() as Level | undefined) ??
    (LEVELS_FOR[target.fields.audience ?? ''] ?? ['L1', 'L2']).find((each) => !written.includes(each));
  const remedy = 'Name another level, as in --goal L3.';
  if (!level)
    throw new M2Error('refused', `${target.tag} has each explanation that its audience needs`, { remedy });
  const [field, { writers, unchecked }] = [`body.explanations.${level}`, readHistory(root, target)];
  if (
    !written.includes(level) ||
    (roleOfAgent(writers.get(field)?.agent) === 'explain' && unchecked.includes(field))
  )
    return level;
  throw new M2Error('refused', `${level} of ${target.tag} is another's text, or a person has confirmed it`, {
    remedy,
  });
}
