// What goes in and out of a memory. All of it is plain JSON, and times are milliseconds.

export interface Agent {
  readonly name: string;
  readonly model?: string | undefined;
  /** A number that a team gives its models, which grows with each clearly stronger one. Defaults to 0. */
  readonly generation?: number | undefined;
}

export type Outcome = 'closed' | 'progress' | 'failed' | 'timeout';
export type Grade = 'exact' | 'structural' | 'embedding';

/** The `structureOf` a goal's terms, from a caller that has a Lean session. */
export interface Terms {
  readonly hash: string;
  readonly order: readonly number[];
}

export interface Situated {
  /** As Lean prints it. */
  readonly goal: string;
  readonly terms?: Terms | undefined;
  /** Any short name for the surroundings. A failure in one says little about another. */
  readonly scope?: string | undefined;
}

/** One attempt. */
export interface Observation extends Situated {
  readonly tactic: string;
  /** Defaults to the tactic's first word, and to `script` for several lines. */
  readonly family?: string | undefined;
  readonly outcome: Outcome;
  readonly ms?: number | undefined;
  readonly budget_ms?: number | undefined;
  readonly error?: string | undefined;
  /** The search that it took to find the tactic. */
  readonly found_ms?: number | undefined;
  /** The tactic came from the memory. */
  readonly recalled?: boolean | undefined;
  /** Its proof was replayed in a kernel. */
  readonly verified?: boolean | undefined;
}

export type Promotion =
  'new-state' | 'new-family' | 'escaped' | 'new-outcome' | 'reproduced' | 'stronger-bound';

export interface Query extends Situated {
  /** Defaults to all. */
  readonly world?: string | undefined;
  /** Defaults to `structural`. */
  readonly loosest?: Grade | undefined;
  /** `all` also gives what has not shown its worth. */
  readonly tier?: 'default' | 'all' | undefined;
  /** Of each list. Defaults to 10. */
  readonly limit?: number | undefined;
  /** Against which failures fade. Defaults to the newest that two operators have used. */
  readonly generation?: number | undefined;
  /** The key of the one who asks, whose own records are always served. A `Memory` fills it in. */
  readonly asker?: string | undefined;
}

/** A tactic that worked, in the names of the goal that was asked about. It is someone's word. */
export interface Hint {
  readonly tactic: string;
  readonly family: string;
  readonly outcome: 'closed' | 'progress';
  readonly confidence: number;
  /** Empty for an unproven record. */
  readonly proven: readonly ('replayed' | 'saved' | 'reused')[];
  readonly operator: string;
  readonly agent: string;
}

/** What failed, for one operator. */
export interface Attacker {
  readonly operator: string;
  readonly own: boolean;
  readonly agent: string;
  readonly model: string;
  readonly generation: number;
  readonly outcome: 'failed' | 'timeout';
  readonly budget_ms: number;
}

export interface Failure {
  readonly tactic: string;
  readonly family: string;
  readonly error: string;
  /** Each operator adds 1, halved for each generation since. */
  readonly weight: number;
  readonly attackers: readonly Attacker[];
  /** By three operators. */
  readonly attested: boolean;
  /** Someone says that this tactic works here, or a newer system has escaped the obstruction around it. */
  readonly reopened: boolean;
}

export interface Match {
  readonly grade: Grade;
  readonly confidence: number;
  readonly state: string;
  readonly world: string;
  /** As it was first recorded. */
  readonly goal: string;
  readonly attempts: number;
  readonly tactics: readonly Hint[];
  /** Empty at the embedding grade. */
  readonly failures: readonly Failure[];
}

/** A family of tactics that has failed on goals of one pattern. */
export interface Signature {
  readonly family: string;
  readonly pattern: string;
  readonly states: number;
  readonly attackers: readonly Attacker[];
  readonly weight: number;
  readonly obstruction: 'attested' | 'certified' | null;
  /** A newer system has succeeded there. */
  readonly retired: boolean;
  /** Of a certified obstruction. Read its statement: that it is about this family is its author's claim. */
  readonly theorem: Entry | null;
}

export interface Findings {
  readonly exact: string;
  readonly structural: string;
  /** `found`: the statement of a certified proof prints as the goal does. Print hides types and instances. */
  readonly status: 'missing' | 'attempted' | 'found';
  readonly entries: readonly Entry[];
  readonly matches: readonly Match[];
  readonly signatures: readonly Signature[];
}

export type Certification = 'submitted' | 'compiled' | 'kernel-replayed';

/** `revoked` waits for a re-check, and `withdrawn` gets none. */
export type Standing = 'certified' | 'revoked' | 'withdrawn' | 'refused';

export interface Entry {
  readonly address: string;
  readonly kind: 'statement' | 'proof' | 'definition';
  readonly name: string;
  readonly statement: string;
  /** Its deposit's own definitions and instances within the statement. A goal of yours means something else by them. */
  readonly defines: readonly string[];
  readonly world: string;
  /** The first that held it. */
  readonly deposit: string;
  readonly standing: Standing;
}

/** One round of verification. */
export interface Check {
  readonly round: number;
  readonly state: 'waiting' | 'accepted' | 'refused' | 'undecided';
  readonly grade: Certification;
  readonly reason: string;
  readonly worker: string;
  readonly at: number;
}

export interface Deposit {
  readonly id: string;
  readonly world: string;
  readonly operator: string;
  readonly agent: string;
  readonly source: string;
  readonly uses: readonly string[];
  /** Oldest first. */
  readonly checks: readonly Check[];
  readonly entries: readonly Entry[];
}

export interface Status {
  readonly standing: Standing;
  readonly kernels: Readonly<Record<string, string>>;
  readonly reason: string;
  readonly at: number;
}

export interface DurableRecord extends Pick<Observation, 'tactic' | 'outcome'> {
  readonly family: string;
  readonly reason: Promotion;
  readonly operator: string;
  readonly agent: string;
  readonly at: number;
}

export interface StateReport {
  readonly world: string;
  readonly goal: string;
  readonly rollups: readonly ({ readonly family: string } & Readonly<Record<Outcome, number>>)[];
  readonly records: readonly DurableRecord[];
}

export interface OperatorKey {
  readonly key: string;
  /** Keys with the same operator count as one voice. */
  readonly operator: string;
  readonly role: 'writer' | 'admin' | 'removed';
  /** Observations a day, for a writer. A deposit counts as 10,000. */
  readonly quota: number;
}

/** What a result elsewhere was accepted on. */
export interface Basis {
  readonly kernels: Readonly<Record<string, string>>;
  /** As the verifier printed them. */
  readonly statements: readonly string[];
  readonly at: number;
}

export interface Stats
  extends Readonly<
    Record<
      'observations' | 'states' | 'rollups' | 'records' | 'entries' | 'deposits' | 'waiting' | 'bytes',
      number
    >
  > {
  readonly worlds: readonly string[];
}

type Nothing = Record<never, never>;

/** The input and the result of each method. Over the API, a name has `memory_` before it. */
export interface MemoryMethods {
  about: { input: Nothing; result: { id: string; time: number } };
  lookup: { input: Query; result: Findings };
  record: {
    input: { world: string; agent: Agent; observations: readonly Observation[] };
    result: { observations: { state: string; structural: string; promoted: Promotion | null }[] };
  };
  state: { input: { id: string }; result: StateReport };
  publish: {
    input: {
      world: string;
      agent: Agent;
      source: string;
      uses?: readonly string[] | undefined;
      obstructs?: { family: string; goal: string } | undefined;
    };
    result: Deposit;
  };
  deposit: { input: { id: string }; result: Deposit };
  entry: { input: { address: string }; result: Entry & { needs: string[]; history: Status[] } };
  revoke: {
    input: {
      lean?: string | undefined;
      entry?: string | undefined;
      permanent?: boolean | undefined;
      reason: string;
    };
    result: { revocation: number; frontier: string[]; deposits: string[] };
  };
  doubts: { input: Basis; result: string[] };
  rebuild: { input: Nothing; result: { states: number } };
  compact: { input: Nothing; result: { expired: number; bytes_before: number; bytes: number } };
  stats: { input: Nothing; result: Stats };
  keys: { input: Nothing; result: OperatorKey[] };
  set_key: {
    input: { key: string } & { [Name in 'operator' | 'role' | 'quota']?: OperatorKey[Name] | undefined };
    result: OperatorKey;
  };
}

export type InputOf<Name extends keyof MemoryMethods> = MemoryMethods[Name]['input'];
export type ResultOf<Name extends keyof MemoryMethods> = MemoryMethods[Name]['result'];
