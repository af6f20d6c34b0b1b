import type { KernelReport } from '@m2/kernel';

interface Pinned {
  readonly name: string;
  /** The kernel's hash of its type, with all the definitions under that. */
  readonly statement: string;
}

/** What the page says is proved. `@m2/wiki` writes it when the site is built. */
export interface Claim {
  readonly theorem: Pinned;
  readonly hypotheses: readonly Pinned[];
}

export interface Verdict {
  /** `undecided` says nothing about the proof. */
  readonly outcome: 'accepted' | 'refused' | 'undecided';
  readonly text: string;
}

/** A sound export is not enough: it must prove what the page says, from no more than the page admits to. */
export function judge({ outcome, refusals, targets, counts }: KernelReport, claim: Claim): Verdict {
  const refused = (text: string): Verdict => ({ outcome: 'refused', text });
  const { name, statement } = claim.theorem;
  if (outcome !== 'accepted') {
    const [first] = refusals;
    const cause = `${first?.declaration ?? `line ${first?.line}`}: ${first?.reason}`;
    return outcome === 'rejected'
      ? refused(`The kernel rejects ${cause}.`)
      : {
          outcome: 'undecided',
          text: `The kernel gave up at ${cause}. That says nothing against the proof: a browser allows it less room than "m2 kernel check" does.`,
        };
  }
  const target = targets.find((each) => each.name === name);
  if (target?.outcome !== 'accepted' || target.kind !== 'theorem') {
    return refused(`The export has no theorem ${name}.`);
  }
  if (target.statementHash !== statement) {
    return refused(`In the export, ${name} is not the statement that this page is about.`);
  }
  const assumed = target.axioms.filter(({ standard }) => !standard);
  const unnamed = assumed.find(
    (axiom) =>
      !claim.hypotheses.some((each) => each.name === axiom.name && each.statement === axiom.statementHash),
  );
  if (unnamed) {
    return refused(
      `It rests on an axiom ${unnamed.name} that is neither standard nor a hypothesis as this page states it.`,
    );
  }
  const names = (axioms: typeof assumed) => axioms.map((axiom) => axiom.name).join(', ');
  const standard = names(target.axioms.filter((axiom) => axiom.standard));
  const sentences = [
    `Your browser checked all ${counts.declarations.toLocaleString('en-US')} declarations.`,
    `They prove ${name} as it is stated above${assumed.length > 0 ? `, assuming ${names(assumed)}` : ''}.`,
    standard ? `Standard axioms used: ${standard}.` : 'None of the standard axioms is used.',
  ];
  return { outcome: 'accepted', text: sentences.join(' ') };
}
