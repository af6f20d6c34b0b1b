import type { DeclarationEvidence } from '@m2/status';

export const BREAK_KINDS = ['deprecated', 'renamed', 'refactored', 'lost', 'broken'] as const;

/** What is kept of a declaration, to know it again under other pins. */
export interface Declaration {
  readonly decl: string;
  readonly kind: string;
  readonly module: string;
  /** Set for one of the tree's own: where it is written, from the folder of the project. */
  readonly path?: string;
  readonly type_hash: string;
  readonly value_hash?: string;
  readonly closure_hash: string;
  readonly statement: string;
  /** With all that is implicit written out. */
  readonly explicit: string;
  readonly constants: readonly string[];
  readonly open_decls: readonly string[];
}

export interface Candidate extends Pick<Declaration, 'decl' | 'kind' | 'module' | 'statement' | 'type_hash'> {
  /** It has the kind and the type hash of the old declaration, and for a definition also its value. */
  readonly is_same: boolean;
}

/** What became of a declaration. */
export interface Break {
  readonly kind: (typeof BREAK_KINDS)[number];
  readonly decl: string;
  readonly reason: string;
  /** Absent if nothing is known of it under the old pins. */
  readonly before?: Declaration;
  /** What Lean prints for it now, if it is still there. */
  readonly statement?: string;
  /** The name to bind, where there is no doubt about it. */
  readonly replacement?: string;
  /** The best first. */
  readonly candidates: readonly Candidate[];
}

export function declarationOf(
  decl: string,
  evidence: DeclarationEvidence | undefined,
): Declaration | undefined {
  if (evidence?.outcome !== 'found') return undefined;
  const { kind, module, path, type_hash, value_hash, closure_hash, open_decls, ...rest } =
    evidence.extraction;
  return {
    ...{
      decl,
      kind,
      module,
      ...(path && { path }),
      type_hash,
      ...(value_hash && { value_hash }),
      closure_hash,
    },
    statement: rest.statement_pp,
    explicit: rest.statement_pp_all,
    constants: rest.uses_constants_in_statement,
    open_decls,
  };
}

/** Many definitions share a type, so one is known again only by its value. */
export function isSame(old: Declaration, found: Declaration): boolean {
  if (old.kind !== found.kind || old.type_hash !== found.type_hash) return false;
  return old.kind === 'theorem' || (old.value_hash !== undefined && old.value_hash === found.value_hash);
}
