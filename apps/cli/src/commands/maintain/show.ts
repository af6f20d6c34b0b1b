import { columns, findingLines, styleFor } from '@m2/command';
import { M2Error } from '@m2/diagnostics';
import { quote } from '@m2/text';
import { defineCommand } from '../../framework/command.js';
import { pastOutcome } from './past.js';

export const releaseShow = defineCommand({
  name: 'release show',
  summary: 'List the releases, or show one, or a node as it was',
  args: {
    what: {
      description: 'A release, m2://release/NAME, m2://TAG@RELEASE or m2://TAG@COMMIT',
      count: 'optional',
    },
  },
  examples: [
    ['m2 release show', 'List them'],
    ['m2 release show 2027.03', 'Its pins, hashes and counts'],
    ['m2 release show m2://7K3QX2M9R2@2027.03', 'The text that this citation names'],
  ],
  async run({ what }, context) {
    if (what === undefined) {
      const { readReleases } = await import('@m2/records');
      const { releases, findings } = readReleases(await context.root());
      for (const line of findingLines(findings, styleFor(process.stderr))) context.log(line);
      const rows = releases.map(({ release, date, commit, counts }) => [
        release,
        date,
        commit.slice(0, 10),
        `${counts.nodes_live} live`,
      ]);
      const text = columns(rows) || 'The tree has no release. Make one: m2 release cut';
      return { json: releases, text, exitCode: findings.length > 0 ? 1 : 0 };
    }
    const uri = what.startsWith('m2://')
      ? what
      : what.includes('@')
        ? `m2://${what}`
        : `m2://release/${what}`;
    const outcome = await pastOutcome(uri, context, { withText: true });
    if (outcome) return outcome;
    throw new M2Error('invalid', `${quote(what)} names neither a release nor a past version of a node`, {
      remedy: 'Write YYYY.MM, m2://TAG@YYYY.MM or m2://TAG@COMMIT. An alias cannot stand for the tag.',
    });
  },
});
