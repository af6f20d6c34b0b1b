import { readTextIfPresent } from '@m2/files';
import { isPerson, MODELS_PATH, readModelRegister, roleOfAgent } from '@m2/records';
import { isProvisionalId } from '@m2/tag';
import { quote } from '@m2/text';
import type { Audit, AuditRule } from '../../rule.js';
import { hasLogs, roleLines, SUMMARIES, summariesOf } from './inputs.js';

const MAX_BYTES = 16 << 20;
const ONLY_ROLES = 'The rule is about the roles of `m2 agent run`, whose names start with `m2-agent/`.';

export const knownRuns: AuditRule = {
  id: 'P02',
  severity: 'hard',
  summary: "Each line of an agent's log agrees with the summary of its run",
  explanation: `The run that a line names must have a summary in \`${SUMMARIES}\`, of the same agent, and with the line's model among those that answered. A summary that the merge base has may not change, but for the tags that \`m2 mint\` puts in. ${ONLY_ROLES}`,
  appliesTo: (audit) => hasLogs(audit) || (audit.change?.touches(SUMMARIES) ?? false),
  async *checkInputs(audit) {
    const { runs, problems } = summariesOf(audit);
    yield* problems;
    const rewritten = await audit.change?.textsAtBase(
      audit.change.files.filter((path) => path.startsWith(SUMMARIES)),
    );
    for (const [path, old] of rewritten ?? [])
      if (!isOnlyMinted(old, readTextIfPresent(audit.root, path, MAX_BYTES)))
        yield {
          path,
          line: 1,
          col: 1,
          message: 'this summary was changed or removed',
          remedy: 'Restore it from git.',
        };
    for (const { run = '', agent, model, place } of await roleLines(audit)) {
      const summary = runs.get(run);
      const fault = !summary
        ? 'has no summary'
        : summary.agent !== agent
          ? `is not one of ${agent}`
          : model && !summary.models.includes(model) && `did not use ${model}`;
      if (fault)
        yield {
          ...place,
          message: `the run ${run} ${fault}`,
          remedy: `Commit the run's own summary, as ${SUMMARIES}${run}.json.`,
        };
    }
  },
};

export const answerableRuns: AuditRule = {
  id: 'P03',
  severity: 'hard',
  summary: 'Each run acted for a person, a schedule or a project',
  explanation:
    "Someone answers for each agent's work. So `on_behalf_of` in a run's summary is a person, `schedule:NAME` or `project:NAME`.",
  appliesTo: (audit) => ownRuns(audit).length > 0,
  *checkInputs(audit) {
    for (const { path, on_behalf_of: principal = '' } of ownRuns(audit)) {
      if (!isPerson(principal) && !/^(?:schedule|project):[\w.-]+$/.test(principal))
        yield {
          path,
          line: 1,
          col: 1,
          message: `the run acted for ${principal ? quote(principal) : 'nobody'}`,
          remedy: 'Run it again with --on-behalf-of.',
        };
    }
  },
};

export const withinBudget: AuditRule = {
  id: 'X02',
  severity: 'hard',
  summary: 'No run spent more than its budget',
  explanation: `A summary needs \`spend_usd\` and \`budget_usd\`, and the first may not be the greater. Zero is a fair figure only for a run that used no model with a price.`,
  appliesTo: (audit) => ownRuns(audit).length > 0,
  async *checkInputs(audit) {
    const register = readModelRegister(await audit.trustedRoot(MODELS_PATH));
    for (const { path, spend_usd: spent, budget_usd: budget, models } of ownRuns(audit)) {
      const isPaid = models.some((id) => (register.get(id)?.output ?? 1) > 0);
      const isHidden = spent === undefined || budget === undefined || spent < 0 || (isPaid && spent === 0);
      if (isHidden || spent > budget)
        yield {
          path,
          line: 1,
          col: 1,
          message: isHidden
            ? 'the run does not show its spend and its budget'
            : `the run spent $${spent} of $${budget}`,
          remedy: 'Do not merge it, and look at its ledger: m2 agent audit',
        };
    }
  },
};

export const registeredModels: AuditRule = {
  id: 'X08',
  severity: 'hard',
  summary: 'Each model that wrote for an agent is in the register',
  explanation: `The register is m2's own, with the entries of \`${MODELS_PATH}\`. The gate reads that from the merge base, so merge a new model before its first work. ${ONLY_ROLES}`,
  appliesTo: hasLogs,
  async *checkInputs(audit) {
    const lines = (await roleLines(audit)).filter(({ model }) => model);
    const register = lines.length > 0 && readModelRegister(await audit.trustedRoot(MODELS_PATH));
    for (const { model = '', place } of lines)
      if (register && !register.has(model))
        yield {
          ...place,
          message: `the model ${quote(model)} is not in the register`,
          remedy: `Add it to ${MODELS_PATH}.`,
        };
  },
};

export const independentJudges: AuditRule = {
  id: 'X09',
  severity: 'hard',
  summary: "No judge is of the writer's family",
  explanation:
    'Models of one family share their mistakes. Each verdict behind the sanity check `judges` must come from a registered model whose family is not that of the model which wrote.',
  appliesTo: (audit) => ownRuns(audit).some(({ judges }) => judges.length > 0),
  async *checkInputs(audit) {
    const register = readModelRegister(await audit.trustedRoot(MODELS_PATH));
    for (const { path, model: writer = '', judges } of ownRuns(audit)) {
      for (const model of new Set(judges.map((verdict) => verdict.model))) {
        const family = register.get(model)?.family;
        if (family && family !== register.get(writer)?.family) continue;
        const message = `the judge ${model} ${family ? `is of the family ${family}, as the writer is` : 'is not in the register'}`;
        yield { path, line: 1, col: 1, message, remedy: 'Run it again with a --judge of another family.' };
      }
    }
  },
};

const [FEWEST_RUNS, LEAST_ACCEPTED, WEEK_MS] = [5, 0.25, 7 * 86_400_000];

export const acceptedRuns: AuditRule = {
  id: 'X03',
  severity: 'soft',
  summary: 'A quarter of the runs of each role and model are accepted',
  explanation: `A run is accepted when a log names it. The rule looks at those that started from 14 to 7 days before HEAD, which leaves a week for review, and at a role and model with at least ${FEWEST_RUNS}. Failed runs are known only from \`build/runs/\`, so run it where the agents ran.`,
  appliesTo: (audit) => !audit.change && ownRuns(audit).length >= FEWEST_RUNS,
  async *checkInputs(audit) {
    const [end, accepted] = [
      (await audit.headDate()).getTime() - WEEK_MS,
      new Set((await roleLines(audit)).map(({ run }) => run)),
    ];
    const ofWeek = ownRuns(audit).filter(
      ({ started = '' }) => Date.parse(started) >= end - WEEK_MS && Date.parse(started) < end,
    );
    const keyOf = ({ agent, model }: (typeof ofWeek)[number]) =>
      `${roleOfAgent(agent)} with ${model ?? 'no model'}`;
    for (const key of new Set(ofWeek.map(keyOf))) {
      const runs = ofWeek.filter((run) => keyOf(run) === key);
      // A run that changes no node, such as one of align, is merged when its summary is.
      const merged = runs.filter(({ id, path }) => accepted.has(id) || path.startsWith(SUMMARIES)).length;
      if (runs.length >= FEWEST_RUNS && merged < LEAST_ACCEPTED * runs.length)
        yield {
          path: runs[0]?.path ?? '',
          line: 1,
          col: 1,
          message: `${merged} of ${runs.length} runs of ${key} were accepted`,
          remedy: 'Read some of them, and mend the prompt or change the model.',
        };
    }
  },
};

function ownRuns(audit: Audit) {
  if (audit.change && !audit.change.touches(SUMMARIES)) return [];
  return [...summariesOf(audit).runs.values()].filter(
    ({ agent, path, shadow }) =>
      roleOfAgent(agent) && !shadow && (audit.change?.files.includes(path) ?? true),
  );
}

function isOnlyMinted(old: string, now = ''): boolean {
  const [before = [], after = []] = [old, now].map((text) =>
    text.replace(/compute\/[~\w]+\//g, 'compute/').split(/([~\w]+)/),
  );
  return (
    before.length === after.length && before.every((part, at) => part === after[at] || isProvisionalId(part))
  );
}
