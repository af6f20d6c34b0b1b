import { defineCommand } from '../../framework/command.js';
import { RELEASE_ARGUMENT, RELEASE_FLAGS, releaseOptionsOf } from './options.js';

export const releaseDrill = defineCommand({
  name: 'release drill',
  summary: 'Restore a release from a backup, rebuild it, and record the result',
  details: 'It writes reports/restore/DATE.yaml, which rule R04 reads, and exits with 1 if the drill failed.',
  args: { release: RELEASE_ARGUMENT },
  flags: {
    from: {
      type: 'string',
      value: 'BACKUP',
      description: 'A git bundle, a mirror or a URL (default: a new bundle)',
    },
    runner: {
      type: 'string',
      value: 'NAME',
      description: 'For the report (default: the system and processor)',
    },
    ...RELEASE_FLAGS,
  },
  examples: [
    ['m2 release drill --from /backups/tree.bundle', 'See whether the backup gives the last release'],
  ],
  async run({ release, from, runner = `${process.platform}-${process.arch}`, ...flags }, context) {
    const { drillRestore } = await import('@m2/release');
    const drill = await drillRestore(await context.root(), {
      ...releaseOptionsOf(flags, context),
      release,
      from,
      runner,
    });
    const text = `The drill of ${drill.release} ${drill.passed ? 'passed' : 'failed'}. ${drill.note}\nCommit ${drill.path}.`;
    return { json: drill, text, exitCode: drill.passed ? 0 : 1 };
  },
});
