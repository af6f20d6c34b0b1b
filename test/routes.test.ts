import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { mcpMount } from '../packages/base/mcp/src/http.js';
import { builtInPages, HEALTH_PATH } from '../packages/base/methods/src/http/built-in.js';
import { markdownTable } from '../packages/base/text/src/index.js';
import { ROUTES } from '../packages/lab/lab-core/src/pages/site.js';
import { GIT_ROUTE } from '../packages/lab/lab-core/src/repositories/http.js';
import { LAB_METHODS } from '../packages/lab/lab-protocol/src/methods.js';
import { apiMethods } from '../packages/proving/memory/src/operations/table.js';
import { READS } from '../packages/serving/api/src/reads/table.js';
import { TOOLS } from '../packages/serving/api/src/tools/table.js';
import { WRITES } from '../packages/serving/api/src/writes/table.js';
import { PULL_REQUEST } from '../packages/serving/api/src/writes/write.js';

const SNAPSHOT = '../snapshots/routes.txt';
const SERVICES = {
  m2: [...READS, ...TOOLS, ...WRITES.map((write) => ({ ...write, result: PULL_REQUEST })), ...apiMethods()],
  lab: Object.values(LAB_METHODS),
};

function leavesOf(shape, path) {
  if (typeof shape === 'string') return [`${path} (${shape})`];
  if (Array.isArray(shape)) return leavesOf(shape[0], `${path}[]`);
  return Object.entries(shape).flatMap(([key, inner]) => leavesOf(inner, `${path}.${key}`));
}

function methodLines() {
  return Object.entries(SERVICES).flatMap(([service, methods]) =>
    methods.flatMap(({ name, parameters, result }) =>
      [
        ...Object.entries(parameters).flatMap(([key, { field, type, required, enum: choices = [] }]) => [
          `takes ${key} #${field} (${required ? 'required ' : ''}${type})`,
          ...choices.map((choice) => `takes ${key} ${choice}`),
        ]),
        ...leavesOf(result, 'result'),
      ].map((line) => `${service} ${name} ${line}`),
    ),
  );
}

const pageLines = () => [
  ...Array.from(builtInPages({ name: 'm2', version: 1 }).keys(), (path) => `m2 page ${path}`),
  ...[HEALTH_PATH, mcpMount({}).path].map((path) => `m2 page ${path}`),
  `lab page ${GIT_ROUTE.source.slice(1, -1).replaceAll('\\/', '/')}`,
  ...ROUTES.map(([{ source }]) => `lab page /${source.slice(1, -1).replaceAll('\\/', '/')}`),
];

test('each page, method, parameter and key of a result is on record, and none is taken away', async () => {
  const lines = [...methodLines(), ...pageLines()].sort();
  // This comes first, so that --update records additions alone.
  const recorded = readFileSync(new URL(SNAPSHOT, import.meta.url), 'utf8')
    .trimEnd()
    .split('\n');
  expect(recorded.filter((line) => !lines.includes(line))).toEqual([]);
  await expect(`${lines.join('\n')}\n`).toMatchFileSnapshot(SNAPSHOT);
});

function sectionOf({ name, description, effect = 'reads', parameters, example }) {
  const rows = Object.entries(parameters).map(([key, { type, required, description, default: usual }]) => [
    key,
    [type, required && 'required', usual !== undefined && `default ${JSON.stringify(usual)}`]
      .filter(Boolean)
      .join(', '),
    description,
  ]);
  const table = markdownTable(['Parameter', 'Type', 'Is'], rows);
  const call = `${effect === 'reads' ? 'GET or POST' : 'POST'} \`/v1/${name}\`, for example with \`\` ${JSON.stringify(example)} \`\``;
  return [`## ${name}`, description, call, table].filter(Boolean).join('\n\n');
}

test('the page of methods is current', async () => {
  await expect(`<!-- Generated from the methods: pnpm vitest run test/routes.test.ts --update -->

# The API's methods

[The API](api.md) says how to serve and call them. \`/v1/openapi.json\` also has each result's shape.

${SERVICES.m2.map(sectionOf).join('\n\n')}
`).toMatchFileSnapshot('../docs/api-methods.md');
});
