import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { readHistory, readLogs } from '@m2/prov';
import { readRunSummaries } from '@m2/records';
import type { AuditRule } from '../../rule.js';
import { touchedTags } from '../reviews/scope.js';

export const checkedAgentText: AuditRule = {
  id: 'L05',
  severity: 'soft',
  summary: "Each body that an agent wrote passed its run's copy check",
  explanation: `A model can repeat a text that it was trained on, and that the node does not cite. So the summary of the run that last wrote a section needs a copy check of that node, with no match in a source that is not open.`,
  appliesTo: ({ root }) => existsSync(join(root, 'prov')),
  *checkInputs(audit) {
    const withRuns = () =>
      [...readLogs(audit.root)].flatMap(([tag, { lines }]) => (lines.some(({ run }) => run) ? tag : []));
    const { runs } = readRunSummaries(audit.root);
    for (const tag of touchedTags(audit) ?? withRuns()) {
      const subject = audit.tree.open(tag);
      if (!subject || subject.node.fields.retired) continue;
      const writers = [...readHistory(audit.root, subject.node).writers];
      for (const run of new Set(
        writers.flatMap(([field, line]) => (field.startsWith('body') && line.run) || []),
      )) {
        const check = runs.get(run)?.copy.find((each) => each.tag === tag);
        const match = check?.matches.find((each) => each.class !== 'open');
        if (check && !match) continue;
        yield {
          ...subject.atBody(0),
          message: match
            ? `the run ${run} found this in ${match.record}, under ${match.licence}`
            : `the run ${run} wrote this, and has no copy check of it`,
          remedy: match
            ? 'Write it anew.'
            : 'Add the summary of the run to runs/, or have a person write the text.',
          involves: ['prov/', 'runs/'],
        };
      }
    }
  },
};
