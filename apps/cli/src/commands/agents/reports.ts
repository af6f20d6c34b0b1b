import { resolve } from 'node:path';
import { countOf } from '@m2/text';
import { defineCommand } from '../../framework/command.js';

export const STORE_FLAG = {
  store: { type: 'string', value: 'DIR', description: 'The folder with queue/ and runs/ (default: build/)' },
} as const;

export const agentReport = defineCommand({
  name: 'agent report',
  summary: "Write a week's report on the agents: outcomes, acceptance, cost and incidents",
  details: 'It goes to reports/agents/, as Markdown and as JSON.',
  flags: {
    week: { type: 'string', value: 'YYYY-Www', description: 'An ISO week (default: the last full one)' },
    ...STORE_FLAG,
  },
  examples: [['m2 agent report', 'Of last week']],
  async run({ week, store }, context) {
    const [{ writeAgentReport }, { machineOf }] = await Promise.all([
      import('@m2/orchestrator'),
      import('../goals/environment.js'),
    ]);
    const { report, markdown, paths } = await writeAgentReport(
      await machineOf(context),
      await context.root(),
      { week, store: store && resolve(store) },
    );
    context.log(`Wrote ${paths.join(' and ')}`);
    return { json: report, text: markdown.trimEnd() };
  },
});

export const agentDatasetCommand = defineCommand({
  name: 'agent dataset',
  summary: "Write a quarter's runs as JSON Lines, with no transcripts, persons or secrets",
  flags: {
    quarter: { type: 'string', value: 'YYYY-Qn', description: 'The quarter (default: the last full one)' },
    out: { type: 'string', value: 'FILE', description: 'Write it there' },
    o: { type: 'string', value: 'FILE', description: 'Another name for --out' },
    ...STORE_FLAG,
  },
  examples: [['m2 agent dataset -o runs.jsonl', 'Of the last quarter']],
  async run({ quarter, store, o, out = o }, context) {
    const [{ agentDataset }, { writeFileAtomic }, { machineOf }] = await Promise.all([
      import('@m2/orchestrator'),
      import('@m2/files'),
      import('../goals/environment.js'),
    ]);
    const dataset = await agentDataset(await machineOf(context), await context.root(), {
      quarter,
      store: store && resolve(store),
    });
    const lines = dataset.rows.map((row) => `${JSON.stringify(row)}\n`).join('');
    const count = `${countOf(dataset.rows.length, 'run')} started in ${dataset.quarter}.`;
    if (out === undefined) context.log(count);
    else writeFileAtomic(resolve(out), lines);
    return { json: dataset, text: out === undefined ? lines.trimEnd() : `${count} Wrote ${out}` };
  },
});
