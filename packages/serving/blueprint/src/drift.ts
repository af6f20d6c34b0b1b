import { type Finding, sortFindings } from '@m2/diagnostics';
import type { ImportBlock, ImportManifest } from '@m2/records';
import type { Status } from '@m2/status';
import { listOf } from '@m2/text';

type Block<Type> = Extract<ImportBlock, { type: Type }>;

/** The ways in which a blueprint and its Lean can differ. Each is the rule of a finding. */
export const DRIFT_KINDS = {
  'no-such-name': 'Names that Lean does not have',
  'rests-on-sorry': '\\leanok on what is not finished',
  'no-name': '\\leanok with no \\lean to check',
  unmarked: 'Finished, and not yet marked',
  'missing-edge': 'Edges that Lean has and \\uses lacks',
  'implied-edge': 'Such edges that a longer path implies',
  undecided: 'Names on which a limit ended the check',
} as const;

/** What the document says, and what a build found. */
export interface Facts {
  readonly manifest: ImportManifest;
  readonly statuses: ReadonlyMap<string, Status>;
  /** What a node or a proof uses, by the document. */
  usesOf(tag: string): readonly string[];
  /** The bound declarations that a declaration reaches in Lean through unbound ones. */
  reachOf(declaration: string): readonly string[];
  /** The likely remedy for a name that Lean does not have. */
  adviceOn(name: string): string | undefined;
}

/** A statement or a definition with its proofs. */
interface Result {
  readonly block: Block<'node'>;
  readonly proofs: Block<'proof'>[];
  readonly status: Status;
}

type Drift = readonly [kind: keyof typeof DRIFT_KINDS, at: ImportBlock, message: string, remedy: string];

/** Where the document and Lean differ. The paths of the findings are those of the manifest. */
export function driftOf(facts: Facts): Finding[] {
  const results = new Map<string, Result>();
  for (const block of facts.manifest.blocks) {
    const status = block.type === 'node' && facts.statuses.get(block.tag);
    if (status) results.set(block.tag, { block, proofs: [], status });
  }
  for (const block of facts.manifest.blocks)
    if (block.type === 'proof') results.get(block.proves)?.proofs.push(block);

  const edgeDrift = edgeComparer(results, facts);
  const drifts = [...results.values()].flatMap((result) => [
    ...nameDrift(result, facts),
    ...markDrift(result),
    ...edgeDrift(result),
  ]);
  return sortFindings(
    drifts.map(([rule, { path, line }, message, remedy]) => ({ path, line, col: 1, rule, message, remedy })),
  );
}

function nameOf({ block: { caption, number, labels = [] } }: Result): string {
  return [caption, number, labels[0] && `(${labels[0]})`].filter(Boolean).join(' ');
}

function nameDrift(result: Result, { adviceOn }: Facts): Drift[] {
  return result.status.bindings.flatMap(({ decl, proof_state, reason }): Drift[] => {
    const message = `${nameOf(result)} names ${decl}: ${reason}`;
    if (proof_state === 'unchecked')
      return [['undecided', result.block, message, 'Allow more time with --timeout.']];
    if (proof_state !== 'missing') return [];
    const remedy = adviceOn(decl) ?? 'Correct \\lean, or add the declaration.';
    return [['no-such-name', result.block, message, remedy]];
  });
}

function markDrift(result: Result): Drift[] {
  const { block, proofs, status } = result;
  const name = nameOf(result);
  const isMarked = ({ claims }: Block<'node' | 'proof'>) => claims?.leanok === true;
  const markedProof = proofs.find(isMarked);
  if (status.bindings.length === 0) {
    const remedy = 'Name its declaration with \\lean{…}.';
    return isMarked(block) || markedProof
      ? [['no-name', block, `${name} has \\leanok, and no \\lean`, remedy]]
      : [];
  }
  if (status.proof_state === 'checked') {
    const lacking = [!isMarked(block) && block, !markedProof && !block.claims?.mathlibok && proofs[0]].filter(
      (each) => !!each,
    );
    const where = listOf(lacking.map(({ type }) => (type === 'proof' ? 'its proof' : 'its statement')));
    return lacking[0]
      ? [['unmarked', lacking[0], `${name} is finished in Lean`, `Add \\leanok to ${where}.`]]
      : [];
  }
  // On a theorem's statement the mark claims only that the statement is in Lean.
  const claimsAll =
    block.claims?.mathlibok || (isMarked(block) && status.kind === 'definition' && proofs.length === 0);
  const claim = markedProof ?? (claimsAll && block);
  const unfinished = status.bindings.filter(
    ({ proof_state }) => !['checked', 'missing', 'unchecked'].includes(proof_state),
  );
  return unfinished.flatMap(({ decl, reason, needs, hypotheses = [] }): Drift[] => {
    const why =
      hypotheses.length > 0
        ? `it assumes ${listOf(hypotheses.map(({ axiom }) => axiom))}`
        : obstacleIn(needs, reason);
    const clause = why.startsWith('it ') ? decl + why.slice('it'.length) : `${decl}: ${why}`;
    return claim
      ? [
          [
            'rests-on-sorry',
            claim,
            `${name} has \\leanok, but ${clause}`,
            'Finish it in Lean, or take the mark away.',
          ],
        ]
      : [];
  });
}

/** That a binding covers only a part of its node is no fault of a blueprint, which often gives several names. */
function obstacleIn(needs: readonly string[], reason: string): string {
  return needs.find((need) => !need.includes(' match ')) ?? reason;
}

function edgeComparer(results: ReadonlyMap<string, Result>, { usesOf, reachOf }: Facts) {
  const owners = new Map<string, Result[]>();
  for (const result of results.values()) {
    for (const { decl } of result.status.bindings) owners.set(decl, [...(owners.get(decl) ?? []), result]);
  }
  const writtenBy = (tag: string) =>
    [tag, ...(results.get(tag)?.proofs.map((proof) => proof.tag) ?? [])].flatMap(usesOf);

  return (result: Result): Drift[] => {
    const { block, proofs, status } = result;
    const written = new Set([block.tag, ...writtenBy(block.tag)]);
    const lacking = new Map<Result, string>();
    for (const { decl } of status.bindings) {
      for (const used of reachOf(decl)) {
        const all = owners.get(used) ?? [];
        if (all[0] && !all.some((owner) => written.has(owner.block.tag)))
          lacking.set(all[0], `${decl} uses ${used}`);
      }
    }
    // A set visits what is added while it is being walked.
    for (const tag of lacking.size > 0 ? written : []) for (const next of writtenBy(tag)) written.add(next);
    return Array.from(lacking, ([used, how]) => {
      const label = used.block.labels?.[0];
      return [
        written.has(used.block.tag) ? 'implied-edge' : 'missing-edge',
        proofs[0] ?? block,
        `${nameOf(result)} rests on ${nameOf(used)} in Lean, where ${how}`,
        label === undefined ? 'Give that one a \\label, and add it to \\uses.' : `Add \\uses{${label}}.`,
      ];
    });
  };
}
