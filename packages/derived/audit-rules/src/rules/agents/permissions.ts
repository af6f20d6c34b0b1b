import { readHistory, whatVouches, whyForbidden } from '@m2/prov';
import { permissionsOf, roleOfAgent } from '@m2/records';
import { listOf } from '@m2/text';
import type { Audit, AuditRule } from '../../rule.js';
import { hasLogs, roleLines, runLines, SUMMARIES, summariesOf } from './inputs.js';

/** m2 writes these for a run: its logs, its summary, and who made each binding. */
const BOOKKEEPING = /^(?:prov|build|runs)\/|^registers\/bindings\.reg$/;
const VOUCHING =
  /(?:^|\.)(?:status|verified|proved|evidence|fidelity|level|checked|fidelity_reviews|reviews)(?:$|[.[])/;
const APART = "Take it out. A person's own changes go in a pull request of their own.";

export const withinPermissions: AuditRule = {
  id: 'X01',
  severity: 'hard',
  summary: "An agent's pull request changes only what its role may",
  explanation: `This is a rule of the gate, for a change that brings a run of one of m2's roles. Each changed file and field must be within [the permissions](../spec/agents.md#permissions) of one of its runs, each of which must have a target. So a person's corrections come after the merge, or in a pull request of their own.`,
  appliesTo: async (audit) => (await newRuns(audit)).length > 0,
  async *checkInputs(audit) {
    const [runs, { change }] = [await newRuns(audit), audit];
    const at = (path: string, message: string) => ({ path, line: 1, col: 1, message, remedy: APART });
    for (const { path, target } of runs) if (path && !target) yield at(path, 'the run has no target');
    const [nodes, base] = [(await change?.nodes()) ?? [], await audit.trustedRoot('prov')];
    for (const { before, after } of nodes) {
      const node = before ?? after;
      if (!node) continue;
      const faults = runs.map(({ role, nodes: targets }) =>
        whyForbidden(role, targets, { before, after, history: () => readHistory(base, node) }),
      );
      if (faults.every(Boolean)) yield at(node.path, faults[0] ?? '');
    }
    const ofNodes = new Set(nodes.flatMap(({ before, after }) => [before?.path, after?.path]));
    for (const path of change?.files ?? []) {
      const isAllowed = runs
        .map(({ role }) => permissionsOf(role))
        .some(({ writes, files }) => writes?.test(path) || files?.test(path));
      if (!isAllowed && !ofNodes.has(path) && !BOOKKEEPING.test(path))
        yield at(
          path,
          `this file is not for ${listOf([...new Set(runs.map(({ role }) => role))], 'or')} to change`,
        );
    }
  },
};

export const noSelfCertifying: AuditRule = {
  id: 'X04',
  severity: 'hard',
  summary: 'No agent writes a status or a review',
  explanation:
    'No log may have a line by an agent alone on a field that vouches for a node. In the gate, a change that has any such agent line may not touch `reviews/`, nor such a field of a node that the agent wrote to. This holds for every agent, and not only for the roles of m2.',
  appliesTo: (audit) => hasLogs(audit) || (audit.change?.touches(SUMMARIES) ?? false),
  async *checkInputs(audit) {
    const lines = (await runLines(audit)).filter(({ human }) => !human);
    for (const { field, agent, place } of lines)
      if (VOUCHING.test(field))
        yield {
          ...place,
          message: `${agent} wrote "${field}"`,
          remedy: 'Only a person reviews, and only m2 computes a level.',
        };
    if (!audit.change || (lines.length === 0 && (await newRuns(audit)).length === 0)) return;
    const at = (path: string, what: string) => ({
      path,
      line: 1,
      col: 1,
      message: `an agent's change touches ${what}`,
      remedy: APART,
    });
    for (const path of audit.change.files) if (path.startsWith('reviews/')) yield at(path, 'a review');
    for (const { tag, before, after } of await audit.change.nodes()) {
      const field = after && lines.some((line) => line.tag === tag) && whatVouches(before, after);
      if (field && VOUCHING.test(field)) yield at(after.path, `"${field}"`);
    }
  },
};

/** The runs that a change brings, by their summaries or by their lines. One with no summary was given no node. */
async function newRuns(audit: Audit) {
  const { change } = audit;
  if (!change?.touches(SUMMARIES, 'prov/')) return [];
  const { runs } = summariesOf(audit);
  const named = (await roleLines(audit)).filter(({ human }) => !human);
  const unknown = named
    .filter(({ run = '' }) => !runs.has(run))
    .map(({ agent }) => ({ agent, path: '', target: '', nodes: [] }));
  const changed = change.files.filter((path) => path.startsWith(SUMMARIES));
  const old = await change.textsAtBase(changed);
  const known = [...runs.values()].filter(
    ({ id, path }) => (changed.includes(path) && !old.has(path)) || named.some(({ run }) => run === id),
  );
  return [...known, ...unknown].flatMap((run) => {
    const role = roleOfAgent(run.agent);
    return role ? { ...run, role } : [];
  });
}
