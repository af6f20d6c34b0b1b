import { M2Error } from '@m2/diagnostics';
import { releasePaths } from '@m2/records';
import type { Audit, AuditRule } from '../../rule.js';
import { atRelease, releasesInScope } from './scope.js';

const withOleans = (audit: Audit) => releasesInScope(audit).filter(({ artefacts }) => artefacts.oleans);

export const reproducedOleans: AuditRule = {
  id: 'R02',
  severity: 'hard',
  summary: 'The compiled modules of a release rebuild to the same hash, or each difference has a reason',
  explanation: `The rule reads \`rebuild_check\` in the manifest, which \`m2 release verify --record RUNNER\` writes on a second machine. Each file in \`olean_differences\` needs a \`reason\`. With no such record, the rule skips.`,
  appliesTo: (audit) => withOleans(audit).length > 0,
  *checkInputs(audit) {
    for (const { release, rebuild_check: check } of withOleans(audit)) {
      const record = `m2 release verify ${release} --record RUNNER`;
      if (check?.oleans_hash_reproduced === undefined)
        throw new M2Error('unavailable', `no rebuild of ${release} with Lean is on record`, {
          remedy: `On another machine, run: ${record}`,
        });
      const place = atRelease(releasePaths(release).manifest);
      if (!check.oleans_hash_reproduced && check.olean_differences.length === 0)
        yield {
          ...place,
          message: 'the compiled modules differ, and none is listed',
          remedy: `Run: ${record}`,
        };
      for (const { file } of check.olean_differences.filter(({ reason }) => reason.trim() === ''))
        yield {
          ...place,
          message: `${file} differs, and has no reason`,
          remedy: 'Find out why, and write it in "reason".',
        };
    }
  },
};
