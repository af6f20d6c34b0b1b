/** What Lean says of a declaration, read from checked terms. The keys are those of `build/extract.json`. */
export interface Extraction {
  /** `theorem`, `def`, `axiom`, `opaque`, `inductive`, `constructor`, `recursor` or `quot`. */
  readonly kind: string;
  /** `proof` if its type is a proposition, `proposition` if it is one or a predicate, and otherwise `data`. */
  readonly role: 'proof' | 'proposition' | 'data';
  readonly module: string;
  /** Where it is written, from the project's folder. Absent for a declaration of the library. */
  readonly path?: string;
  readonly line?: number;
  readonly level_params: readonly string[];
  readonly type_hash: string;
  readonly value_hash?: string;
  /** Covers the statement and every definition under it. */
  readonly closure_hash: string;
  readonly statement_pp: string;
  readonly statement_pp_all: string;
  readonly value_pp?: string;
  /** Only for a proposition or a predicate, whose type says nothing. */
  readonly value_pp_all?: string;
  /** The project's own definitions that the statement reaches. A reviewer must read these too. */
  readonly definitions: readonly { readonly decl: string; readonly text: string }[];
  readonly axioms: readonly string[];
  readonly native_decide_axioms: readonly string[];
  /** The project's declarations under it, itself included, that are written with `sorry`. */
  readonly open_decls: readonly string[];
  /** The project's declarations that it names. */
  readonly uses_decls: readonly string[];
  /** The bound declarations that it reaches through unbound ones. */
  readonly uses_bound: readonly string[];
  readonly uses_constants_in_statement: readonly string[];
  readonly deprecated?: { readonly new_name?: string; readonly since?: string; readonly text?: string };
}

/** What the kernels made of a declaration and all under it. The keys are those of `build/replay.json`. */
export interface Replay {
  /** No kernel refused it. */
  readonly passed: boolean;
  /** The version of each kernel that accepted it. */
  readonly checkers: Readonly<Record<string, string>>;
  /** Why it did not pass, or why a kernel gave no opinion. */
  readonly reason?: string;
  readonly sandbox: string;
  /** Whether that sandbox has passed its probe on the machine of the build. */
  readonly probed: boolean;
  /** The proof with all that it needs, as a file in `build/proofs/`. Only for a finished proof of modest size. */
  readonly export?: { readonly file: string; readonly bytes: number; readonly decl: string };
}

export type DeclarationEvidence =
  | { readonly outcome: 'found'; readonly extraction: Extraction; readonly replay: Replay }
  /** `absent`: there is no such declaration that Lean's kernel accepts. `undecided`: a limit ended the work. */
  | { readonly outcome: 'absent' | 'undecided'; readonly reason: string };
