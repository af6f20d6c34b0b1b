import { existsSync } from 'node:fs';
import { join } from 'node:path';
import {
  findRow,
  isSupersededRow,
  mentionFiles,
  OUTCOME_RULES_PATH,
  type RowOutcome,
  readMentions,
  readOutcomeRules,
  readRows,
  rowPath,
} from '@m2/records';
import { isProvisionalId } from '@m2/tag';
import { quote } from '@m2/text';
import type { Audit, AuditRule } from '../../rule.js';
import { daysBeforeHead } from '../read-files.js';

const LEAST_RECALL = 0.9;

const hasRows = ({ root }: Audit) => existsSync(join(root, 'records/inventory'));
const tagsOf = (outcome: RowOutcome | undefined) =>
  outcome?.value === 'node' || outcome?.value === 'member' ? (outcome.target ?? []) : undefined;

export const listedRows: AuditRule = {
  id: 'I01',
  severity: 'hard',
  summary: 'Each row that a node lists has that node as its outcome',
  explanation:
    'A row in the field `inventory` must have the outcome `node` or `member`, with the tag of this node. `m2 corpus cluster` gives it that outcome, unless a person has decided otherwise. A node with no tag yet may list a row that has no such outcome.',
  readsFields: ['inventory'],
  appliesTo: (audit) =>
    hasRows(audit) || [...audit.tree.nodes.values()].some(({ fields }) => fields?.inventory),
  *checkInputs({ root, tree }) {
    for (const { tag, fields, retiredFor } of tree.nodes.values()) {
      for (const [index, id] of retiredFor ? [] : (fields?.inventory?.entries() ?? [])) {
        const row = findRow(root, id);
        const tags = tagsOf(row?.outcome);
        if (tags?.includes(tag) || (row && !tags && isProvisionalId(tag))) continue;
        const place = tree.open(tag)?.atField(['inventory', index]);
        const { value, target = [] } = row?.outcome ?? {};
        if (!place) continue;
        yield {
          ...place,
          message: !row
            ? `there is no row ${id}`
            : `the row ${id} ${value ? `has the outcome ${[value, ...target].join(' ')}` : 'is open'}`,
          remedy:
            row && !isSupersededRow(row)
              ? `Run: m2 corpus decide ${id} node --node ${tag}`
              : 'Name the row that this node is.',
          involves: [rowPath(id)],
        };
      }
    }
  },
};

export const rowTargets: AuditRule = {
  id: 'I02',
  severity: 'hard',
  summary: 'Each row that is a node points to one',
  explanation:
    'The outcomes `node` and `member` must name a live node, or a retired one that has a successor.',
  appliesTo: hasRows,
  *checkInputs({ root, tree }) {
    for (const { value, path, line } of readRows(root)) {
      const tags = tagsOf(value.outcome);
      const problem = {
        path,
        line,
        col: 1,
        remedy: `Decide it again: m2 corpus decide ${value.id} open --replace`,
      };
      if (tags?.length === 0) yield { ...problem, message: `the row ${value.id} names no node` };
      for (const tag of tags ?? []) {
        const node = tree.nodes.get(tag);
        const fault = !node
          ? 'is not in the tree'
          : node.retiredFor?.length === 0 && 'is retired with no successor';
        if (fault)
          yield {
            ...problem,
            message: `the row ${value.id} points to ${tag}, which ${fault}`,
            involves: [tag],
          };
      }
    }
  },
};

export const modelRows: AuditRule = {
  id: 'I03',
  severity: 'hard',
  summary: "No row rests on models' mentions alone",
  explanation:
    'A model can list an item that does not exist. So a mention of a source `model-FAMILY` waits until another source has the item too.',
  appliesTo: hasRows,
  async *checkInputs({ root }) {
    const { isModelSource } = await import('@m2/inventory');
    const files = mentionFiles(root).filter((path) => isModelSource(path.split('/')[2] ?? ''));
    const listed = new Set(Array.from(readMentions(root, files), ({ value }) => value.id));
    const isModels = (id: string) => listed.has(id) || isModelSource(id.replace(/^m2:\/\/rec\//, ''));
    for (const { value: row, path, line } of readRows(root)) {
      if (isSupersededRow(row) || !row.mentions.every(isModels)) continue;
      const remedy = 'Import a source that has the item, and merge this row into its row.';
      yield { path, line, col: 1, message: `the row ${row.id} has no mention but from models`, remedy };
    }
  },
};

export const knownRules: AuditRule = {
  id: 'I04',
  severity: 'hard',
  summary: 'Each outcome is that of a person, or of a rule that the tree allows',
  explanation: `An outcome with \`rule\` must name an entry of \`${OUTCOME_RULES_PATH}\` that gives this outcome. One without it must say in \`by\` who decided. The first \`m2 corpus cluster\` writes that file, and later ones leave it alone.`,
  appliesTo: hasRows,
  *checkInputs({ root }) {
    const rules = readOutcomeRules(root);
    for (const { value: row, path, line } of readRows(root)) {
      const { value, rule, by } = row.outcome ?? {};
      if (!value || (rule === undefined ? by : rules.get(rule) === value)) continue;
      yield {
        ...{ path, line, col: 1, involves: [OUTCOME_RULES_PATH] },
        message:
          rule === undefined
            ? `no rule and no person gave ${row.id} its outcome`
            : `the tree has no rule ${quote(rule)} that gives the outcome ${value}`,
        remedy:
          rule === undefined
            ? `Run: m2 corpus decide ${row.id} open --replace`
            : `Add it to ${OUTCOME_RULES_PATH}.`,
      };
    }
  },
};

export const overdueRows: AuditRule = {
  id: 'I05',
  severity: 'soft',
  summary: 'No deferred row is past its date',
  explanation: 'The date is compared with that of the last commit. Such a row counts as open again.',
  appliesTo: hasRows,
  async *checkInputs(audit) {
    for (const { value: row, path, line } of readRows(audit.root)) {
      const { value, until = '' } = row.outcome ?? {};
      if (value !== 'deferred' || (await daysBeforeHead(audit, until)) <= 0) continue;
      const message = `the row ${row.id} was deferred ${until ? `until ${until}` : 'with no date'}`;
      yield {
        path,
        line,
        col: 1,
        message,
        remedy: 'Decide it, or defer it again, with m2 corpus decide --replace.',
      };
    }
  },
};

export const lowRecall: AuditRule = {
  id: 'I06',
  severity: 'soft',
  summary: 'The inventory has nine tenths of the items of each class',
  explanation:
    'The estimate is that of `m2 corpus recall`, and is only as good as the independence of two sources. A class in which no two share a row has no estimate, and no finding.',
  appliesTo: (audit) => hasRows(audit) && (audit.change?.touches('records/') ?? true),
  async *checkInputs({ root }) {
    for (const {
      area,
      rows,
      pairs: [pair],
    } of (await import('@m2/inventory')).estimateRecall(root)) {
      if (!pair || pair.recall >= LEAST_RECALL) continue;
      yield {
        ...{ path: 'records/inventory', line: 1, col: 1, involves: ['records/'] },
        message: `class ${area} has ${rows} rows of about ${pair.estimate} items, by ${pair.families.join(' and ')}`,
        remedy: 'Import another source of that class.',
      };
    }
  },
};
