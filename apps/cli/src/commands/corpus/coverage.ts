import { columns } from '@m2/command';
import { M2Error } from '@m2/diagnostics';
import { defineCommand } from '../../framework/command.js';
import { lines, withStatuses } from './shared.js';

export const coverage = defineCommand({
  name: 'coverage',
  summary: 'Measure how much of each MSC code the tree covers, from C0 to C4',
  details:
    'It reads the last build, and writes reports/coverage/. The wiki shows the report named next as a map.',
  flags: {
    name: { type: 'string', value: 'NAME', description: "The report's name: next, or a release" },
    count: { type: 'boolean', description: 'Only ask zbMATH Open how many documents each class has, for C0' },
    url: { type: 'string', value: 'URL', description: 'With --count: a mirror of its REST interface' },
  },
  examples: [
    ['m2 coverage', 'Measure, and write the reports'],
    ['m2 coverage --count', 'Renew manifests/coverage/expected.yaml, in about two minutes'],
  ],
  async run({ name, count, url }, context) {
    if (count ? name : url)
      throw new M2Error('invalid', count ? '--name does not go with --count' : '--url needs --count');
    const { countDocuments, formatShare, measureCoverage, writeCoverage } = await import('@m2/coverage');
    const [root, signal] = [await context.root(), context.interruption()];
    if (count) {
      const counted = await countDocuments(root, {
        url,
        signal,
        onProgress: (done, total) => context.progress('Counting', done, total),
      });
      return { json: counted, text: `Wrote ${counted.path}. Now run: m2 coverage` };
    }
    const measured = await withStatuses(context, (statusOf) => measureCoverage(root, statusOf, { signal }));
    const paths = writeCoverage(root, measured, name);
    for (const warning of measured.warnings) context.log(warning);
    const classes = measured.codes.filter(({ code }) => code.endsWith('-XX'));
    const rows = classes
      .filter(({ records, papers, nodes, skeleton, core }) => records + papers + nodes + skeleton + core > 0)
      .map(({ code, label, records, nodes, c0, c1, c2, c3, c4 }) => [
        code,
        `${records}`,
        `${nodes}`,
        ...[c0, c1, c2, c3, c4].map(formatShare),
        label,
      ]);
    return {
      json: { classes, paths, warnings: measured.warnings },
      text: lines(
        rows.length > 0 &&
          columns([['class', 'records', 'nodes', 'C0', 'C1', 'C2', 'C3', 'C4', ''], ...rows]),
        `Wrote ${paths.join(', ')}`,
      ),
    };
  },
});
