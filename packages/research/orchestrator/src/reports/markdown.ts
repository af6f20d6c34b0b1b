import type { AgentReport, Cost, Tally } from './weekly.js';

type Row = readonly (string | number)[];

const TALLY_HEADS = ['Jobs', 'Runs', 'Success', 'Failure', 'Stuck', 'Partial'];
const COST_HEADS = ['Accepted', 'Spend', 'For each accepted', 'The week before'];

export function markdownOf({
  week,
  roles,
  models,
  areas,
  shadow,
  incidents,
  sample_audit,
  not_measured,
}: AgentReport): string {
  const parts = [
    `# Agents in ${week}`,
    roles.length === 0
      ? 'No run started in this week.'
      : 'A run is accepted once its work is merged. Money is in US dollars.',
    table(
      'Roles',
      ['Role', ...TALLY_HEADS, ...COST_HEADS],
      roles.map((cost) => [cost.name, ...tallyCells(cost), ...costCells(cost)]),
    ),
    table(
      'Models',
      ['Role and model', 'Runs', ...COST_HEADS],
      models.map((cost) => [cost.name, cost.runs, ...costCells(cost)]),
    ),
    table(
      'Areas',
      ['MSC', 'Runs', ...COST_HEADS],
      areas.map((cost) => [cost.name, cost.runs, ...costCells(cost)]),
    ),
    table(
      'Shadow week',
      ['Version', ...TALLY_HEADS, 'Spend'],
      shadow.flatMap(({ agent, candidate, current }) => [
        [agent, ...tallyCells(candidate), money(candidate.spend_usd)],
        ['the current one, on the same jobs', ...tallyCells(current), money(current.spend_usd)],
      ]),
    ),
    table(
      'Incidents',
      ['Run or node', 'What happened'],
      incidents.map(({ subject, what }) => [subject, what]),
    ),
    table(
      'Sample audit, to date',
      ['Stratum', 'Class', 'Errors', 'Read', 'At most', 'Limit', 'State'],
      sample_audit.map(({ stratum, class: name, errors, read, bound, limit, state }) => [
        ...[stratum, name, errors, read, percent(bound), percent(limit), state],
      ]),
    ),
    `Not measured here: ${not_measured.join('; ')}.`,
  ];
  return `${parts.filter(Boolean).join('\n\n')}\n`;
}

function tallyCells({ jobs, runs, success, failure, stuck, partial }: Tally): Row {
  return [jobs, runs, success, failure, stuck, partial];
}

function costCells({ accepted, runs, spend_usd, usd_per_accepted, usd_per_accepted_before }: Cost): Row {
  return [
    `${accepted} (${Math.round((100 * accepted) / runs)}%)`,
    ...[spend_usd, usd_per_accepted, usd_per_accepted_before].map(money),
  ];
}

function percent(share: number): string {
  return `${Number((100 * share).toFixed(1))}%`;
}

function money(usd: number | null): string {
  return usd === null ? '-' : usd.toFixed(usd > 0 && usd < 0.1 ? 4 : 2);
}

/** An incident may quote a model, so a cell is only ever text. */
function table(title: string, heads: readonly string[], rows: readonly Row[]): string {
  const cell = (value: string | number) =>
    `${value}`.replace(/[\s\p{Cc}]+/gu, ' ').replace(/[\\`*_[\]<>|$&]/g, '\\$&');
  const line = (row: Row) => `| ${row.map(cell).join(' | ')} |`;
  return rows.length === 0
    ? ''
    : [`## ${title}\n`, line(heads), `|${'---|'.repeat(heads.length)}`, ...rows.map(line)].join('\n');
}
