import { M2Error } from '@m2/diagnostics';
import { askGit, commitFiles, withWorkTree } from '@m2/git';
import { provideDependencies } from './lake/provide.js';
import { projectOf } from './plan.js';
import { reportsOfPins, writeReport } from './report/file.js';
import type { BumpReport } from './report/report.js';
import { requireClean, settingsOf, standingOf, type WorkOptions, workFolderOf } from './standing.js';

/** Builds and audits HEAD after a red bump was mended, and commits the report with its new standing. */
export async function recheckBump(
  root: string,
  options: WorkOptions,
): Promise<{ report: BumpReport; path: string }> {
  const head = await requireClean(root);
  const reports = reportsOfPins(root);
  const last = reports.findLast(({ report }) => !report.green) ?? reports.at(-1);
  if (!last)
    throw new M2Error('refused', 'no report of a bump is for the present pins', {
      remedy: 'Switch to the branch of the bump.',
    });
  const {
    path,
    report: { seconds_to_green, ...old },
  } = last;
  return withWorkTree(root, head, workFolderOf(options), async (copy, scratch) => {
    const settings = settingsOf(projectOf(copy), options);
    await provideDependencies({
      ...settings.lean,
      scratch,
      lender: projectOf(root),
      cacheGet: options.cacheGet,
    });
    const standing = await standingOf(copy, settings, old.started);
    const report = {
      ...old,
      ...standing,
      ...(standing.green && seconds_to_green !== undefined && { seconds_to_green }),
    };
    if (old.green === report.green && JSON.stringify(old.findings) === JSON.stringify(report.findings))
      return { report, path };
    const message = `Record that the bump of ${old.dependency} is ${report.green ? 'green' : 'red'}`;
    const commit = await commitFiles(copy, writeReport(copy, path, report), { message });
    options.signal?.throwIfAborted();
    await askGit(root, ['merge', '--quiet', '--ff-only', commit]);
    return { report, path };
  });
}
