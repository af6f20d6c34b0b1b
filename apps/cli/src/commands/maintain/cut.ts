import { findingLines, type Style, styleFor } from '@m2/command';
import { M2Error } from '@m2/diagnostics';
import type { Cut } from '@m2/release';
import { countOf, listOf, quote } from '@m2/text';
import { defineCommand } from '../../framework/command.js';
import { paragraphs } from '../derive/layout.js';
import { auditLines } from '../write/audit-report.js';
import { checkLines } from './checks.js';
import { RELEASE_FLAGS, releaseOptionsOf } from './options.js';

export const releaseCut = defineCommand({
  name: 'release cut',
  summary: 'Write the files of a release; run again, audit it and make its tag',
  details:
    'The first run builds HEAD with no cached verdict, and commits the manifest, the levels and the notes.\n' +
    'The second needs a summary in the notes. It builds once more, runs the audit, and makes the tag.',
  flags: {
    name: {
      type: 'string',
      value: 'YYYY.MM[.N]',
      description: 'Default: this month, or its next patch release',
    },
    summary: { type: 'string', value: 'TEXT', description: 'The summary of the notes, in Markdown' },
    restart: { type: 'boolean', description: 'Write a release that has no tag yet again, from HEAD' },
    model: { type: 'list', value: 'ID', description: 'Pin this model, beside those in the provenance logs' },
    prompt: {
      type: 'list',
      value: 'ID',
      description: 'Pin this prompt, beside those in the provenance logs',
    },
    artefact: {
      type: 'list',
      value: 'NAME=FILE',
      description: 'Record the hash of a file, such as the site archive',
    },
    ...RELEASE_FLAGS,
  },
  examples: [
    ['m2 release cut', 'Take the next step'],
    [
      'm2 release cut --name 2027.03 --summary "The first chapter is formal."',
      'Name it, and give its summary',
    ],
  ],
  async run({ name, summary, restart, model: models, prompt: prompts, artefact, ...flags }, context) {
    const { cutRelease } = await import('@m2/release');
    const artefacts = Object.fromEntries(artefact.map(namedFile));
    const cut = await cutRelease(await context.root(), {
      ...releaseOptionsOf(flags, context),
      ...{ name, summary, restart, models, prompts, artefacts },
    });
    if (cut.stage === 'written')
      for (const line of findingLines(cut.findings, styleFor(process.stderr))) context.log(line);
    return { json: cut, text: describe(cut, context.style), exitCode: cut.stage === 'refused' ? 1 : 0 };
  },
});

function namedFile(text: string): [string, string] {
  const [, name, file] = /^([^=]+)=(.+)$/s.exec(text) ?? [];
  if (name && file) return [name, file];
  throw new M2Error('invalid', `${quote(text)} is not NAME=FILE`, {
    remedy: 'Write, say: --artefact site=site.zip',
  });
}

function describe(cut: Cut, style: Style): string {
  const { release, counts, commit } = cut.release;
  if (cut.stage === 'written') {
    return paragraphs(
      `Committed the release ${release}: ${countOf(counts.nodes_live, 'live node')} at ${commit.slice(0, 10)}.`,
      cut.files.map((path) => `  ${path}`).join('\n'),
      [
        'Next:',
        '  1. Read the notes, and write their summary.',
        `  2. On another machine: m2 release verify ${release} --record RUNNER`,
        '  3. To make the tag: m2 release cut',
      ].join('\n'),
    );
  }
  const skipped = cut.audit.results.filter(({ state }) => state === 'skip').map(({ rule }) => rule);
  return paragraphs(
    checkLines(cut.checks, style),
    cut.audit.verdict !== 'pass' && auditLines(cut.audit, style).join('\n'),
    cut.audit.verdict === 'pass' &&
      `The audit passes.${skipped.length > 0 ? ` It had to skip ${listOf(skipped)}.` : ''}`,
    cut.stage === 'tagged'
      ? `Made the tag ${release}. Publish it: git push origin HEAD ${release}`
      : `No tag was made. After a change to the content, run: m2 release cut --restart`,
  );
}
