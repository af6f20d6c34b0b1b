import type { CurrentEvidence } from '@m2/build';
import type { Rule, TreeSubject } from '@m2/check';
import type { LooseNode } from '@m2/node';
import type { ComputationEvidence, DeclarationEvidence } from '@m2/status';

/**
 * A rule of the audit. `checkNode` and `checkTree` see the nodes alone, and are cached. `checkInputs` is given
 * an {@link Audit}. In the gate a hard rule that cannot run leaves no verdict, so say in `appliesTo` when the
 * rule has nothing to look at.
 */
export interface AuditRule extends Rule<Audit> {
  readonly explanation: string;
}

/**
 * What a rule may ask for. Each part is made when first asked for, and once. A part that cannot be had throws
 * an `M2Error` with the code `unavailable`: let it pass, and the rule skips with that reason.
 */
export interface Audit {
  readonly root: string;
  readonly tree: TreeSubject;
  /** What differs from the merge base. Undefined in an audit of the whole tree. */
  readonly change: Change | undefined;
  /** The checkout of the arXiv corpus, if one was named. */
  readonly arxiv: string | undefined;
  /** The folder of the Wikipedia corpus, if one was named. */
  readonly wikipedia: string | undefined;
  /** Unavailable with no commit, and in a shallow clone. */
  history(): Promise<History>;
  /** The time of HEAD's commit, to which every age is counted. A shallow clone has it too. */
  headDate(): Promise<Date>;
  /**
   * A root under which these files and folders are as the change cannot alter them: a copy from the merge base.
   * With no change it is the tree itself. Give it to any reader that takes a root, such as `readRegister`.
   */
  trustedRoot(...paths: string[]): Promise<string>;
  /** Whether there is a Lake project, or was one at the merge base. Without one no binding gives a level. */
  hasLean(): boolean;
  /** Lean's extractions and replays, and the statuses, for the tree as it is now. It reads every node. */
  evidence(): Promise<CurrentEvidence>;
  /** What Lean says of declarations that no node need bind. `libraries` are looked in though not imported. */
  examine(
    declarations: readonly string[],
    libraries: readonly string[],
  ): Promise<ReadonlyMap<string, DeclarationEvidence>>;
  /** The runs that this machine made or believes, for the present record and code of a computation. */
  runsOf(node: LooseNode): Promise<ComputationEvidence | undefined>;
}

export interface Change {
  /** The merge base. Undefined before the first commit, when every file is new. */
  readonly base: string | undefined;
  /** Added, edited and deleted, whether committed or not. From the root, in byte order. */
  readonly files: readonly string[];
  /** The nodes whose files are among them, by id. A node that moved to another shard is here once. */
  nodes(): Promise<readonly NodeChange[]>;
  /** Whether one of these files, or a file under one of these folders (with a final slash), has changed. */
  touches(...paths: string[]): boolean;
  /** The texts at the merge base of the files at or under these paths. Ask for many at once. */
  textsAtBase(paths: readonly string[]): Promise<ReadonlyMap<string, string>>;
}

export interface NodeChange {
  readonly tag: string;
  /** Each is undefined where there is no file, or one that is no node. */
  readonly before: LooseNode | undefined;
  readonly after: LooseNode | undefined;
}

export interface History {
  readonly head: string;
  /** What git prints when it is run in the root. A failure is `unavailable`. */
  git(...args: string[]): Promise<string>;
}
