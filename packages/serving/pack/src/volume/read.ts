import { posix } from 'node:path';
import { didYouMean, type Finding, M2Error, sortFindings } from '@m2/diagnostics';
import { readTextFile, walkFiles } from '@m2/files';
import { listOf, normalizeText, positionFinder, quote } from '@m2/text';
import { parseYaml } from '@m2/yaml';
import type { ErrorObject } from 'ajv';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { isNode, visit } from 'yaml';
import { type GlueFields, VOLUME_SCHEMA, type VolumeFields } from './shape.js';

export type Place = Pick<Finding, 'path' | 'line' | 'col'>;
export type KeyPath = readonly (string | number)[];

export interface Volume extends VolumeFields {
  /** Each piece of glue with its text, from its file if it has one. */
  readonly glueTexts: readonly Glue[];
  /** Where a key stands, or else the nearest that holds it. */
  at(...keys: KeyPath): Place;
}

interface Glue extends GlueFields {
  readonly text: string;
  readonly place: Place;
}

/** The rule of a finding on the file itself. */
const FILE_RULE = 'PC0';
const MAX_BYTES = 4 << 20;
const VERSION = 1;

/** The id that `primes`, `primes.yaml` or `volumes/primes.yaml` names. */
export function volumeId(root: string, name: string): string {
  const ids = walkFiles(root, 'volumes').files.flatMap(
    (path) => /^volumes\/([^/]+)\.yaml$/.exec(path)?.[1] ?? [],
  );
  const id = posix.basename(name.replaceAll('\\', '/')).replace(/\.(?:yaml|lock)$/, '');
  if (ids.includes(id)) return id;
  const others =
    ids.length > 0 ? `The tree has ${listOf(ids)}.` : 'Write it: "m2 pack --help" has an example.';
  throw new M2Error('not_found', `there is no volumes/${id}.yaml`, { remedy: didYouMean(id, ids) ?? others });
}

/** Throws an `M2Error` with a finding for each fault of the file. */
export function readVolume(root: string, id: string): Volume {
  const path = `volumes/${id}.yaml`;
  const read = readTextFile(root, path, MAX_BYTES);
  if (!read.ok) throw unusable(path, [read.problem]);
  const source = normalizeText(read.text);
  const positionAt = positionFinder(source);
  const document = parseYaml(source);
  const syntax = document.errors.slice(0, 1).map(({ pos, message }) => ({ offset: pos[0], message }));
  visit(document, {
    Alias: (_, { range }) =>
      void syntax.push({ offset: range?.[0] ?? 0, message: 'a volume may have no *alias' }),
    Pair: (_, { value }) =>
      value === null || (isNode(value) && value.toJSON() === '') ? visit.REMOVE : undefined,
  });
  const [fault] = syntax;
  if (fault) {
    const message = `this is not valid YAML: ${fault.message}`;
    throw unusable(path, [{ path, ...positionAt(fault.offset), message, remedy: 'Correct it.' }]);
  }
  const at = (...keys: KeyPath): Place => {
    const node = document.getIn(keys, true);
    if (isNode(node) && node.range) return { path, ...positionAt(node.range[0]) };
    return keys.length > 0 ? at(...keys.slice(0, -1)) : { path, line: 1, col: 1 };
  };

  refuseNewer(path, document.get('version'));
  const fields: unknown = document.toJS();
  const ajv = new Ajv2020({
    allErrors: true,
    coerceTypes: 'array',
    verbose: true,
    meta: false,
    validateSchema: false,
  });
  const isVolume = ajv.compile<VolumeFields>(VOLUME_SCHEMA);
  if (!isVolume(fields)) throw unusable(path, isVolume.errors?.map((error) => explain(error, at)) ?? []);

  const problems: Omit<Finding, 'rule'>[] = [];
  if (fields.id !== id)
    problems.push({
      ...at('id'),
      message: 'the id is not the name of the file',
      remedy: `Write "id: ${id}".`,
    });
  const [easiest = 0, hardest = 0] = fields.exercises?.difficulty ?? [];
  if (easiest > hardest) {
    const message = 'the range of difficulty is empty';
    problems.push({ ...at('exercises', 'difficulty'), message, remedy: 'Write the lower number first.' });
  }
  const glueTexts = (fields.glue ?? []).flatMap((glue, index) => {
    const text = glueText(root, id, glue, at('glue', index));
    if (!('message' in text)) return { ...glue, ...text };
    problems.push(text);
    return [];
  });
  if (problems.length > 0) throw unusable(path, problems);
  return { ...fields, glueTexts, at };
}

export function refuseNewer(path: string, version: unknown): void {
  if (Number(version) > VERSION)
    throw new M2Error('refused', `${path} has version ${version}, and this m2 reads ${VERSION}`, {
      remedy: 'Update m2.',
    });
}

export function unusable(path: string, problems: readonly Omit<Finding, 'rule'>[]): M2Error {
  const findings = sortFindings(problems.map((problem) => ({ ...problem, rule: FILE_RULE })));
  return new M2Error('invalid', `${path} cannot be used`, { findings });
}

function glueText(root: string, id: string, { text, file }: GlueFields, place: Place) {
  if (text !== undefined && file === undefined) return { text, place };
  if (file === undefined || text !== undefined)
    return { ...place, message: 'glue has either "text" or "file"', remedy: 'Give it one of the two.' };
  const folder = `volumes/${id}`;
  const { files } = walkFiles(root, folder);
  const path = [folder, 'volumes', '.']
    .map((start) => posix.join(start, file))
    .find((each) => files.includes(each));
  if (!path)
    return { ...place, message: `${folder}/ has no file ${quote(file)}`, remedy: 'Put the text there.' };
  const read = readTextFile(root, path, MAX_BYTES);
  return read.ok ? { text: normalizeText(read.text), place: { path, line: 1, col: 1 } } : read.problem;
}

function explain(error: ErrorObject, at: Volume['at']): Omit<Finding, 'rule'> {
  const { keyword, params, parentSchema, data } = error;
  const keys = error.instancePath.split('/').slice(1);
  const name = keys.length > 0 ? `"${keys.filter((key) => !/^\d+$/.test(key)).join('.')}"` : 'the volume';
  const oneOf = (given: string, known: string[]) => didYouMean(given, known) ?? `Use ${listOf(known, 'or')}.`;
  if (keyword === 'additionalProperties') {
    const key = params.additionalProperty;
    const remedy = oneOf(key, Object.keys(parentSchema?.properties));
    return { ...at(...keys, key), message: `${quote(key)} is not a key of ${name}`, remedy };
  }
  const place = at(...keys);
  if (keyword === 'required')
    return { ...place, message: `${name} has no "${params.missingProperty}"`, remedy: 'Add it.' };
  const given = typeof data === 'string' ? quote(data) : 'a list or a mapping';
  if (keyword === 'enum')
    return {
      ...place,
      message: `${name} cannot be ${given}`,
      remedy: oneOf(String(data), params.allowedValues),
    };
  if (keyword === 'pattern')
    return { ...place, message: `${name} cannot be ${given}`, remedy: `Write ${parentSchema?.description}.` };
  const message = `${name} ${error.message?.replace('be object', 'be a mapping').replace('be array', 'be a list')}`;
  return { ...place, message, remedy: 'See spec/volumes.md.' };
}
