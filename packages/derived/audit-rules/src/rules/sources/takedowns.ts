import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { readHistory } from '@m2/prov';
import { readJsonLines } from '@m2/records';
import { quote } from '@m2/text';
import type { AuditRule } from '../../rule.js';
import { daysBeforeHead } from '../read-files.js';

interface Takedown {
  readonly tag: string;
  readonly date: string;
  readonly resolved?: string;
}

const PATH = 'reports/takedowns.jsonl';
const MOST_WORKING_DAYS = 2;

export const answeredTakedowns: AuditRule = {
  id: 'L07',
  severity: 'soft',
  summary: 'A node that someone asked to have taken down is in quarantine within two working days',
  explanation: `Each request is a line of \`${PATH}\`, such as \`{"tag": "TAG", "date": "2027-01-05"}\`. After two working days, counted to the date of HEAD, the node must have a field in quarantine, or the line must say under \`resolved\` how the matter ended.`,
  appliesTo: ({ root }) => existsSync(join(root, PATH)),
  async *checkInputs(audit) {
    const format = {
      shape: { tag: 'text', date: 'text', resolved: 'text?' },
      remedy: 'Give "tag", and "date" as YYYY-MM-DD.',
    } as const;
    for (const { value, path, line } of readJsonLines<Takedown>(audit.root, PATH, format)) {
      const { tag, date, resolved } = value;
      if (resolved) continue;
      const [node, days] = [audit.tree.open(tag)?.node, await daysBeforeHead(audit, date)];
      const place = { path, line, col: 1, involves: [tag] };
      if (!node || Number.isNaN(days))
        yield {
          ...place,
          message: node ? `${quote(date)} is no date` : `${quote(tag)} is no node`,
          remedy: format.remedy,
        };
      else if (
        workingDays(date, days) > MOST_WORKING_DAYS &&
        readHistory(audit.root, node).quarantined.length === 0
      )
        yield {
          ...place,
          message: `${tag} was reported on ${date}, and is still published`,
          remedy: `Run: m2 prov quarantine ${tag}`,
        };
    }
  },
};

/** It looks at one week, which is enough to pass the limit. */
function workingDays(date: string, days: number): number {
  const weekdays = Array.from(
    { length: Math.min(days, 7) },
    (_, day) => (new Date(date).getUTCDay() + day + 1) % 7,
  );
  return weekdays.filter((weekday) => weekday >= 1 && weekday <= 5).length;
}
