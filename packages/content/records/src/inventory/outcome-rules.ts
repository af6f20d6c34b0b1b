import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { M2Error } from '@m2/diagnostics';
import { readRecords } from '../yaml-file.js';

export const OUTCOME_RULES_PATH = 'schema/outcomes.v1.yaml';

/** From the id of each rule that the tree allows to the outcome that it gives. Throws an `M2Error` for a broken file. */
export function readOutcomeRules(root: string): Map<string, string> {
  if (!existsSync(join(root, OUTCOME_RULES_PATH))) return new Map();
  const { records, problems } = readRecords(root, OUTCOME_RULES_PATH, 'rules');
  for (const { path, line, message, remedy } of problems)
    throw new M2Error('refused', `${path}:${line}: ${message}`, { remedy });
  return new Map(
    records.map(({ fields }) => [String(fields.get('id')), String(fields.get('outcome') ?? '')]),
  );
}
