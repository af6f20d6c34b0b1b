import { M2Error } from '@m2/diagnostics';
import { Ajv, type ValidateFunction } from 'ajv';
import { builtInProgram } from './built-in.js';
import { leanProgram } from './lean/program.js';
import { moduleProgram } from './module/program.js';
import type { Program } from './program.js';
import { type ProgramSpec, SPEC_VERSION } from './spec.js';

const record = (required: object, optional: object = {}) => ({
  type: 'object',
  required: Object.keys(required),
  properties: { ...required, ...optional },
});
const listOf = (items: object, minItems = 0) => ({ type: 'array', items, minItems });
const text = { type: 'string' };
const words = { type: 'string', minLength: 1 };
const flag = { type: 'boolean' };
const name = { type: 'string', pattern: '^[a-z0-9][a-z0-9-]{0,63}$' };

const SCHEMAS = {
  lean: record({
    name,
    title: words,
    challenges: { type: 'object', additionalProperties: text },
    targets: listOf(
      record(
        { name: words, statement: text, challenge: text, declaration: words },
        { tag: text, open: flag },
      ),
      1,
    ),
    needs: listOf(text),
  }),
  module: record({
    name,
    source: text,
    description: record(
      {
        name,
        title: words,
        goal: words,
        format: words,
        // The notes lie beside it, on file systems that may ignore case.
        fileName: { type: 'string', pattern: '^(?![Nn][Oo][Tt][Ee][Ss]\\.[Mm][Dd]$)\\w[\\w.-]{0,63}$' },
        unit: words,
        direction: { enum: ['more', 'fewer'] },
        tier: { enum: [0, 1, 2] },
      },
      { published: record({ score: { type: 'number' }, optimal: flag }) },
    ),
    searches: listOf(
      record({
        kind: { const: 'search' },
        branch: words,
        title: words,
        description: text,
        parameters: { type: 'object' },
        starts: { const: 0 },
      }),
    ),
  }),
};
const compiled = new Map<string, ValidateFunction>();

/** Takes parsed JSON, and runs none of it. Throws `invalid` if it is no spec, and `unavailable` if it is newer. */
export function programFromSpec(json: unknown): Program {
  const spec = json as ProgramSpec | null | undefined;
  if (Number(spec?.version) > SPEC_VERSION)
    throw new M2Error('unavailable', 'this program was made by a newer release', { remedy: 'Update.' });
  if (spec?.version !== SPEC_VERSION || !['built-in', 'lean', 'module'].includes(spec.kind))
    throw new M2Error('invalid', 'this is not the spec of a program');
  if (spec.kind === 'built-in') return builtInProgram(String(spec.name));

  const validate = compiled.get(spec.kind) ?? new Ajv({ logger: false }).compile(SCHEMAS[spec.kind]);
  compiled.set(spec.kind, validate);
  const [fault] = validate(spec) ? [] : (validate.errors ?? []);
  if (fault) {
    const field = fault.instancePath.replace(/^\/(?:description\/)?/, '').replaceAll('/', '.') || 'spec';
    const allowed = fault.params.allowedValues ? `: ${fault.params.allowedValues.join(', ')}` : '';
    throw new M2Error('invalid', `the program's ${field} ${fault.message}${allowed}`);
  }
  return spec.kind === 'lean' ? leanProgram(spec) : moduleProgram(spec);
}
