import { EVIDENCE_LEVELS, FIDELITY_LEVELS, PROOF_STATES } from '@m2/status';
import { isRecord } from '@m2/text';

// A status.json may have been edited by hand, so all that a page reads of it is checked first.

/** Gives the way to the first part of a value that is wrong, such as `.bindings[0].axioms`, if there is one. */
type Shape = (value: unknown) => string | undefined;

function where(holds: (value: unknown) => boolean): Shape {
  return (value) => (holds(value) ? undefined : '');
}

function oneOf(...words: readonly string[]): Shape {
  return where((value) => words.some((word) => word === value));
}

function optional(shape: Shape): Shape {
  return (value) => (value === undefined ? undefined : shape(value));
}

function listOf(shape: Shape): Shape {
  return (value) => {
    if (!Array.isArray(value)) return '';
    const bad = value.findIndex((item) => shape(item) !== undefined);
    return bad < 0 ? undefined : `[${bad}]${shape(value[bad])}`;
  };
}

function recordOf(fields: Readonly<Record<string, Shape>>): Shape {
  const entries = Object.entries(fields);
  return (value) => {
    if (!isRecord(value)) return '';
    const bad = entries.find(([key, shape]) => shape(value[key]) !== undefined);
    return bad && `.${bad[0]}${bad[1](value[bad[0]])}`;
  };
}

const text = where((value) => typeof value === 'string');
const count = where(Number.isSafeInteger);
const truth = where((value) => typeof value === 'boolean');
const texts = listOf(text);
const maybeText = optional(text);
const level = oneOf('', ...EVIDENCE_LEVELS);
const fidelity = oneOf('', ...FIDELITY_LEVELS);

const lean = recordOf({
  kind: text,
  module: text,
  path: maybeText,
  line: optional(count),
  statement: text,
  value: maybeText,
  definitions: listOf(recordOf({ decl: text, text })),
  deprecated: optional(recordOf({ new_name: maybeText, since: maybeText, text: maybeText })),
});

/** The name becomes part of a path, in the build and in the site. */
const exportName = where((value) => typeof value === 'string' && /^[\w-]{1,128}\.ndjson\.gz$/.test(value));

const replay = recordOf({
  passed: truth,
  checkers: (value) => (isRecord(value) ? texts(Object.values(value)) : ''),
  reason: maybeText,
  sandbox: text,
  probed: truth,
  export: optional(recordOf({ file: exportName, bytes: count, decl: text })),
});

const binding = recordOf({
  decl: text,
  adapter: maybeText,
  match: maybeText,
  checked: text,
  axioms: texts,
  fidelity,
  proof_state: oneOf(...PROOF_STATES),
  reviews: listOf(recordOf({ id: text, reviewer: maybeText, state: text })),
  lean: optional(lean),
  replay: optional(replay),
  battery: optional(
    recordOf({ checks: listOf(recordOf({ name: text, result: text, class: maybeText, detail: maybeText })) }),
  ),
  hypotheses: optional(listOf(recordOf({ axiom: text, tag: text, reviewed: truth }))),
  level,
  needs: texts,
  reason: text,
});

const computation = recordOf({
  content_hash: maybeText,
  established: maybeText,
  reviewer: maybeText,
  missing: optional(texts),
  runs: optional(listOf(recordOf({ arch: text, output: maybeText, runtime: text, origin: text }))),
});

export const faultOfStatus: Shape = recordOf({
  tag: text,
  evidence: level,
  statement_hash: maybeText,
  main_section_hash: maybeText,
  fidelity: optional(fidelity),
  proof_state: optional(oneOf('', ...PROOF_STATES)),
  flags: optional(texts),
  items: optional(listOf(recordOf({ kind: text, ref: text, level }))),
  bindings: optional(listOf(binding)),
  computation: optional(computation),
  reasons: optional(texts),
});
