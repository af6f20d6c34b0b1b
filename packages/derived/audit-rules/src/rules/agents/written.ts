import { readHistory } from '@m2/prov';
import { ingestedSources, recordCitedBy, SANITY_CHECKS, sourcesWithRecords } from '@m2/records';
import { listOf, quote } from '@m2/text';
import type { AuditRule } from '../../rule.js';
import { missingRecords } from '../sources/inputs.js';
import { hasLogs, SUMMARIES, summariesOf, writtenByRoles } from './inputs.js';
import { unknownTheorems } from './named-theorems.js';

const INVOLVES = ['prov/', SUMMARIES];

export const sanityResults: AuditRule = {
  id: 'X05',
  severity: 'hard',
  summary: "Each statement and proof by an agent has the results of its run's sanity checks",
  explanation: `The summary of the run that last wrote a Statement or a Proof must give \`pass\`, \`fail\` or \`n/a\` for each of ${listOf(SANITY_CHECKS.map((name) => `\`${name}\``))}. A \`fail\` is for the reviewer to weigh, and is no finding.`,
  appliesTo: hasLogs,
  *checkInputs(audit) {
    const { runs } = summariesOf(audit);
    for (const { subject, writes } of writtenByRoles(audit)) {
      const run = writes.find(([field]) => field === 'body.statement' || field === 'body.proof')?.[1].run;
      if (!run) continue;
      const results = runs.get(run)?.sanity.find(({ tag }) => tag === subject.node.tag)?.results ?? {};
      const lacks = SANITY_CHECKS.filter((check) => !['pass', 'fail', 'n/a'].includes(results[check] ?? ''));
      if (lacks.length > 0)
        yield {
          ...subject.atBody(0),
          message: `the run ${run} has no result of ${listOf(lacks)}`,
          remedy: 'Have it written again by m2 agent run.',
          involves: INVOLVES,
        };
    }
  },
};

export const resolvedTheorems: AuditRule = {
  id: 'X07',
  severity: 'soft',
  summary: "Each theorem that an agent's text names is a node, or in one of its sources",
  explanation: `A model can invent a theorem. Where a body that an agent wrote names a result for people, as in "the theorem of X and Y", some node's name must have those people, or else the \`sources\` or \`history\` of this one. A name within a link is that node's.`,
  readsFields: ['name'],
  appliesTo: hasLogs,
  *checkInputs(audit) {
    for (const { subject, writes } of writtenByRoles(audit)) {
      if (!writes.some(([field]) => field.startsWith('body'))) continue;
      const names = Array.from(audit.tree.nodes.values(), ({ fields }) => fields?.name ?? '');
      for (const { name, offset } of unknownTheorems(subject.node.body, subject.node.fields, names))
        yield {
          ...subject.atBody(offset),
          message: `no node and no source has ${quote(name)}`,
          remedy: 'Check that it exists, and link or cite it.',
        };
    }
  },
};

export const confirmedSources: AuditRule = {
  id: 'P05',
  severity: 'hard',
  summary: 'Each source that an agent added is a record, as its run described it',
  explanation: `A model can invent a reference. So each entry of \`sources\` that a role wrote, and no person has confirmed, must name an imported record, or a node by an \`m2://\` address. The title, authors and year in the run's summary must be that record's. Without the records the rule skips.`,
  appliesTo: hasLogs,
  *checkInputs(audit) {
    const [{ root }, { runs }] = [audit, summariesOf(audit)];
    for (const { subject, writes } of writtenByRoles(audit)) {
      const { tag, fields } = subject.node;
      const run = writes.find(([field]) => field === 'sources')?.[1].run;
      if (!run || !readHistory(root, subject.node).unchecked.includes('sources')) continue;
      for (const [index, citation] of fields.sources?.entries() ?? []) {
        if (citation.url?.startsWith('m2://')) continue;
        const { source, record } = recordCitedBy(root, citation) ?? {};
        const absent = ingestedSources(root).filter((each) => !sourcesWithRecords(root).includes(each));
        if (!record && absent.length > 0) throw missingRecords(absent);
        const claim = runs
          .get(run)
          ?.sources.find((each) => each.tag === tag && each.record === `${source}:${record?.id}`);
        const described = (
          { title, authors }: { title?: string | undefined; authors?: readonly string[] | undefined },
          year?: string,
        ) => JSON.stringify([title, authors, year]);
        if (record && claim && described(claim, claim.year) === described(record, record.date?.slice(0, 4)))
          continue;
        const message = record
          ? `the run ${run} describes ${source}:${record.id} otherwise than its record does`
          : 'no imported record is this source';
        yield {
          ...subject.atField(['sources', index]),
          message,
          remedy: `Look it up. Then remove it, or run: m2 prov confirm ${tag} sources`,
          involves: INVOLVES,
        };
      }
    }
  },
};
