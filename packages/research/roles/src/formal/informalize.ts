import type { Change, Role, Run } from '@m2/agent-core';
import { M2Error } from '@m2/diagnostics';
import { getSection, type LooseNode } from '@m2/node';
import { type Convention, readNotation } from '@m2/notation';
import { findRecord, parseRecordName, type SourceRecord, sourcesWithRecords } from '@m2/records';
import { leanBindings } from '@m2/status';
import { listOf, quote } from '@m2/text';
import type { Tree } from '@m2/tree';
import { openWorkshop, whyAbsent } from './lean/workshop.js';

const PROMPT = `You put one declaration of a Lean library into words, as a node of a tree of mathematics. Your reader is a mathematician who does not know Lean. The node is bound to the declaration as an exact match, so the text must say what the elaborated type says: no more, and no less.

Work from the type. The name and the documentation are hints, and are often looser than it is.

- Each instance argument is a hypothesis: a commutative ring, a finite group, a space that is not empty. Leave out only those with no mathematical content, such as decidability and universes.
- Keep the generality. If it is about monoids, do not write about groups.
- Lean's functions are total. Where the statement covers a case only by a convention, such as subtraction that stops at 0, division by 0, or the size 0 of an infinite set, say so in the text. Do not add a hypothesis that the type lacks.
- Keep the order of the quantifiers, and the direction of each implication.

Write as a good textbook would: introduce each object, then the hypotheses, then the claim, in short sentences, with formulas in LaTeX. Use your own words, and not the documentation's. No Lean name or syntax appears in the name, the aliases or the text. Give the customary name if there is one, and otherwise a plain description. Attribute nothing that you are not sure of.

A theorem becomes a node of the kind statement, with a role (theorem, lemma, proposition or corollary) and a section "Statement". Anything else becomes a definition, with a section "Definition" that has the defined term in **bold**, and with "defines" naming its concept. Search for that concept, and add it, with a section "Summary", only if the tree lacks it. Give "msc" codes. List in "uses" the node of each constant that has one, and link it where the text first needs it. The library follows the tree's default conventions, so name no other.

If the declaration is a technical device with no meaning outside Lean, call report_stuck.`;

export const informalize: Role = {
  name: 'informalize',
  version: '0.1.0',
  summary: 'Write the node of a declaration of a Lean library',
  target: 'LIBRARY:DECL',
  prompt: PROMPT,
  tools: ['read_file', 'write_file', 'edit_file', 'search', 'get'],
  ladder: [1, 2],
  async start(run) {
    const { source, record } = recordOf(run);
    const decl = record.id;
    const [root = ''] = String(record.extra?.module ?? '').split('.');
    // The build imports the module that a binding's library names.
    const name = root === source.slice(0, 1).toUpperCase() + source.slice(1) ? source : root;
    const now = await openWorkshop(run).inspect([decl], name ? [name] : []);
    const extraction = now.found(decl)?.extraction;
    if (!extraction)
      throw new M2Error('not_found', `the tree's Lean lacks ${decl}: ${whyAbsent(now, decl)}`, {
        remedy: `Make ${source} a dependency of its Lake project, and ingest that version.`,
      });

    const tree = await run.tree();
    const given = bindersOf(tree, decl);
    if (given.length > 1)
      throw new M2Error('refused', `${listOf(given.map(({ tag }) => tag))} all bind ${decl}`, {
        remedy: 'Merge them first.',
      });
    const constants = extraction.uses_constants_in_statement.flatMap((constant) => {
      const nodes = bindersOf(tree, constant).filter((node) => !given.includes(node));
      return nodes.length > 0 ? { constant, nodes } : [];
    });
    const wanted: Wanted = {
      ...{ decl, constants, conventions: readNotation(run.root).conventions },
      kind: extraction.role === 'proof' ? 'statement' : 'definition',
      library: extraction.path ? undefined : name || undefined,
    };
    const { kind, statement_pp, value_pp, statement_pp_all, definitions } = extraction;
    return {
      brief: given[0]
        ? `The node ${given[0].tag} binds the declaration already. Add the text that it lacks, or improve what you wrote.`
        : `Add a node of the kind ${wanted.kind} for the declaration, with the binding that is shown.`,
      nodes: given.map(({ tag }) => tag),
      material: {
        'The declaration': `${kind} ${decl} : ${statement_pp}${value_pp ? ` :=\n${value_pp}` : ''}`,
        'Its type with no notation': statement_pp_all,
        'Definitions under it': definitions.map(({ text }) => text).join('\n\n'),
        [`Its documentation, from ${source} (${record.licence})`]:
          record.class === 'open' ? (record.text ?? '') : '',
        'Its binding': `formal: [${JSON.stringify({ system: 'lean4', library: wanted.library, decl, match: 'exact' })}]`,
        'The nodes of its constants': constants
          .flatMap(({ constant, nodes }) =>
            nodes.map((node) => `${constant} is ${node.tag}, ${node.name}: ${mainTextOf(node)}`),
          )
          .join('\n'),
        'The default conventions': wanted.conventions.map((each) => `${each.id}: ${each.default}`).join('\n'),
      },
      async goal(changes) {
        const reason = whyUnmet(await run.tree(), wanted, changes);
        return reason ? { holds: false, reason } : { holds: true, title: `Put ${decl} into words` };
      },
    };
  },
};

interface Wanted {
  readonly decl: string;
  readonly library: string | undefined;
  readonly kind: 'statement' | 'definition';
  readonly constants: readonly { readonly constant: string; readonly nodes: readonly LooseNode[] }[];
  readonly conventions: readonly Convention[];
}

function recordOf({ origin, job }: Run): { source: string; record: SourceRecord } {
  const { source, id } = parseRecordName(job.target) ?? {};
  if (!source || !id)
    throw new M2Error('invalid', `${quote(job.target)} names no declaration`, {
      remedy: 'Write it as in mathlib:Nat.Prime.',
    });
  const record = sourcesWithRecords(origin).includes(source) ? findRecord(origin, source, id) : undefined;
  if (record?.type_hash) return { source, record };
  throw new M2Error('not_found', `the records of ${source} have no Lean declaration ${quote(id)}`, {
    remedy: `Run: m2 ingest ${source}`,
  });
}

function bindersOf({ nodes }: Tree, decl: string): LooseNode[] {
  return [...nodes.values()].filter(
    (node) => !node.fields.retired && leanBindings(node).some((each) => each.decl === decl),
  );
}

function mainTextOf(node: LooseNode): string {
  return getSection(node)?.trim() ?? '';
}

function whyUnmet(tree: Tree, wanted: Wanted, changes: readonly Change[]): string | undefined {
  const { decl, library, kind, constants, conventions } = wanted;
  const [node, ...others] = bindersOf(tree, decl);
  if (!node || others.length > 0) return `Exactly one node must bind ${decl}.`;
  const own = changes.find(({ after }) => after?.tag === node.tag);
  if (!own) return `The node ${node.tag} has not changed.`;
  if (!own.before) {
    const [binding, ...more] = node.fields.formal ?? [];
    if (node.kind !== kind) return `The node of ${decl} must be of the kind ${kind}.`;
    if (more.length > 0 || binding?.match !== 'exact' || binding.adapter || binding.library !== library)
      return `Give ${node.tag} the binding that was shown, and no other.`;
  }
  const written = changes.flatMap(({ after }) => after ?? []);
  const stray = written.find(
    (each) =>
      each.tag !== node.tag &&
      (each.kind !== 'concept' || each.tag !== node.fields.defines || each.fields.formal),
  );
  if (stray)
    return `Take out ${stray.tag}: beside its node, a run adds only the concept that it defines, with no binding.`;
  for (const { tag, fields, body } of written) {
    const name = leanNameIn([fields.name, ...(fields.aliases ?? []), body].join('\n'), decl);
    if (name) return `${tag} uses the Lean name ${name}. Say it in words.`;
    const unusual = fields.conventions?.find(({ convention, option }) =>
      conventions.some((each) => each.id === convention && each.default !== option),
    );
    if (unusual)
      return `${tag} names another option than the default of the convention ${unusual.convention}.`;
  }
  const uses = node.fields.uses ?? [];
  const unused = constants.find(({ nodes }) => !nodes.some(({ tag }) => uses.includes(tag)));
  if (unused) return `"uses" of ${node.tag} lacks ${unused.nodes[0]?.tag}, the node of ${unused.constant}.`;
  return node.kind === 'definition' && !/\*\*\S[^*]*\*\*/.test(mainTextOf(node))
    ? `The Definition of ${node.tag} must have its term in bold.`
    : undefined;
}

/** A name that is a plain word, such as Group, counts only when it is set as code. */
function leanNameIn(text: string, decl: string): string | undefined {
  const words = new Set(text.replaceAll('\\_', '_').match(/[\p{L}\p{N}_']+(?:\.[\p{L}\p{N}_']+)*/gu));
  return [decl, decl.split('.').at(-1) ?? ''].find((name) =>
    /[._]|\p{Ll}\p{Lu}/u.test(name) ? words.has(name) : text.includes(`\`${name}\``),
  );
}
