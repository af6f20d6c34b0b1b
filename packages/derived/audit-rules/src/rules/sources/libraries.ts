import { readReviews, readSources, type SourceDocument } from '@m2/records';
import { listOf, quote } from '@m2/text';
import type { AuditRule } from '../../rule.js';
import { bindingsOf, leanApplies, READS_BINDINGS } from '../formal/bindings.js';
import { atSource, catalogueApplies, mentionProblems } from './inputs.js';

const INTAKES = ['bind', 'crosswalk', 'link', 'evaluate', 'exclude'];
const AUTHORS = ['human', 'ai', 'mixed'];
const DEFINING = ['def', 'inductive', 'opaque'];
const AGAIN = 'Import the library again with --mentions.';

const librariesOf = (root: string) =>
  [...readSources(root).values()].filter(({ kind }) => kind === 'library');
const byModels = (root: string) =>
  librariesOf(root).filter(({ authored }) => authored === 'ai' || authored === 'mixed');

export const libraryIntake: AuditRule = {
  id: 'F10',
  severity: 'hard',
  summary: 'Each formal library says what may be taken from it, and each of its mentions is pinned',
  explanation: `A source of the kind \`library\` needs an \`intake\` (${listOf(INTAKES, 'or')}) and an \`intake_reason\`. Each of its mentions needs the commit as \`pin\`, the declaration's name, the intake and a licence.`,
  appliesTo: catalogueApplies,
  *checkInputs(audit) {
    for (const source of librariesOf(audit.root)) {
      if (!INTAKES.includes(source.intake))
        yield atSource(source, 'is a library with no valid intake', `Choose ${listOf(INTAKES, 'or')}.`);
      if (!source.intake_reason)
        yield atSource(source, 'gives no reason for its intake', 'Add "intake_reason".');
    }
    yield* mentionProblems(audit, AGAIN, ({ pin, native_id, intake = '', licence }, source) => {
      const lacks = Object.entries({ pin, native_id, intake: INTAKES.includes(intake), licence }).flatMap(
        ([key, value]) => (value ? [] : key),
      );
      return source?.kind === 'library' && lacks.length > 0 && `lacks ${listOf(lacks)}`;
    });
  },
};

export const libraryAuthors: AuditRule = {
  id: 'F12',
  severity: 'hard',
  summary: 'Each formal library says whether people or models wrote it',
  explanation: `A library's \`authored\` is ${listOf(AUTHORS, 'or')}, and each of its mentions repeats it, so that it stays known wherever a mention goes.`,
  appliesTo: catalogueApplies,
  *checkInputs(audit) {
    for (const source of librariesOf(audit.root))
      if (!AUTHORS.includes(source.authored))
        yield atSource(source, 'does not say who wrote it', `Set "authored" to ${listOf(AUTHORS, 'or')}.`);
    yield* mentionProblems(
      audit,
      AGAIN,
      ({ authored }, source) =>
        source?.kind === 'library' &&
        authored !== source.authored &&
        `does not say "authored: ${source.authored}"`,
    );
  },
};

export const coveredDefinitions: AuditRule = {
  id: 'F13',
  severity: 'soft',
  summary: "A person has read each model's definition that a binding's statement uses",
  explanation: `A theorem about a wrong definition is proved all the same. So where a binding is to a library that is \`ai\` or \`mixed\`, told by its root \`modules\`, each definition of that library in the statement must be in the \`covers\` of a review of the binding.`,
  ...READS_BINDINGS,
  appliesTo: async (audit) => byModels(audit.root).length > 0 && leanApplies(audit),
  async *checkInputs(audit) {
    const [libraries, { reviews }] = [byModels(audit.root), readReviews(audit.root)];
    const bound = (await bindingsOf(audit)).flatMap((each) => {
      const evidence = each.evidenceOf(each.binding.decl);
      if (evidence?.outcome !== 'found') return [];
      const library = libraries.find((source) => isIn(source, evidence.extraction.module));
      return library ? { ...each, library, constants: evidence.extraction.uses_constants_in_statement } : [];
    });
    if (bound.length === 0) return;
    const names = [...new Set(bound.flatMap(({ constants }) => constants))].sort();
    const known = await audit.examine(names, [
      ...new Set(bound.flatMap(({ binding }) => binding.library ?? [])),
    ]);
    for (const { binding, library, constants, at } of bound) {
      const covered = (binding.fidelity_reviews ?? []).flatMap((id) => reviews.get(id)?.covers ?? []);
      const unread = constants.filter((name) => {
        const evidence = known.get(name);
        const { kind = '', module = '' } = evidence?.outcome === 'found' ? evidence.extraction : {};
        return DEFINING.includes(kind) && isIn(library, module) && !covered.includes(name);
      });
      if (unread.length === 0) continue;
      const message = `no review covers ${listOf(unread.map(quote))} of ${library.id}`;
      yield { ...at('decl'), message, remedy: 'Read each, and name it with --covers in a review.' };
    }
  },
};

function isIn({ modules }: SourceDocument, module: string): boolean {
  return modules.some((top) => module === top || module.startsWith(`${top}.`));
}
