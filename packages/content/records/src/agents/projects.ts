import { didYouMean, type Finding } from '@m2/diagnostics';
import { readTextFile, walkFiles } from '@m2/files';
import { listOf, normalizeText, type Position, positionFinder, quote } from '@m2/text';
import { parseYaml } from '@m2/yaml';
import { isMap, isNode, isScalar, isSeq } from 'yaml';
import { parsePerson } from '../people.js';
import { ROLE_NAMES } from './permissions.js';

/** A goal with people, roles and money attached. The keys are those of `projects/ID.yaml`. */
export interface Project {
  readonly id: string;
  readonly path: string;
  readonly name: string;
  readonly goal: string;
  /** The tag of a topic, and where the file names it. */
  readonly topic: string;
  readonly topicAt: Position;
  /** The evidence level that the members of the topic must reach. */
  readonly level: string | undefined;
  /** USD a month. */
  readonly budget: number;
  readonly roles: readonly string[];
  readonly members: readonly { readonly id: string; readonly role: string }[];
  readonly publications: readonly Readonly<Partial<Record<(typeof PUBLICATION_KEYS)[number], string>>>[];
}

type Problem = Omit<Finding, 'rule'>;

const MAX_BYTES = 1 << 20;
const KEYS = ['version', 'name', 'goal', 'topic', 'level', 'budget', 'roles', 'members', 'publications'];
const PUBLICATION_KEYS = ['title', 'doi', 'arxiv', 'url', 'year'] as const;
const REMEDY = 'See spec/orchestrator.md.';

/** The valid projects, by id, and what is wrong with the others. */
export function readProjects(root: string): { projects: Map<string, Project>; problems: Problem[] } {
  const { files, skipped } = walkFiles(root, 'projects');
  const readings = files
    .filter((path) => /\.ya?ml$/i.test(path))
    .map((path) => {
      const read = readTextFile(root, path, MAX_BYTES);
      return read.ok ? parseProject(read.text, path) : { project: undefined, problems: [read.problem] };
    });
  return {
    projects: new Map(readings.flatMap(({ project }) => (project ? [[project.id, project]] : []))),
    problems: [...skipped, ...readings.flatMap(({ problems }) => problems)],
  };
}

/** There is a project only if there is no problem. */
export function parseProject(source: string, path: string): { project?: Project; problems: Problem[] } {
  const text = normalizeText(source);
  const [positionAt, problems] = [positionFinder(text), [] as Problem[]];
  const at = (node: unknown) => positionAt((isNode(node) && node.range?.[0]) || 0);
  const fault = (node: unknown, message: string, remedy = REMEDY) =>
    void problems.push({ path, ...at(node), message, remedy });
  const { contents, errors } = parseYaml(text);
  if (errors[0]) {
    const message = `this is not valid YAML: ${errors[0].message}`;
    return { problems: [{ path, ...positionAt(errors[0].pos[0]), message, remedy: 'Correct it.' }] };
  }

  const textOf = (node: unknown) => (isScalar(node) ? String(node.value ?? '').trim() : '');
  function fieldsOf(node: unknown, what: string, keys: readonly string[], required: readonly string[]) {
    const fields = new Map<string, unknown>();
    for (const { key, value } of isMap(node) ? node.items : []) {
      const name = textOf(key);
      if (keys.includes(name)) fields.set(name, value);
      else
        fault(
          key,
          `${what} has no key ${quote(name)}`,
          didYouMean(name, keys) ?? `There are ${listOf(keys)}.`,
        );
    }
    const lacking = required.filter((key) => !textOf(fields.get(key)));
    if (lacking.length > 0) fault(node, `${what} needs ${listOf(lacking.map((key) => `"${key}"`))}`);
    return fields;
  }
  if (isMap(contents) && Number(contents.get('version')) > 1) {
    fault(contents, 'a newer m2 wrote this project', 'Upgrade m2.');
    return { problems };
  }
  const fields = fieldsOf(contents, 'a project', KEYS, ['name', 'goal', 'topic']);
  const [name = '', goal = '', topic = '', level, budget] = ['name', 'goal', 'topic', 'level', 'budget'].map(
    (key) => textOf(fields.get(key)),
  );
  const isGiven = (key: string) =>
    textOf(fields.get(key)) !== '' || isMap(fields.get(key)) || isSeq(fields.get(key));
  function itemsOf(key: string): unknown[] {
    const list = fields.get(key);
    if (!isSeq(list) && isGiven(key)) fault(list, `"${key}" must be a list`);
    return isSeq(list) ? list.items : [];
  }

  const id = /^projects\/(\w[\w.-]*)\.yaml$/.exec(path)?.[1] ?? '';
  if (!id)
    fault(
      contents,
      'this cannot name a project',
      'Call it projects/ID.yaml, with letters, digits and hyphens.',
    );
  if (isGiven('level') && !/^E[0-5]$/.test(level ?? ''))
    fault(fields.get('level'), 'the level must be one of E0 to E5');
  if (isGiven('budget') && !/^\d{1,9}(?:\.\d+)?$/.test(budget ?? ''))
    fault(fields.get('budget'), 'the budget must be a number of US dollars, such as 40');
  const roles = itemsOf('roles').map((item) => {
    const role = textOf(item);
    if (!ROLE_NAMES.includes(role))
      fault(item, `there is no role ${quote(role)}`, didYouMean(role, ROLE_NAMES));
    return role;
  });
  const members = itemsOf('members').map((item) => {
    const member = fieldsOf(item, 'a member', ['id', 'role'], ['id']);
    const [person, role] = [textOf(member.get('id')), textOf(member.get('role')) || 'member'];
    if (role !== 'owner' && role !== 'member')
      fault(member.get('role'), 'a person is an "owner" or a "member"');
    try {
      return { id: person && parsePerson(person), role };
    } catch (error) {
      fault(member.get('id'), (error as Error).message, 'Write github:LOGIN or orcid:ID.');
      return { id: person, role };
    }
  });
  if (!members.some(({ role }) => role === 'owner'))
    fault(
      fields.get('members'),
      'the project has no owner',
      'Add to members: {id: github:LOGIN, role: owner}',
    );
  const publications = itemsOf('publications').map((item) =>
    Object.fromEntries(
      Array.from(fieldsOf(item, 'a publication', PUBLICATION_KEYS, ['title']), ([key, value]) => [
        key,
        textOf(value),
      ]),
    ),
  );
  if (problems.length > 0) return { problems };
  const aim = { goal, topic, topicAt: at(fields.get('topic')), level: level || undefined };
  return {
    project: { id, path, name, ...aim, budget: Number(budget), roles, members, publications },
    problems,
  };
}
