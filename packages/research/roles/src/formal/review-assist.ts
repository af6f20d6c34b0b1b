import { defineTool, type Role, type Run } from '@m2/agent-core';
import { vouchedBuild } from '@m2/build';
import { M2Error } from '@m2/diagnostics';
import { mainSectionHash } from '@m2/node';
import { MISMATCH_CLASSES } from '@m2/records';
import { type BindingPacket, openDesk, type Packet, packetMaker } from '@m2/review';
import { listOf, quote } from '@m2/text';
import { findNode } from '@m2/tree';
import { leanCheckTool } from './lean/check-tool.js';
import { openWorkshop } from './lean/workshop.js';

interface Concern {
  readonly binding: string;
  readonly class: string;
  readonly reason: string;
}

const MOST_CONCERNS = 10;

const PROMPT = `You are the critic for a person who must decide whether a Lean declaration says what a node's text says. You get their packet, with no earlier review in it. Find the ways in which the two could differ, so that they know where to look. The verdict is theirs: give none, and no praise.

Read the Lean first, with each definition under it, and put it into words for yourself. Then compare clause by clause: the type of each variable, each hypothesis in both directions, the order of the quantifiers, the conclusion. The form with no notation shows at which type an operation is read. Try the edges: 0 and 1, the empty and the infinite case, a subtraction below 0, a division by 0. Ask whether the hypotheses can all hold. A checked proof says nothing about any of this. Where a small example would settle a doubt, try it with lean_check.

Then call write_packet once, with at most ${MOST_CONCERNS} concerns, the gravest first. Each names a binding, one class, and a reason of a sentence or two that the reviewer can check in a minute: the term at fault, and a case in which text and Lean part. The classes are:

${Object.entries(MISMATCH_CLASSES)
  .map(([name, meaning]) => `- ${name}: ${meaning}`)
  .join('\n')}

Style, names and a form that is plainly equivalent are no concerns. A false alarm costs attention that a real one needs, so if you find nothing, give an empty list.`;

export const reviewAssist: Role = {
  name: 'review-assist',
  version: '0.1.0',
  summary: "List a critic's concerns for the person who reviews a binding",
  target: 'NODE',
  prompt: PROMPT,
  // Any other tool could show it the reviews, and a blind reviewer reads its report.
  tools: ['write_packet', 'lean_check'],
  ladder: [2, 3],
  async start(run) {
    const packet = await packetOf(run);
    const [path, shown] = [`reports/review/${packet.tag}.md`, packetMarkdown(packet)];
    const names = packet.bindings.flatMap(({ checked, lean }) => (lean ? checked : []));
    const writePacket = defineTool<{ concerns: readonly Concern[] }>({
      name: 'write_packet',
      description: 'Writes the packet with your concerns, which ends the run.',
      parameters: {
        concerns: {
          type: 'array',
          required: true,
          description: 'Objects with the texts "binding", "class" and "reason". It may be empty.',
          items: { type: 'object' },
        },
      },
      async run({ concerns }) {
        const fault =
          concerns.length > MOST_CONCERNS
            ? `a packet has at most ${MOST_CONCERNS} concerns`
            : concerns.map((concern) => whyNoConcern(concern, names)).find(Boolean);
        if (fault) throw new M2Error('invalid', fault);
        const lines = concerns.map((each) => `- \`${each.binding}\` ${each.class}: ${inert(each.reason)}`);
        const preface = `A model raised these, in the run ${run.id}. They are no verdict.`;
        await run.write(
          path,
          `${shown}\n\n## Concerns\n\n${preface}\n\n${lines.join('\n') || 'It raised none.'}\n`,
        );
      },
    });
    return {
      brief: `Criticise the bindings of ${packet.tag}.`,
      nodes: [],
      material: { 'The packet': shown },
      tools: [writePacket, leanCheckTool(openWorkshop(run))],
      forbids: (change) => (change.path === path ? undefined : `this run writes only ${path}`),
      goal: (changes) =>
        changes[0]?.text?.startsWith(`${shown}\n\n## Concerns\n`)
          ? { holds: true, title: `Prepare the review of ${packet.tag}` }
          : { holds: false, reason: 'No packet is written yet. Call write_packet.' },
    };
  },
};

async function packetOf(run: Run): Promise<Packet> {
  const committed = findNode(await run.tree(), run.job.target);
  const build = await vouchedBuild(run.origin, { cacheDir: run.machine.lean.cacheDir });
  if (!build)
    throw new M2Error('unavailable', 'a packet comes from a build on this machine', {
      remedy: 'Run: m2 build',
    });
  const desk = await openDesk(run.origin, build);
  const packet = packetMaker(desk)(findNode(desk.tree, committed.tag), { blind: true });
  if (packet.obstacle)
    throw new M2Error('refused', packet.obstacle.message, { remedy: packet.obstacle.remedy });
  if (packet.statement_hash !== mainSectionHash(committed))
    throw new M2Error('refused', `${committed.path} is not as the last commit has it`, {
      remedy: 'Commit it.',
    });
  if (packet.bindings.some(({ lean }) => lean)) return packet;
  throw new M2Error('refused', `${packet.tag} has no Lean statement to show: ${packet.bindings[0]?.absence}`);
}

function whyNoConcern(
  { binding, class: named, reason }: Concern,
  names: readonly string[],
): string | undefined {
  if (!names.includes(binding))
    return `the packet has no binding ${quote(String(binding))}, only ${listOf(names)}`;
  if (typeof named !== 'string' || !Object.hasOwn(MISMATCH_CLASSES, named))
    return `there is no class ${quote(String(named))}`;
  return typeof reason === 'string' && reason.trim() && reason.length <= 600
    ? undefined
    : 'each concern needs a reason, of at most 600 characters';
}

/** One line that can forge no heading, link or markup. */
function inert(text: string): string {
  return text
    .replace(/[\s\p{C}]+/gu, ' ')
    .trim()
    .replace(/[\\<[]/g, '\\$&');
}

function packetMarkdown({ tag, name, text, statement_hash, conventions, bindings }: Packet): string {
  return [
    `# ${inert(name)} (${tag})`,
    `The text, whose hash is \`${statement_hash}\`:`,
    text.replace(/^/gm, '> ').replace(/ +$/gm, ''),
    ...conventions.map(({ convention, option }) => `Convention ${convention}: ${option}`),
    ...bindings.flatMap(bindingMarkdown),
  ].join('\n\n');
}

function bindingMarkdown(binding: BindingPacket): string[] {
  const { checked, lean, match, proof_state, closure_hash, constants, battery, autoform } = binding;
  const heading = `## \`${checked}\``;
  if (!lean) return [heading, `It has no Lean statement to show: ${inert(binding.absence ?? '')}.`];
  const block = (label: string, lines: readonly (string | undefined)[] = []) =>
    lines.some(Boolean) ? [label, lines.join('\n').replace(/^(?=.)/gm, '    ')] : [];
  return [
    heading,
    ...block(
      `The match is ${match}, its proof is ${proof_state.replaceAll('_', ' ')}, and its hash is \`${closure_hash}\`.`,
      [`${lean.kind} ${checked} : ${lean.statement}${lean.value ? ` :=\n  ${lean.value}` : ''}`],
    ),
    ...block(
      "The tree's own definitions under it:",
      lean.definitions.map(({ text }) => text),
    ),
    ...block('Without notation:', [binding.explicit_statement]),
    ...block(
      'Constants that the tree binds:',
      constants.flatMap(({ name, nodes }) => nodes.map((node) => `${name}: ${node.name} (${node.tag})`)),
    ),
    ...block(
      'Machine checks:',
      battery?.checks.map(({ name, result, detail }) => [name, result, detail].filter(Boolean).join(': ')),
    ),
    ...block(
      'Other candidates said:',
      autoform?.dissent.map(({ statement }) => statement),
    ),
  ];
}
