import { isMatch } from '@m2/copycheck';
import { isShareAlike, licenceOf, readSources } from '@m2/records';
import type { AuditRule } from '../../rule.js';
import { copiesApply, type FoundCopy, judgeCopies, onePerSection } from './found-copies.js';
import { atSource, catalogueApplies } from './inputs.js';

const NEEDS_NO_CREDIT = /^(?:CC0-1\.0|CC-PD[\w.-]+|Unlicense|0BSD|MIT-0|LicenseRef-public-domain)$/;
const OWN_WORDS = 'Say it in your own words.';

const isClosed = ({ reference }: FoundCopy) => reference.class !== 'open';
const isOfLibrary = ({ reference }: FoundCopy) => reference.document?.kind === 'library';
const howMuch = ({ characters, share }: FoundCopy) =>
  `${characters} characters, ${Math.round(100 * share)}% of the section`;

export const noClosedText: AuditRule = {
  id: 'L02',
  severity: 'hard',
  summary: 'No body copies a source that is not open',
  explanation: `Each section is compared with the fingerprints of all imported records. Spacing, markup and the names of variables make no difference, and stock phrases do not count; a tree lists its own in \`manifests/stock-phrases.txt\`, which the gate reads from the merge base. A section copies an item if they share 100 characters in a row, if a paragraph is nearly the same, or if shorter passages make up half of it. To cite the item is no remedy.

The rule needs the records in \`build/records/\`, and skips without them. So a gate must run \`m2 ingest SOURCE --snapshot recorded\` first.`,
  appliesTo: copiesApply,
  checkInputs: (audit) => judgeCopies(audit, (copies) => closedCopies(copies, () => true)),
};

export const noLibraryText: AuditRule = {
  id: 'F11',
  severity: 'hard',
  summary: 'No body copies a formal library that gives no text',
  explanation: `This is L02 for libraries: those with the intake \`link\`, \`evaluate\` or \`exclude\`, whatever their licence, and the items of any other whose licence is not open.`,
  appliesTo: async (audit) =>
    [...readSources(audit.root).values()].some(({ kind }) => kind === 'library') && copiesApply(audit),
  checkInputs: (audit) => judgeCopies(audit, (copies) => closedCopies(copies, isOfLibrary)),
};

export const creditedText: AuditRule = {
  id: 'L03',
  severity: 'hard',
  summary: 'Text from an open source is credited',
  explanation: `A share-alike source needs an \`attribution\` line. A node that copies an open item, as L02 measures it, must name that item in \`sources\` or \`same_as\`, or be bound to it, unless its licence asks for no credit. \`m2 adopt\` writes the entry.`,
  appliesTo: async (audit) => catalogueApplies(audit) || copiesApply(audit),
  async *checkInputs(audit) {
    for (const source of readSources(audit.root).values())
      if (isShareAlike(licenceOf(source)) && !source.attribution)
        yield atSource(
          source,
          'is share-alike, and has no attribution',
          'Add the credit line that it asks for.',
        );
    yield* judgeCopies(audit, (copies) => {
      const owing = unexplained(copies).filter(
        (copy) => !isClosed(copy) && !NEEDS_NO_CREDIT.test(copy.reference.licence),
      );
      return onePerSection(owing).map((copy) => ({
        ...copy.at,
        message: `this copies ${copy.name} (${howMuch(copy)}), which the node does not name`,
        remedy: `Add it to "sources"${copy.reference.url ? `, as url: ${copy.reference.url}` : ''}. ${OWN_WORDS.replace('Say', 'Or say')}`,
      }));
    });
  },
};

export const notTooClose: AuditRule = {
  id: 'L04',
  severity: 'soft',
  summary: 'No body is close to an item that it cites',
  explanation: `A section that shares a passage of 50 characters with an item that its node names may be a light rewording, and a person should compare the two. A section that the entry in \`sources\` declares as taken, under \`sections\`, is no finding.`,
  appliesTo: copiesApply,
  checkInputs: (audit) =>
    judgeCopies(audit, (copies) =>
      onePerSection(
        copies.filter((copy) => copy.isCited && (isClosed(copy) ? !isMatch(copy) : !isDeclared(copy))),
      ).map((copy) => ({
        ...copy.at,
        message: `this is close to ${copy.name} (${howMuch(copy)})`,
        remedy: isClosed(copy)
          ? `Compare the two. ${OWN_WORDS}`
          : 'Compare the two. If the text is taken, list the section under "sections" of that source.',
      })),
    ),
};

function closedCopies(copies: readonly FoundCopy[], isWanted: (copy: FoundCopy) => boolean) {
  return onePerSection(unexplained(copies).filter((copy) => isClosed(copy) && isWanted(copy))).map(
    (copy) => ({
      ...copy.at,
      message: `this copies ${copy.name} (${howMuch(copy)}), whose class is ${copy.reference.class}`,
      remedy: OWN_WORDS,
    }),
  );
}

/** Sources share classical sentences. One that a node took from an open item, with credit, is not taken from the others. */
function unexplained(copies: readonly FoundCopy[]): FoundCopy[] {
  const credited = new Map<number, number>();
  for (const copy of copies)
    if (copy.isCited && !isClosed(copy) && !credited.has(copy.text)) credited.set(copy.text, copy.characters);
  return copies.filter((copy) => isMatch(copy) && copy.characters > (credited.get(copy.text) ?? 0));
}

function isDeclared({ subject, section }: FoundCopy): boolean {
  return subject.node.fields.sources?.some(({ sections }) => sections?.includes(section)) ?? false;
}
