import { join, relative, sep } from 'node:path';
import { findingLines } from '@m2/command';
import type { ImportResult } from '@m2/import-latex';
import { countOf } from '@m2/text';
import { defineCommand } from '../../framework/command.js';

export const importLatex = defineCommand({
  name: 'import latex',
  summary: 'Turn a LaTeX blueprint, paper or book into nodes',
  details:
    'Exits with 1 if there is a finding; all else is still imported. A second import changes only what changed.',
  args: { entry: { description: 'The main LaTeX file, or a folder of chapters that are each a document' } },
  flags: {
    into: {
      type: 'string',
      value: 'DIR',
      description: 'The tree, which is made if it is none. By default the one that you are in',
    },
    id: { type: 'string', value: 'NAME', description: "The import's name, in a tree that has several" },
    title: { type: 'string', value: 'TEXT', description: 'For a folder of chapters, which has no title' },
    'dry-run': { type: 'boolean', description: 'Say what would change, and write nothing' },
    overwrite: { type: 'boolean', description: 'Replace nodes that were edited in the tree' },
    'no-diagrams': { type: 'boolean', description: 'Do not run TeX: show new diagrams as source' },
  },
  examples: [
    ['m2 import latex blueprint/src/web.tex --into tree', 'Import a blueprint'],
    ['m2 import latex paper.tex --into tree --dry-run', 'See what an edit would change'],
  ],
  async run(input, context) {
    const library = await import('@m2/import-latex');
    const dryRun = input['dry-run'];
    const result = await library.importLatex({
      entry: input.entry,
      into: input.into ?? context.rootFlag ?? (await context.root()),
      id: input.id,
      title: input.title,
      dryRun,
      overwrite: input.overwrite,
      diagrams: input['no-diagrams']
        ? undefined
        : { path: context.env.PATH ?? '', cacheDir: context.cacheDir },
      onProgress: (done, total) => context.progress('Importing', done, total),
    });
    const { manifest, counts, changes, undrawnBecause } = result;
    // From the current folder, so that a terminal can link to them.
    const findings = result.findings.map((finding) => ({
      ...finding,
      path: relative('.', join(result.folder, finding.path)).replaceAll(sep, '/'),
    }));
    const { id, title, unconverted } = manifest;
    return {
      json: {
        id,
        title,
        dry_run: dryRun,
        counts,
        edges_from: manifest.edges,
        unconverted,
        undrawn_because: undrawnBecause,
        changes,
        findings,
      },
      text: [
        ...findingLines(findings, context.style),
        ...(findings.length > 0 ? [''] : []),
        ...summary(result, dryRun),
      ].join('\n'),
      exitCode: findings.length > 0 ? 1 : 0,
    };
  },
});

function summary(
  { root, manifest, counts, changes, findings, undrawnBecause }: ImportResult,
  dryRun: boolean,
): string[] {
  const origin = manifest.edges === 'uses' ? '\\uses' : 'references in proofs';
  const asSource = [
    counts.formulas_as_source > 0 && `${counts.formulas_as_source} of ${countOf(counts.formulas, 'formula')}`,
    counts.unconverted > 0 && countOf(counts.unconverted, 'command'),
    counts.diagrams_as_source > 0 &&
      `${counts.diagrams_as_source} of ${countOf(counts.diagrams, 'diagram')}${undrawnBecause ? ` (${undrawnBecause})` : ''}`,
  ].filter(Boolean);
  const files = Object.entries(changes).map(([what, paths]) => `${paths.length} ${what}`);
  return [
    `${manifest.title}: ${countOf(counts.nodes, 'node')} (${counts.labelled} labelled), ${countOf(counts.proofs, 'proof')}, ${countOf(counts.edges, 'edge')} from ${origin}`,
    ...(asSource.length > 0 ? [`Shown as source: ${asSource.join(', ')}`] : []),
    `Node files in ${relative('.', root) || '.'}: ${files.join(', ')}${dryRun ? ' (a dry run: nothing was written)' : ''}`,
    ...(findings.length > 0 ? [countOf(findings.length, 'finding')] : []),
  ];
}
