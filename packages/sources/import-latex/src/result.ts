import type { Finding } from '@m2/diagnostics';
import type { ImportManifest } from '@m2/records';

export interface ImportCounts {
  /** Theorem-like environments that became nodes, and those of them that have a label. */
  readonly nodes: number;
  readonly labelled: number;
  readonly proofs: number;
  /** Distinct pairs of a node and one that it, or a proof of it, uses. */
  readonly edges: number;
  /** Diagrams are not counted as formulas. */
  readonly formulas: number;
  readonly formulas_as_source: number;
  readonly diagrams: number;
  readonly diagrams_as_source: number;
  /** Uses of unknown commands and environments. The manifest has them by name. */
  readonly unconverted: number;
}

export interface ImportResult {
  readonly root: string;
  readonly manifest: ImportManifest;
  readonly counts: ImportCounts;
  /** Node files, from the root, that were added, changed or removed, or that would be in a dry run. */
  readonly changes: Readonly<Record<'added' | 'changed' | 'removed', readonly string[]>>;
  /** Their paths count from `folder`. */
  readonly findings: readonly Finding[];
  /** The entry's folder. */
  readonly folder: string;
  /** Every file that was read, or sought in vain, as an absolute path. A change to one may change the import. */
  readonly sources: readonly string[];
  /** Why some diagrams were not even tried, such as that TeX is not installed. */
  readonly undrawnBecause: string | undefined;
}
