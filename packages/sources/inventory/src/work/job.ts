import type { RowFilter } from '../measure/status.js';

export interface QueueJob {
  /** A row, a mention, a tag or an MSC class. */
  readonly target: string;
  readonly name: string;
  /** What is to be done, or why it is here. */
  readonly note: string;
}

export interface QueueOptions extends RowFilter {
  /** For `align`: the MSC classes that someone asks for. */
  readonly asked?: readonly string[] | undefined;
  /** For `prove`, which needs a build. */
  readonly proofStateOf?: ((tag: string) => string | undefined) | undefined;
  /** A folder outside the tree, where rendered formulas are kept. */
  readonly cacheDir?: string | undefined;
}

/** The jobs, most useful first. */
export type Queue = (root: string, options: QueueOptions) => QueueJob[] | Promise<QueueJob[]>;
