import { resolve } from 'node:path';
import { countOf } from '@m2/text';
import manifest from '../../package.json' with { type: 'json' };
import { defineCommand } from '../context.js';

export const exportProofs = defineCommand({
  name: 'export',
  summary: "Put a program's proofs on a branch of the tree that it was made from",
  details:
    "Each proof is verified again in its place, and the branch must pass the tree's gate. It exits with 1 if there is no proof to put there.",
  args: {
    program: { description: 'One that was added from the frontier of a tree' },
    tree: { description: 'The folder of that tree, in a git clone' },
  },
  examples: [['lemma-lab export PROGRAM TREE', 'Bring the proofs home']],
  async run({ program, tree }, context) {
    const onProgress = (line: string) => context.progress(line);
    const exported = await context.withLab((lab) =>
      lab.exportProofs(program, {
        root: resolve(tree),
        // The tree has its own Lake project.
        lean: { ...context.lean, project: undefined, signal: context.interruption(), onProgress },
        configDir: context.configDir,
        agent: `lemma-lab/export@${manifest.version}`,
      }),
    );
    const { proposal, proofs, skipped } = exported;
    const ending = proposal
      ? `The branch ${proposal.branch} passes the gate, with ${countOf(proofs.length, 'proof')}.\nStrangers wrote it, so read it before you build it: git show ${proposal.branch}`
      : 'There is no proof to put on a branch.';
    const lines = skipped.map(({ theorem, reason }) => `Left out ${theorem}: ${reason}`);
    return { json: exported, text: [...lines, ending].join('\n'), exitCode: proposal ? 0 : 1 };
  },
});
