import { M2Error } from '@m2/diagnostics';
import type { LooseNode } from '@m2/node';
import type { Desk, Packet } from '@m2/review';
import { listOf } from '@m2/text';
import { defineCommand, type Outcome } from '../../framework/command.js';
import type { Context } from '../../framework/context.js';
import { configuredPerson, NODE, personOf } from '../prov/shared.js';
import type { Decision } from './interview.js';
import { packetText } from './packet-text.js';
import { configuredKey, deskOf, namedReviewer, REVIEWER_FLAG } from './shared.js';

const LEAN_CHANGED = { message: 'the Lean files have changed since the last build', remedy: 'Run: m2 build' };

export const review = defineCommand({
  name: 'review',
  summary: 'Judge whether the Lean statement of a node says what its text says',
  details:
    'Shows the two side by side, from the last build. In a terminal it then asks for your verdict, and registers\n' +
    'you the first time. See also: m2 review queue, register, sample, measure and export.',
  args: { node: NODE },
  flags: {
    decl: { type: 'string', value: 'NAME', description: 'One of several bindings' },
    blind: { type: 'boolean', description: 'Leave out the earlier reviews' },
    verdict: {
      type: 'string',
      value: 'VERDICT',
      choices: ['faithful', 'faithful-with-conventions', 'not-faithful'],
      description: 'Write a review: faithful, faithful-with-conventions or not-faithful',
    },
    reviewer: REVIEWER_FLAG,
    covers: { type: 'list', value: 'NAME', description: "A library's definition that you read too" },
    convention: {
      type: 'list',
      keepsCommas: true,
      value: 'TEXT',
      description: 'A convention that it relies on. May be repeated',
    },
    class: {
      type: 'string',
      value: 'CLASS',
      description: 'How it is not faithful, such as M-hyp-missing or M-quant',
    },
    notes: { type: 'string', value: 'TEXT', description: 'For those who read the review' },
    minutes: { type: 'integer', value: 'N', description: 'How long it took' },
    commit: { type: 'boolean', description: 'Commit the review with git commit -S' },
    'dry-run': { type: 'boolean', description: 'Check the review, and write nothing' },
  },
  examples: [
    ['m2 review euclids-theorem', 'Read the packet'],
    ['m2 review euclids-theorem --reviewer github:LOGIN --verdict faithful --commit', 'Accept the statement'],
    ['m2 review euclids-theorem --verdict not-faithful --class M-quant --notes "n is fixed"', 'Fault it'],
  ],
  async run(
    {
      node: name,
      decl,
      blind,
      verdict,
      reviewer: given,
      convention: conventions,
      commit: commits,
      'dry-run': dryRun,
      ...details
    },
    context,
  ) {
    const { notes, minutes } = details;
    if (
      !verdict &&
      (commits || dryRun || conventions.length > 0 || (details.class ?? notes ?? minutes) !== undefined)
    )
      throw new M2Error('invalid', 'a review needs --verdict');
    const [{ bindingsNamed, packetMaker }, { findNode }, { hasLeanChanged }] = await Promise.all([
      import('@m2/review'),
      import('@m2/tree'),
      import('@m2/build'),
    ]);
    const desk = await deskOf(context);
    const node = findNode(desk.tree, name);
    const whole = packetMaker(desk)(node, { blind });
    const obstacle = whole.obstacle ?? (hasLeanChanged(desk.tree.root, context) ? LEAN_CHANGED : undefined);
    if (obstacle && (verdict || whole.bindings.length === 0))
      throw new M2Error('refused', obstacle.message, { remedy: obstacle.remedy });

    const named = namedReviewer(given, context);
    if (verdict) {
      const reviewer = await personOf(named, context, '--reviewer');
      const judgement = {
        reviewer,
        verdict,
        decl,
        conventions,
        covers: details.covers,
        class: details.class,
        notes,
        minutes,
      };
      return hand(desk, node, { judgement, commits }, dryRun, context);
    }
    const packet = { ...whole, obstacle, bindings: bindingsNamed(whole, decl) };
    const shown = { json: packet, text: packetText(packet, context.style, process.stdout.columns || 100) };
    if (!context.isTerminal || !process.stdin.isTTY || obstacle || !packet.bindings.some(({ lean }) => lean))
      return shown;
    context.print(shown);
    const decision = await converse(desk, packet, named ?? (await configuredPerson(context)), context);
    return decision && hand(desk, node, decision, false, context);
  },
});

async function converse(desk: Desk, packet: Packet, reviewer: string | undefined, context: Context) {
  const [{ createInterface }, { interview }] = await Promise.all([
    import('node:readline/promises'),
    import('./interview.js'),
  ]);
  const known = { reviewer, key: await configuredKey(context) };
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  // Ctrl-C and Ctrl-D close the input, which would leave a question waiting for ever.
  const closed = new AbortController();
  terminal.once('close', () => closed.abort());
  try {
    const ask = (question: string) => terminal.question(question, { signal: closed.signal });
    return await interview(desk, packet, known, { ask, say: context.log });
  } finally {
    terminal.close();
  }
}

/** Hands in a review, and says what it still lacks. */
async function hand(
  desk: Desk,
  node: LooseNode,
  decision: Decision,
  dryRun: boolean,
  context: Context,
): Promise<Outcome> {
  const [{ commitReview, writeReview }, { readReviews }] = await Promise.all([
    import('@m2/review'),
    import('@m2/records'),
  ]);
  const { root } = desk.tree;
  const written = writeReview(desk, node, decision.judgement, { dryRun });
  const { id, reviewer, decl, verdict } = written.review;
  const signed = decision.commits && !dryRun ? await commitReview(root, written, decision) : undefined;
  const isRegistered = readReviews(root).reviewers.has(reviewer.toLowerCase());
  const { yellow } = context.style;
  const lines = [
    `${id}: ${reviewer} finds ${decl} ${verdict.replaceAll('-', ' ')}.`,
    `${dryRun ? 'Would write' : 'Wrote'} ${listOf(written.files)}.`,
    signed && `Signed and committed as ${signed.commit.slice(0, 10)}.`,
    !signed && !dryRun && 'The gate wants it in a commit that you sign: git commit -S',
    !isRegistered && yellow(`It will not count until ${reviewer} is registered: m2 review register`),
    isRegistered &&
      signed?.isVerified === false &&
      yellow(
        `The gate will refuse it: that key is not registered for ${reviewer}. See: m2 review register --help`,
      ),
    !dryRun && `Next: m2 build && m2 status ${node.tag}`,
  ];
  return {
    json: {
      ...written,
      written: !dryRun,
      registered: isRegistered,
      commit: signed?.commit,
      verified: signed?.isVerified,
    },
    text: lines.filter(Boolean).join('\n'),
  };
}
