import { type Release, readReleases, readRestoreDrills, releasePaths } from '@m2/records';
import type { AuditRule } from '../../rule.js';
import { atRelease, RELEASES } from './scope.js';

const MOST_DAYS = 92;
const DAY_MS = 86_400_000;
const DRILLS = 'reports/restore/';
const DRILL = 'Run: m2 release drill';

export const recentDrill: AuditRule = {
  id: 'R04',
  severity: 'hard',
  summary: 'The last restore drill passed, and was at most a quarter old at the last release',
  explanation: `A backup that nobody has restored may not work. The last file in \`${DRILLS}\` must have passed, and be at most ${MOST_DAYS} days older than the first day of the last release's month. A tree with no drill yet has that long from the month of its first release.`,
  appliesTo: ({ root, change }) =>
    change?.touches(RELEASES, DRILLS) !== false && readReleases(root).releases.length > 0,
  *checkInputs({ root }) {
    const { releases } = readReleases(root);
    const { drills, findings } = readRestoreDrills(root);
    yield* findings;
    const [first, last, drill] = [releases[0], releases.at(-1), drills.at(-1)];
    if (!first || !last) return;
    const place = {
      ...atRelease(drill?.path ?? releasePaths(last.release).manifest),
      involves: [RELEASES, DRILLS],
    };
    const days = (startOf(last) - (drill ? Date.parse(drill.date) : startOf(first))) / DAY_MS;
    if (drill && !drill.passed)
      yield {
        ...place,
        message: `the last restore drill failed, on ${drill.date}`,
        remedy: `Mend the backup. ${DRILL}`,
      };
    else if (days > MOST_DAYS) {
      const message = drill
        ? `the last restore drill was ${days} days old in the month of ${last.release}`
        : `there has been no restore drill since the release ${first.release}`;
      yield { ...place, message, remedy: DRILL };
    }
  },
};

function startOf({ release }: Release): number {
  return Date.parse(`${release.slice(0, 7).replace('.', '-')}-01`);
}
