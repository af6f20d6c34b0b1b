import { defineCommand } from '../../framework/command.js';
import { paragraphs } from '../derive/layout.js';
import { checkLines } from './checks.js';
import { RELEASE_ARGUMENT, RELEASE_FLAGS, releaseOptionsOf } from './options.js';

export const releaseVerify = defineCommand({
  name: 'release verify',
  summary: 'Rebuild a release from its commit, and compare it with its files',
  details:
    'It uses no cached verdict. Exits with 1 if a check fails, and names what this machine cannot check.',
  args: { release: RELEASE_ARGUMENT },
  flags: {
    record: {
      type: 'string',
      value: 'RUNNER',
      description: 'Write the result into the manifest, under this name',
    },
    oleans: { type: 'string', value: 'DIR', description: 'Put the rebuilt .olean files here' },
    against: { type: 'string', value: 'DIR', description: 'Compare the .olean files with those here' },
    ...RELEASE_FLAGS,
  },
  examples: [
    ['m2 release verify 2027.03', 'Check a release'],
    ['m2 release verify --record second-machine', 'Check the last one, and record it'],
  ],
  async run({ release, record, oleans, against, ...flags }, context) {
    const { verifyRelease } = await import('@m2/release');
    const options = { ...releaseOptionsOf(flags, context), release, record, oleans, against };
    const result = await verifyRelease(await context.root(), options);
    const isWhole = result.checks.every(({ state }) => state === 'holds');
    const verdict = result.passed
      ? `is reproduced${isWhole ? '' : ', as far as it was checked'}`
      : 'is not reproduced';
    return {
      json: result,
      text: paragraphs(
        checkLines(result.checks, context.style),
        `The release ${result.release} ${verdict}.\nGraph: ${result.graph_hash}`,
        record !== undefined && 'The result is in the manifest. Commit it.',
      ),
      exitCode: result.passed ? 0 : 1,
    };
  },
});
