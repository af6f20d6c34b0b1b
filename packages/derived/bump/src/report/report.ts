import type { Finding } from '@m2/diagnostics';
import type { Duplicate } from '../breaks/diagnose.js';
import type { Break } from '../breaks/types.js';
import type { BumpPlan } from '../plan.js';

/** How the tree stands with the new pins. */
export interface Standing {
  /** Lean reports no error, and the audit passes. */
  readonly green: boolean;
  /** Lean's errors, and the findings of the audit's hard rules. */
  readonly findings: readonly Finding[];
  /** From the start of the bump. Absent while it is red. */
  readonly seconds_to_green?: number;
}

export interface BumpReport extends Omit<BumpPlan, 'is_current'>, Standing {
  readonly version: 1;
  /** In UTC. */
  readonly started: string;
  readonly lean: { readonly from: string; readonly to: string };
  /** An early warning from the dependency's main branch, which is not to be merged. */
  readonly is_trial: boolean;
  /** One for each node that binds the declaration. */
  readonly breaks: readonly (Break & { readonly tag: string; readonly rebound: boolean })[];
  /** The nodes whose fidelity or evidence went down. */
  readonly lowered: readonly {
    readonly tag: string;
    readonly name: string;
    readonly fidelity: readonly [before: string, after: string];
    readonly evidence: readonly [before: string, after: string];
  }[];
  readonly duplicates: readonly Duplicate[];
}
