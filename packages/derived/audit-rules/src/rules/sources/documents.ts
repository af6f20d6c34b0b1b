import { classOfLicence, licenceOptions, readSources, type SourceDocument } from '@m2/records';
import { listOf, quote } from '@m2/text';
import type { AuditRule } from '../../rule.js';
import { daysBeforeHead } from '../read-files.js';
import { atSource, catalogueApplies, mentionProblems } from './inputs.js';

const DATE = /^\d{4}-\d\d-\d\d$/;
const YEAR_DAYS = 366;

export const completeDocuments: AuditRule = {
  id: 'L08',
  severity: 'hard',
  summary: 'Each source has a whole document, which a person approved',
  explanation: `An entry of \`manifests/sources.yaml\` needs \`licence\`, \`class\`, \`licence_read\` with its place, day and reader, \`authored\`, \`channel\`, \`attribution\`, \`approved_by\` and a snapshot. Each mention must name a source that has all of these.

\`m2 ingest SOURCE --approved-by PERSON\` completes the draft of a known source.`,
  appliesTo: catalogueApplies,
  *checkInputs(audit) {
    for (const source of readSources(audit.root).values()) {
      const lacks = lacksOf(source);
      if (lacks.length > 0)
        yield atSource(source, `lacks ${listOf(lacks)}`, `Complete it and import it, or remove the entry.`);
    }
    yield* mentionProblems(audit, 'Complete the document of its source.', ({ source: id }, source) =>
      source
        ? lacksOf(source).length > 0 && `is of ${id}, whose document is not whole`
        : `is of ${quote(id)}, which has no document`,
    );
  },
};

export const electedLicences: AuditRule = {
  id: 'L09',
  severity: 'hard',
  summary: 'A source that offers a choice of licences has made one',
  explanation: `With a \`licence\` such as \`CC-BY-SA-4.0 OR CC-BY-NC-SA-4.0\`, \`election\` must be one of the options, and \`class\` must be that option's. Until then the strictest option holds.`,
  appliesTo: catalogueApplies,
  *checkInputs({ root }) {
    for (const source of readSources(root).values()) {
      const { election } = source;
      const options = licenceOptions(source.licence);
      if (options.length < 2) continue;
      if (!options.includes(election))
        yield atSource(
          source,
          'has elected none of its licences',
          `Set "election" to ${listOf(options, 'or')}.`,
        );
      else if (classOfLicence(election) !== source.class)
        yield atSource(
          source,
          `elects ${election}, whose class is not ${quote(source.class)}`,
          `Write "class: ${classOfLicence(election)}".`,
        );
    }
  },
};

export const publicDomain: AuditRule = {
  id: 'L10',
  severity: 'hard',
  summary: 'A source that is open as public domain says why, for the US and the EU',
  explanation: `Copyright ends at different times in different places. An open source with the licence \`LicenseRef-public-domain\` needs \`public_domain\` with \`us: true\`, \`eu: true\` and a \`basis\`.`,
  appliesTo: catalogueApplies,
  *checkInputs({ root }) {
    for (const source of readSources(root).values()) {
      const { us, eu, basis } = source.public_domain;
      const lacks = [!us && '"us: true"', !eu && '"eu: true"', !basis && 'a basis'].filter(
        (each) => each !== false,
      );
      if (source.licence.includes('LicenseRef-public-domain') && source.class === 'open' && lacks.length > 0)
        yield atSource(
          source,
          `is open as public domain without ${listOf(lacks)}`,
          'Complete "public_domain", or write "class: record".',
        );
    }
  },
};

export const readBeforeTaken: AuditRule = {
  id: 'L11',
  severity: 'hard',
  summary: 'No mention has text from before its licence was read',
  explanation: `The snapshot of a mention with text must be in the catalogue, with a date that is not before the reading of the licence. A snapshot may have its own \`licence_read\`, and is given one when the source is approved again.`,
  appliesTo: catalogueApplies,
  checkInputs: (audit) =>
    mentionProblems(
      audit,
      'Read the licence, and import again with --mentions --approved-by.',
      (mention, source) => {
        if (!mention.text || !source) return undefined;
        const snapshot = source.snapshots.find(({ hash }) => hash === mention.snapshot);
        if (!snapshot) return 'has text from a snapshot that the catalogue lacks';
        const { on } = snapshot.licence_read ?? source.licence_read;
        return (
          !(on && on <= snapshot.date) && `has text of ${snapshot.date}, when the licence had not been read`
        );
      },
    ),
};

export const recentReadings: AuditRule = {
  id: 'L12',
  severity: 'soft',
  summary: 'Each licence was read within the last twelve months',
  explanation: 'A source can change its terms. The age of `licence_read` is counted to the date of HEAD.',
  appliesTo: catalogueApplies,
  async *checkInputs(audit) {
    for (const source of readSources(audit.root).values()) {
      const on = [source, ...source.snapshots]
        .map((each) => each.licence_read?.on ?? '')
        .sort()
        .at(-1);
      if (on && (await daysBeforeHead(audit, on)) > YEAR_DAYS)
        yield atSource(
          source,
          `had its licence last read on ${on}`,
          `Read it again, and run: m2 ingest ${source.id} --approved-by PERSON`,
        );
    }
  },
};

function lacksOf(source: SourceDocument): string[] {
  const { at, on, by } = source.licence_read;
  return [
    ...(['licence', 'class', 'authored', 'channel', 'attribution', 'approved_by'] as const).filter(
      (key) => !source[key],
    ),
    ...(at && DATE.test(on) && by ? [] : ['licence_read with at, on and by']),
    ...(source.snapshots.some(({ hash, date }) => hash && DATE.test(date)) ? [] : ['a snapshot']),
  ];
}
