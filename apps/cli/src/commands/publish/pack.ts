import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { findingLines, type Style } from '@m2/command';
import { M2Error } from '@m2/diagnostics';
import type { PackReport } from '@m2/pack';
import { countOf } from '@m2/text';
import { defineCommand } from '../../framework/command.js';

/** The file of each format that a reader opens first. */
const ENTRY = /\/(?:index\.html|main\.tex|main\.ptx|src\/web\.tex)$|\.lock$/;
const MOST_WARNINGS = 10;

export const pack = defineCommand({
  name: 'pack',
  summary: 'Assemble a volume into a book: HTML, LaTeX, PreTeXt or a blueprint',
  details:
    'It takes all that the targets rest on, orders and numbers it, runs the checks PC1 to PC10, and writes\n' +
    'build/volumes/ID/ and volumes/ID.lock. The least that volumes/primes.yaml can hold is:\n\n' +
    '  id: primes\n  title: The primes\n  editors: [github:LOGIN]\n  kind: notes\n  targets: [euclids-theorem]',
  args: { volume: { description: 'The id of a volume, or its file in volumes/' } },
  flags: {
    check: { type: 'boolean', description: 'Run the checks, and write no file' },
    locked: { type: 'boolean', description: 'Build the edition that the lock records, from git if need be' },
    update: { type: 'boolean', description: 'Replace the lock of a volume that pins a release' },
  },
  examples: [
    ['m2 pack first-steps', 'Build the edition, and write its lock'],
    ['m2 pack first-steps --check', 'See whether it would build'],
    ['m2 pack first-steps --locked', 'Build the locked edition again, though the nodes have moved on'],
  ],
  async run({ volume, check, locked, update }, context) {
    if (locked && update)
      throw new M2Error('invalid', '--locked keeps the lock, and --update replaces it', {
        remedy: 'Give one of them.',
      });
    const root = await context.root();
    const { packVolume } = await import('@m2/pack');
    const { cacheDir, configDir } = context;
    const isBuilt = existsSync(join(root, 'build/status.json'));
    const build = isBuilt
      ? await (await import('@m2/build')).vouchedBuild(root, { cacheDir, configDir })
      : undefined;
    if (isBuilt && !build)
      context.log('build/ is not as m2 built it on this machine, so it raises no level. Run: m2 build');
    const report = await packVolume(root, volume, {
      ...{ check, build, assets: context.asset('site'), signal: context.interruption() },
      lock: locked ? 'follow' : update ? 'update' : undefined,
    });
    return {
      json: report,
      text: textOf(report, check, context.style),
      exitCode: report.findings.length > 0 ? 1 : 0,
    };
  },
});

function textOf(report: PackReport, listsAll: boolean, style: Style): string {
  const { edition, commit, counts, checks, findings, warnings, files, status_from_lock } = report;
  const paint = { pass: style.green, fail: style.red, skip: style.yellow };
  const rows = checks
    .filter(({ state }) => listsAll || state !== 'pass')
    .flatMap(({ check, state, title, unchecked }) => [
      `${check.padEnd(4)}  ${paint[state](state)}  ${title}`,
      ...unchecked.map((reason) => style.dim(`            ${reason}`)),
    ]);
  const sizes = [
    countOf(counts.chapters, 'chapter'),
    countOf(counts.items, 'item'),
    countOf(counts.proofs, 'proof'),
    countOf(counts.cited, 'cited node'),
  ];
  const lines = [
    ...findingLines([...findings, ...warnings.slice(0, MOST_WARNINGS)], style),
    warnings.length > MOST_WARNINGS &&
      `and ${warnings.length - MOST_WARNINGS} more warnings, which --json lists`,
    ...rows,
    status_from_lock.length > 0 &&
      `The lock gives the status of ${countOf(status_from_lock.length, 'node')}, which was not checked again.`,
    `${edition}${commit ? `, from commit ${commit.slice(0, 12)}` : ''}: ${sizes.join(', ')}.`,
    findings.length > 0 && `${countOf(findings.length, 'finding')}, so nothing was written.`,
    ...files.filter((path) => ENTRY.test(path)).map((path) => `  ${path}`),
  ];
  return lines.filter((line) => line !== false).join('\n');
}
