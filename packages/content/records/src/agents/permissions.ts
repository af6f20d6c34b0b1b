import type { Kind } from '@m2/node';

/** All that a role may change. Fields are named as in the provenance log, and one covers its parts. */
export interface Permissions {
  /** The kinds of node that it may add, with provisional ids. */
  readonly adds?: readonly Kind[];
  /** Whether a node that it adds may have Lean bindings. */
  readonly binds?: boolean;
  /**
   * The fields that it may change of the nodes that it was given. A part of the body must be absent, or its own and
   * unconfirmed. `uses` and `formal` only grow, and `formal.decl` lets it move a binding to another declaration.
   */
  readonly edits?: readonly string[];
  /** The fields that it may change of any node that it added itself, until a person has confirmed them. */
  readonly keeps?: readonly string[];
  /** Other files that its model may write. */
  readonly writes?: RegExp;
  /** Files that only its own tools write. */
  readonly files?: RegExp;
}

const PROSE =
  'summary definition statement problem example counterexample description proof motivation notation remarks'
    .split(' ')
    .map((name) => `body.${name}`);
const LEAN = /^(?:lean\/)?(?!lakefile\.lean$)[A-Z][\w/]*\.lean$/;

const ROLES: Readonly<Record<string, Permissions>> = {
  formalize: { edits: ['formal'], writes: LEAN, files: /^reports\/autoform\/[\w~]+\.json$/ },
  prove: { adds: ['statement', 'proof'], binds: true, edits: ['formal'], writes: LEAN },
  explore: {
    adds: ['computation', 'conjecture', 'counterexample'],
    writes: /^compute\/~\/~[0-9a-f]{8}\/\w[\w.-]*$/,
  },
  explain: { adds: ['example'], edits: ['body.explanations'] },
  curate: {
    adds: ['statement', 'concept'],
    edits: ['uses', 'about', 'msc', 'name', 'aliases'],
    files: /^queues\/dedup\.jsonl$/,
  },
  align: { edits: ['formal'], files: /^queues\/align\/[\w-]+\.jsonl$/ },
  bump: { edits: ['formal.decl'] },
  'review-assist': { files: /^reports\/review\/[\w~]+\.md$/ },
  enumerate: { files: /^records\/mentions\/model-[\w-]+\/\w{3}\.jsonl$/ },
  write: {
    adds: ['example', 'counterexample', 'proof'],
    edits: [...PROSE, 'body.idea', 'body.variants', 'notation', 'uses'],
  },
  informalize: {
    adds: ['statement', 'definition', 'concept'],
    binds: true,
    edits: [...PROSE, 'name', 'aliases', 'notation', 'uses'],
  },
  exercise: {
    adds: ['exercise', 'example'],
    keeps: ['body', 'name', 'aliases', 'uses', 'about', 'difficulty', 'math_group', 'check'],
    files: /^queues\/exercises\.jsonl$/,
  },
  understand: { files: /^(?:records\/understand\/arxiv\/[a-z]+\/[\w.-]+|queues\/classify-review)\.jsonl$/ },
};

export const ROLE_NAMES: readonly string[] = Object.keys(ROLES);

/** The role in an agent's name, `m2-agent/ROLE@VERSION`. Undefined for any other agent. */
export function roleOfAgent(agent: string | undefined): string | undefined {
  return /^m2-agent\/([\w-]+)@/.exec(agent ?? '')?.[1];
}

/** They are part of m2, so that no tree and no prompt can widen them. An unknown role may do nothing. */
export function permissionsOf(role: string): Permissions {
  return (Object.hasOwn(ROLES, role) && ROLES[role]) || {};
}
