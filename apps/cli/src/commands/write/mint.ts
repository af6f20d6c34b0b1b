import { countOf } from '@m2/text';
import { defineCommand } from '../../framework/command.js';

export const mint = defineCommand({
  name: 'mint',
  summary: 'Give each provisional node its permanent tag',
  details:
    'Replaces every mention, moves the files, and adds to registers/tags.reg.\nIf it is interrupted, run it again.',
  flags: {
    seed: { type: 'boolean', description: "Draw tags that start with 0, for a tree's founding nodes" },
  },
  examples: [['m2 mint', 'Mint, on the main branch after a merge']],
  async run({ seed }, context) {
    const { mintTags } = await import('@m2/tree');
    const result = await mintTags(await context.root(), {
      seed,
      onProgress: (done, total) => context.progress('Reading', done, total),
    });
    if (result.resumed) context.log('Finished a mint that was interrupted.');
    const lines = result.minted.map(({ id, tag, path }) => `${id} → ${tag}  ${context.style.dim(path)}`);
    return { json: result, text: [...lines, `${countOf(lines.length, 'tag')} minted`].join('\n') };
  },
});
