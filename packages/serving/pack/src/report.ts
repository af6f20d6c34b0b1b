import type { Finding } from '@m2/diagnostics';
import type { PackCheck } from './checks/table.js';

export interface PackOptions {
  /** Runs the checks, and writes no file. */
  readonly check?: boolean | undefined;
  /**
   * `follow` builds the edition that the lock records, from git if need be. `update` lets a pinned volume
   * leave its lock. By default a pinned volume follows its lock, and a draft follows the tree.
   */
  readonly lock?: 'follow' | 'update' | undefined;
  /** The folder of the built `@m2/site`, for the page's style sheet and fonts. Without it the page is bare. */
  readonly assets?: string | undefined;
  /** A build's folder that the caller trusts. Without it no node is above E3. */
  readonly build?: string | undefined;
  readonly signal?: AbortSignal | undefined;
}

export interface PackReport {
  /** `ID@RELEASE`, or `ID@draft`. */
  readonly edition: string;
  readonly title: string;
  /** The commit that the nodes were read from, unless it was the working tree. */
  readonly commit: string | undefined;
  readonly counts: {
    readonly chapters: number;
    readonly items: number;
    readonly proofs: number;
    readonly cited: number;
  };
  readonly checks: readonly PackCheck[];
  /** With any, nothing is written. */
  readonly findings: readonly Finding[];
  /** What a format shows less well than it was written, such as a formula as its source. */
  readonly warnings: readonly Finding[];
  /** The nodes whose status was taken from the lock, where a build once put it, and was not checked again. */
  readonly status_from_lock: readonly string[];
  /** The files that were written, from the root of the tree. */
  readonly files: readonly string[];
}
