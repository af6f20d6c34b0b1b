import type { Prompt } from '@m2/gateway';
import type { Parameter } from '@m2/methods';
import type { LooseNode } from '@m2/node';
import type { ModelEntry, RunSummary, SanityCheck } from '@m2/records';
import type { Tree } from '@m2/tree';
import type { Job } from './job.js';
import type { AgentMachine } from './machine.js';

/** One kind of work. What it may change is not its own to say: that is `permissionsOf(name)` of `@m2/records`. */
export interface Role {
  readonly name: string;
  /** It rises with any change of the prompt, the tools or the ladder. */
  readonly version: string;
  /** One line, and the form of its target, for help. */
  readonly summary: string;
  readonly target: string;
  /** The system prompt. It holds no text of a tree or a source. */
  readonly prompt: string;
  /** Of `read_file`, `write_file`, `edit_file`, the API's read methods, and its task's own. Every role has `report_stuck`. */
  readonly tools: readonly string[];
  /** The tier of the model on each rung, cheapest first. */
  readonly ladder: readonly number[];
  /** Whether its task has an `attempt`, so that a run needs no model. */
  readonly worksWithoutModel?: boolean;
  /** The longest reply. Defaults to 8,000. */
  readonly maxOutputTokens?: number;
  /** Throws an `M2Error` for a target that it cannot work on. It asks no model, and is called again when a run resumes. */
  start(run: Run): Task | Promise<Task>;
}

/** One run's work on its target. */
export interface Task {
  /** What to do, in our words. */
  readonly brief: string;
  /** Other people's text, by heading. The model is told that it is no instruction. */
  readonly material?: Readonly<Record<string, string>>;
  /** The tags of the nodes that it was given. Their text and their neighbours are shown, and `edits` applies to them. */
  readonly nodes: readonly string[];
  readonly tools?: readonly Tool[];
  /** What needs no model, tried before any is asked. What it returns is told to the model. */
  attempt?(): Promise<string | undefined>;
  /** A limit of this task, beyond the role's permissions. Returns why not. It is asked at each write, and at the end. */
  forbids?(change: Change): string | undefined;
  /**
   * Reads the tree, the build and the tools' own records, and never the model's words. It is asked when the
   * changes differ from last time, are permitted and pass `m2 check`. It may write what follows from a verdict.
   */
  goal(changes: readonly Change[]): Verdict | Promise<Verdict>;
  close?(): void | Promise<void>;
}

export type Verdict =
  | {
      readonly holds: true;
      /** Of the commit. */
      readonly title: string;
      /** Why it may be merged with no review. */
      readonly autoMerge?: string | undefined;
      /** Work on a node that lies outside its file, such as `lean.proof`. */
      readonly credits?: readonly { readonly tag: string; readonly field: string }[] | undefined;
    }
  /** One sentence, which opens the model's next message. `isFinal` ends the run as a failure. */
  | { readonly holds: false; readonly reason: string; readonly isFinal?: boolean };

/** One file that differs from the run's base. A text is undefined where there is no file. */
export interface Change {
  readonly path: string;
  readonly old: string | undefined;
  readonly text: string | undefined;
  /** For a file under `nodes/`. */
  readonly before?: LooseNode | undefined;
  readonly after?: LooseNode | undefined;
}

export interface Tool<Input = never> {
  readonly name: string;
  readonly description: string;
  /** JSON Schemas, with `required: true` on those that must be given. */
  readonly parameters: Readonly<Record<string, Omit<Parameter, 'field'>>>;
  /** Its input fits the schemas. An `M2Error` goes back to the model as a refusal. */
  run(input: Input): unknown;
}

export function defineTool<Input>(
  tool: Tool<Input> & { readonly parameters: Record<keyof Input, unknown> },
): Tool {
  return tool;
}

/** What a role gets of its run. When a budget is used up, a call throws, and the role must let that pass. */
export interface Run {
  readonly id: string;
  readonly job: Job;
  /** `m2-agent/ROLE@VERSION`. */
  readonly agent: string;
  /** The run's own checkout of the base commit, with the tree's records and Lake packages lent to it. */
  readonly root: string;
  /** The user's tree, whose last build is read. Nothing is written there. */
  readonly origin: string;
  /** A folder beside the work tree, which goes with it. */
  readonly scratch: string;
  /** With the work tree's own Lake project, if it has one. */
  readonly machine: AgentMachine;
  /** The day on which the run was made. */
  readonly today: string;
  /** Whether the user allows requests to other machines. */
  readonly isOnline: boolean;
  readonly signal: AbortSignal;
  /** The model of its rung, and one of another family. Either may be lacking. */
  readonly model: ModelEntry | undefined;
  readonly judge: ModelEntry | undefined;
  /** The work tree as it is now. */
  tree(): Promise<Tree>;
  /** Throws an `M2Error`, and leaves the file as it was, unless the role and the task permit it. Null undoes a change. */
  write(path: string, text: string | null): Promise<void>;
  changes(): Promise<Change[]>;
  /** A read method of the API, on the last build. */
  read(method: string, input: object): Promise<unknown>;
  /** One call on the run's budget. The same prompt gets the same reply, unpaid. Undefined if there is no such model. */
  ask(whom: 'model' | 'judge', prompt: Prompt): Promise<string | undefined>;
  /** Counts the time that `work` takes. It is told the seconds that are left, and must keep to them. */
  timed<Result>(budget: 'lean' | 'cpu', work: (seconds: number) => Promise<Result>): Promise<Result>;
  /** For the summary. A later result for a node replaces the earlier one. */
  noteSanity(tag: string, check: SanityCheck, result: 'pass' | 'fail'): void;
  noteNovelty(result: RunSummary['novelty'][number]): void;
  noteIncident(what: string): void;
  /** Ends the run as a failure, when a tool has shown that the goal can never hold. */
  fail(reason: string): never;
}
