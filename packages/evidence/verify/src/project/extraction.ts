import type { Hash } from '@m2/hash';
import type { Extraction } from '@m2/status';
import { compareBytes } from '@m2/text';
import { isNativeAxiom } from '../axioms.js';
import type { Description } from '../replay/protocol.js';
import type { Deprecation } from '../replay/unit.js';
import { closureHashes, publishedHash } from '../terms/hashes.js';
import { writtenName } from '../terms/name.js';
import { readExport } from '../terms/read.js';
import { type Constant, constantsIn } from '../terms/term.js';

/** The part of an extraction that follows from a declaration's terms alone, and so can be cached by them. */
export type Facts = Omit<Extraction, 'open_decls' | 'uses_decls' | 'uses_bound' | 'path' | 'line'>;

export type Statements = (name: string) => { constant: Constant; closureHash: Hash } | undefined;

/** Reads an export of statements, made by the replay and so from checked terms. */
export function readStatements(bytes: Buffer): Statements {
  const { declarations } = readExport(bytes);
  const hashes = closureHashes(declarations);
  const constants = new Map(declarations.flat().map((constant) => [constant.name.text, constant]));
  return (name) => {
    const [constant, closureHash] = [constants.get(name), hashes.get(name)];
    return constant && closureHash && { constant, closureHash };
  };
}

export function factsOf(
  { constant, closureHash }: NonNullable<ReturnType<Statements>>,
  description: Description,
  axioms: readonly string[],
  definitions: readonly (readonly [name: string, description: Description | undefined])[],
): Facts {
  const { kind, isProof, module, statement, explicitStatement, value, explicitValue, deprecated } =
    description;
  const role = isProof ? 'proof' : isProposition(constant) ? 'proposition' : 'data';
  return {
    kind,
    role,
    module: module ?? '',
    level_params: constant.levelParams.map(({ text }) => text),
    type_hash: publishedHash(constant.type, constant),
    ...(constant.value && { value_hash: publishedHash(constant.value, constant) }),
    closure_hash: closureHash,
    statement_pp: statement,
    statement_pp_all: explicitStatement,
    ...(value !== null && { value_pp: value }),
    ...(role === 'proposition' && explicitValue !== null && { value_pp_all: explicitValue }),
    definitions: definitions.map(([name, each]) => ({
      decl: writtenName(name),
      text: textOf(writtenName(name), each),
    })),
    axioms: axioms.filter((axiom) => !isNativeAxiom(axiom)),
    native_decide_axioms: axioms.filter(isNativeAxiom).map(writtenName).sort(compareBytes),
    uses_constants_in_statement: constantsIn([constant.type]).map(writtenName).sort(compareBytes),
    ...deprecationField(deprecated),
  };
}

export function deprecationField(
  deprecation: Deprecation | null | undefined,
): Pick<Extraction, 'deprecated'> {
  if (!deprecation) return {};
  const { newName, ...rest } = deprecation;
  return { deprecated: { ...(newName && { new_name: newName }), ...rest } };
}

function isProposition({ type }: Constant): boolean {
  let result = type;
  while (result.kind === 'forallE' && result.parts[1]) result = result.parts[1];
  return result.kind === 'sort' && result.levels[0]?.kind === 'zero';
}

function textOf(name: string, description: Description | undefined): string {
  if (!description) return `${name} (cannot be printed)`;
  const { kind, statement, value } = description;
  return `${kind} ${name} : ${statement}${value === null ? '' : ` :=\n${value.replace(/^/gm, '  ')}`}`;
}
