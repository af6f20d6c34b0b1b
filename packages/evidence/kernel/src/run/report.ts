import type { RejectionRule } from '../refused.js';
import type { Constant } from '../syntax/declarations.js';

export interface Refusal {
  /** `rejected`: it is wrong. `declined`: the kernel gave up, which says nothing about it. */
  readonly outcome: 'rejected' | 'declined';
  readonly rule: RejectionRule | 'limit';
  readonly reason: string;
  /** Absent when a line could not be read. An inductive block goes by its first type. */
  readonly declaration?: string;
  /** Absent for a target that is not there. */
  readonly line?: number;
}

export interface AxiomUse {
  readonly name: string;
  /** Whether it is one of the three standard axioms, by its type as well as its name. */
  readonly standard: boolean;
  /** As for a target. */
  readonly statementHash: string;
}

export type Target =
  | { readonly name: string; readonly outcome: 'rejected' | 'declined'; readonly reason: string }
  | {
      readonly name: string;
      readonly outcome: 'accepted';
      readonly kind: Constant['kind'];
      /** Through types and values, sorted by name. */
      readonly axioms: readonly AxiomUse[];
      /**
       * A SHA-256 hash of its universe parameters, its type, and all that the type rests on but the proofs
       * of theorems. Two constants with the same hash state the same thing, in whatever exports they are.
       */
      readonly statementHash: string;
    };

export interface KernelReport {
  /** `accepted` only if there is no refusal. `rejected` if any refusal is. */
  readonly outcome: 'accepted' | 'rejected' | 'declined';
  /** In the order of the file. Without `keepGoing` there is at most one. */
  readonly refusals: readonly Refusal[];
  /** In the order in which they were asked for. */
  readonly targets: readonly Target[];
  /** Up to the refusal, if one stopped the check. */
  readonly counts: {
    readonly lines: number;
    readonly constants: number;
    /** An inductive block is one. */
    readonly declarations: number;
    /** Of the accepted declarations, those checked now, and those found in the memory. */
    readonly checked: number;
    readonly remembered: number;
  };
  /** Operations on numbers that were only unfolded, as their definitions are not those of Lean 4.33. */
  readonly unaccelerated: readonly string[];
}
