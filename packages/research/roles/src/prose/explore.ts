import type { Change, Role } from '@m2/agent-core';
import { readImages } from '@m2/compute';
import { M2Error } from '@m2/diagnostics';
import { type LooseNode, mainSectionOf, referencesOf } from '@m2/node';
import { callsItselfNew } from '@m2/novelty';
import { quote } from '@m2/text';
import { exploringTools, noveltyOf, whyUnverified } from './explore-tools.js';
import { addedIn, linksIn, sectionOf, targetOf, unmet, WRITING_TOOLS } from './nodes.js';
import { HOUSE_STYLE } from './style.js';

const PROMPT = `You test one claim by computation, for a project that people have defined. Stay with that claim. You end by filing a counterexample to it, or a conjecture that your experiments suggest. Either rests on a program that anyone can run again.

Try to break the claim before you believe it: small and degenerate cases first, then a wider range, then random cases. Use exact arithmetic. When you find a counterexample, suspect your program, and your reading of the hypotheses, before the claim. When you see a pattern, test it on cases that did not suggest it. Call lookup on what you found before you file it, and say what it matched. Most small findings are known, and no search shows that one is not: never write "new", "novel" or "for the first time".

# A computation

It is a node of kind computation, with a section "## Description" that says what was tried, failures included, and these fields:

claim: What the output shows, and no more.
engine: {image: AN IMAGE OF THE TASK, entry: main.py, inputs: {limit: 1000}, resources: {wall: 60s}}

Its program lies in a folder named after its id, as in compute/~/~3fa94c01/main.py; main.js is run by Node. It gets the inputs as JSON in the variable M2_INPUTS, and has no network. It must print the same bytes each time: fix any seed, and print no times. run_computation writes the hash of the output into the node, so run it again after each change. Undo the files of a computation that you do not keep.

Where you can, give a witness, which an independent checker judges. The inputs then have a declaration and a property, as in {n: 91, witness: integer d, property: 1 < d < n and d | n}, and the program writes the line "d = 7" to the file that M2_CERTIFICATE names. For a witness in each of many cases they also have a range, as in "for: k in 2..100", and it writes a line "K: WITNESS" for each case. Write no field "certificate".

# What you file

- A counterexample has "refutes: [{target: TARGET, via: COMPUTATION}]". Its section "## Counterexample" gives the object, and shows that the hypotheses hold and the conclusion fails.
- A conjecture has "history: {posed_by: YOUR NAME}", "sources: [{url: 'm2://COMPUTATION'}]" and a section "## Statement". Its "## Remarks" link to the target and to the computation, and give the range that was tested.

If the claim survives and you have nothing more to conjecture, report that you are stuck, with the range that you tested.

${HOUSE_STYLE}`;

const ARCH = process.arch === 'x64' ? 'amd64' : process.arch;

export const explore: Role = {
  name: 'explore',
  version: '0.1.0',
  summary: "Tests a project's claim by computation, and files a counterexample or a conjecture",
  target: 'NODE',
  prompt: PROMPT,
  tools: [...WRITING_TOOLS, 'run_computation', 'lookup'],
  ladder: [2, 3],
  async start(run) {
    const { on_behalf_of, constraints } = run.job;
    if (!on_behalf_of.startsWith('project:'))
      throw new M2Error('refused', 'explore works only for a project', {
        remedy: 'Give --on-behalf-of project:ID.',
      });
    if (constraints.web && !run.isOnline)
      throw new M2Error('refused', 'a search of the web needs the network', {
        remedy: 'Give --allow-network.',
      });
    const target = await targetOf(run);
    const images = readImages(run.root).flatMap((image) =>
      image[ARCH] ? `${image.name}@${image[ARCH]}` : [],
    );
    if (images.length === 0)
      throw new M2Error('unavailable', `manifests/images.yaml has no image for ${ARCH}`, {
        remedy: 'List one under "images", with its name and digest, and commit that.',
      });
    return {
      brief: `Test ${target.tag}. Your name is ${run.agent}, and your programs have ${run.job.budget.compute_cpu_s} s in all.`,
      material: { 'The images': images.join('\n') },
      nodes: [target.tag],
      tools: exploringTools(run, target.tag),
      forbids: ({ after }) =>
        after?.fields.certificate
          ? 'a person adds "certificate", once it has run on two architectures'
          : undefined,
      async goal(changes) {
        const added = addedIn(changes);
        const computations = added.filter(({ kind }) => kind === 'computation');
        const outputs = added.filter(({ kind }) => kind !== 'computation');
        if (!outputs[0]) return unmet('No conjecture or counterexample is filed.');
        const tags = computations.map(({ tag }) => tag);
        const fault =
          added.map(whyBoastful).find(Boolean) ??
          outputs.map((node) => whyUnfounded(node, target.tag, tags)).find(Boolean) ??
          whyStray(changes, tags);
        if (fault) return unmet(fault);
        for (const node of computations) {
          const why = await whyUnverified(run, node);
          if (why) return unmet(`${node.tag} does not verify: ${why}`);
        }
        for (const node of outputs) {
          const { verdict, matches } = await noveltyOf(
            run,
            `${node.name}. ${sectionOf(node, mainSectionOf(node.kind))}`,
            target.tag,
          );
          run.noteNovelty({ tag: node.tag, verdict, matches: matches.map(({ id }) => id) });
        }
        return { holds: true, title: `Explore ${target.name}: ${outputs[0].name}` };
      },
    };
  },
};

function whyBoastful({ tag, text }: LooseNode): string | undefined {
  const words = callsItselfNew(text);
  return words && `${tag} calls itself new, with ${quote(words)}, and no search can show that.`;
}

function whyUnfounded(
  { tag, kind, fields, body }: LooseNode,
  target: string,
  computations: readonly string[],
) {
  if (kind === 'counterexample')
    return fields.refutes?.length &&
      fields.refutes.every((each) => each.target === target && computations.includes(each.via))
      ? undefined
      : `The counterexample ${tag} must refute ${target}, and only that, via a computation of this run.`;
  const named = [...linksIn(body), ...referencesOf(fields).map((each) => each.target)];
  if (!computations.some((each) => named.includes(each)))
    return `The conjecture ${tag} links to no computation of this run.`;
  return named.includes(target) ? undefined : `The conjecture ${tag} does not link to ${target}.`;
}

function whyStray(changes: readonly Change[], computations: readonly string[]): string | undefined {
  const stray = changes.find(
    ({ path, after }) => !after && !computations.some((tag) => path.startsWith(`compute/~/${tag}/`)),
  );
  return stray && `${stray.path} belongs to no computation of this run.`;
}
