import { isDeepStrictEqual } from 'node:util';
import { type Binding, type LooseNode, scanBody } from '@m2/node';
import { permissionsOf, roleOfAgent } from '@m2/records';
import { isProvisionalId } from '@m2/tag';
import { listOf } from '@m2/text';
import { changedFields, contains } from './fields.js';
import type { History } from './history.js';

export interface NodeEdit {
  readonly before: LooseNode | undefined;
  readonly after: LooseNode | undefined;
  /** Of the node before the edit. Asked for only where it matters who wrote a field. */
  history(): History;
}

/** What says how far a node is trusted, or that it is gone, is never an agent's. */
const NEVER =
  /^(?:status|verified|proved|evidence|fidelity|level|checked|reviews|fidelity_reviews|retired|inventory|external)$/;
/** A person decides on these, through the queues of alignment. */
const DECIDED = ['same_as', 'close_to', 'aligned'];

/** Why a run of `role` that was given the nodes `targets` may not make this edit. Undefined if it may. */
export function whyForbidden(role: string, targets: readonly string[], edit: NodeEdit): string | undefined {
  const { before, after } = edit;
  const { adds = [], binds, edits = [], keeps = [] } = permissionsOf(role);
  if (!after) return 'no role removes a node';
  const vouching = whatVouches(before, after);
  if (vouching) return `no role writes "${vouching}"`;
  if (humanHeadings(after).some((heading) => !before || !humanHeadings(before).includes(heading)))
    return 'an explanation by an agent is headed "agent", never "human"';
  if (!before) {
    if (!after.kind || !adds.includes(after.kind))
      return `${role} adds ${adds.length > 0 ? `only nodes of the kinds ${listOf(adds)}` : 'no nodes'}`;
    if (!isProvisionalId(after.tag)) return 'a new node has a provisional id, such as ~3fa94c01';
    const stray = [...DECIDED, ...(binds ? [] : ['formal'])].find((field) => field in after.fields);
    return stray && `${role} does not write "${stray}"`;
  }

  const isOwn = (field: string) => {
    const { writers, unchecked } = edit.history();
    return roleOfAgent(writers.get(field)?.agent) === role && unchecked.includes(field);
  };
  const granted = targets.includes(before.tag) ? edits : [];
  for (const { field, op } of changedFields(before, after)) {
    if (keeps.some((each) => contains(each, field)) && isOwn('kind') && (op === 'add' || isOwn(field)))
      continue;
    if (!granted.some((each) => contains(each, field) || (contains(field, each) && field === 'formal')))
      return `${role} may not change "${field}" of ${before.tag}`;
    if (field.startsWith('body') && op !== 'add' && !isOwn(field))
      return `"${field}" of ${before.tag} is another's text, or a person has confirmed it`;
    if (field === 'uses' && before.fields.uses?.some((tag) => !after.fields.uses?.includes(tag)))
      return '"uses" may only grow';
    const fault =
      field === 'formal' && whyBindingsDiffer(before.fields.formal ?? [], after.fields.formal ?? [], granted);
    if (fault) return fault;
  }
  return undefined;
}

/** The first field that an edit changes, of those that no agent may. */
export function whatVouches(before: LooseNode | undefined, after: LooseNode): string | undefined {
  const [old, fresh]: Record<string, unknown>[] = [{ ...before?.fields }, { ...after.fields }];
  const field = Object.keys({ ...old, ...fresh }).find(
    (key) => NEVER.test(key) && !isDeepStrictEqual(old?.[key], fresh?.[key]),
  );
  const reviewsOf = (node: LooseNode | undefined) =>
    node?.fields.formal?.flatMap(({ fidelity_reviews = [] }) => fidelity_reviews) ?? [];
  return field ?? (isDeepStrictEqual(reviewsOf(before), reviewsOf(after)) ? undefined : 'fidelity_reviews');
}

function whyBindingsDiffer(
  old: readonly Binding[],
  fresh: readonly Binding[],
  granted: readonly string[],
): string | undefined {
  if (fresh.length > old.length && !granted.includes('formal')) return 'it may not add a binding';
  const mayMove = granted.includes('formal.decl');
  const isKept = (binding: Binding, at: number) =>
    isDeepStrictEqual(binding, mayMove ? { ...fresh[at], decl: binding.decl } : fresh[at]);
  return old.every(isKept)
    ? undefined
    : `it may ${mayMove ? 'change only "decl" of' : 'not change'} a binding that is there`;
}

function humanHeadings({ body }: LooseNode): string[] {
  return scanBody(body).headings.flatMap(({ name }) => /^L[1-4]\b.*\bhuman\b/i.exec(name)?.[0] ?? []);
}
