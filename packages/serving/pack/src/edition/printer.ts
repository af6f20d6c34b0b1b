import { type LooseNode, mainSectionOf } from '@m2/node';
import { compareEvidence } from '@m2/status';
import { listOf } from '@m2/text';
import { usedBy } from '../plan/closure.js';
import type { Bibliography } from './bibliography.js';
import { type Item, nounOf, type Piece } from './edition.js';
import { importRenumberer } from './imported.js';
import type { Makings } from './makings.js';
import { code, phrase } from './markdown.js';
import { HELP_SECTIONS, printedSections } from './sections.js';

/** Makes the print of nodes, and keeps each text in `texts`. */
export function printer(
  { library, volume, plan, statuses }: Makings,
  numbers: ReadonlyMap<LooseNode | undefined, string>,
  bibliography: Bibliography,
  texts: string[],
) {
  const { find, origins, tree } = library;
  const numberOf = (tag: string) => {
    const node = find(tag);
    return node && (numbers.get(plan.homes.get(node)) ?? `“${phrase(node.name)}”`);
  };
  const manifests = new Set(Array.from(origins.values(), ({ manifest }) => manifest));
  const renumberers = new Map(
    Array.from(manifests, (each) => [each, importRenumberer(each, bibliography, numberOf)]),
  );

  function pieceOf(node: LooseNode): Piece {
    const origin = origins.get(node.tag);
    const renumber = origin && renumberers.get(origin.manifest);
    const passages = printedSections(tree, volume, node).map(({ name, text }) => ({
      heading: name,
      text: (renumber?.(text) ?? text).trim(),
    }));
    const main = passages.find(({ heading }) => heading === mainSectionOf(node.kind));
    const bindings = (node.fields.formal ?? []).filter(({ system }) => system === 'lean4');
    const leanNames = [...new Set(bindings.map(({ decl }) => decl))];
    // An imported node cites the place in its own document, which tells a reader nothing.
    const citations = bibliography.citationsOf(node).slice(origin ? 1 : 0);
    const departures = (volume.conventions ?? []).flatMap(({ convention, differ = {} }) =>
      Object.entries(differ).flatMap(([name, why]) =>
        find(name) === node ? `Departs from ${code(convention)}: ${phrase(why.replace(/\.$/, ''))}.` : [],
      ),
    );
    const note = [
      statuses.get(node.tag)?.evidence === 'E⊥' && '**Refuted.**',
      ...departures,
      citations.length > 0 && `See ${listOf(citations)}.`,
      leanNames.length > 0 && `Lean: ${leanNames.map(code).join(', ')}.`,
    ];
    const homes = usedBy(library, node).flatMap((used) => plan.homes.get(used) ?? []);
    texts.push(...passages.map(({ text }) => text));
    return {
      node,
      text: main?.text ?? '',
      asides: passages.filter((passage) => passage !== main),
      note: note.filter(Boolean).join(' '),
      uses: [...new Set(homes.filter((home) => home !== plan.homes.get(node)).map(({ tag }) => tag))],
      leanNames,
      proofState: statuses.get(node.tag)?.proof_state ?? '',
    };
  }

  function itemOf(node: LooseNode): Item {
    const concept = plan.leadOf(node);
    const [lead, piece] = [concept && pieceOf(concept), pieceOf(node)];
    const isHelp = ({ heading }: { heading: string }) =>
      node.kind === 'exercise' && HELP_SECTIONS.includes(heading);
    const isClaim =
      node.kind === 'statement' &&
      node.fields.role !== 'axiom' &&
      compareEvidence(statuses.get(node.tag)?.evidence ?? '', 'E2') < 0;
    return {
      ...piece,
      label: isClaim ? 'Claim' : nounOf(node),
      number: numbers.get(node) ?? '',
      lead,
      proofs: plan.proofsOf(node).map(pieceOf),
      asides: piece.asides.filter((aside) => !isHelp(aside)),
      help: piece.asides.filter(isHelp),
    };
  }
  return { pieceOf, itemOf };
}
