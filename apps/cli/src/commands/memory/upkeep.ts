import { once } from 'node:events';
import { columns } from '@m2/command';
import type { MemoryMethods } from '@m2/memory';
import { countOf } from '@m2/text';
import { defineCommand } from '../../framework/command.js';
import type { Context } from '../../framework/context.js';
import { DEFAULT_ADDRESS, SERVE_FLAGS } from '../serve/flags.js';

async function ask<Name extends keyof MemoryMethods>(
  context: Context,
  method: Name,
  input: MemoryMethods[Name]['input'],
) {
  return (await import('./open.js')).withMemory(context, ({ call }) => call(method, input));
}

const megabytes = (bytes: number) => `${(bytes / 1e6).toFixed(1)} MB`;

export const memoryStats = defineCommand({
  name: 'memory stats',
  summary: 'Count what the memory holds',
  examples: [['m2 memory stats', 'Also lists its worlds']],
  async run(_input, context) {
    const stats = await ask(context, 'stats', {});
    const { bytes, worlds, ...counts } = stats;
    const rows = Object.entries({ ...counts, size: megabytes(bytes), worlds: worlds.join(', ') || 'none' });
    return { json: stats, text: columns(rows.map(([name, value]) => [name, `${value}`])) };
  },
});

export const memoryCompact = defineCommand({
  name: 'memory compact',
  summary: 'Drop raw observations older than seven days, and free their room',
  examples: [['m2 memory compact', 'Rollups and durable records stay']],
  async run(_input, context) {
    const done = await ask(context, 'compact', {});
    return {
      json: done,
      text: `Dropped ${countOf(done.expired, 'observation')}: from ${megabytes(done.bytes_before)} to ${megabytes(done.bytes)}.`,
    };
  },
});

export const memoryRebuild = defineCommand({
  name: 'memory rebuild',
  summary: "Make the memory's indexes again",
  examples: [['m2 memory rebuild', 'Lookups give the same answers afterwards']],
  async run(_input, context) {
    const done = await ask(context, 'rebuild', {});
    return { json: done, text: `Rebuilt the indexes of ${countOf(done.states, 'state')}.` };
  },
});

const KEY = { description: 'What m2 key show prints for them' };

export const memoryKeyAdd = defineCommand({
  name: 'memory key add',
  summary: "Let an operator's key write to the memory",
  args: { operator: { description: 'Keys under one name count as one voice' }, key: KEY },
  flags: {
    admin: { type: 'boolean', description: 'It may also revoke, compact and add keys, and has no quota' },
    quota: { type: 'integer', value: 'N', description: 'Observations a day (default: a million)' },
  },
  examples: [['m2 memory key add attic KEY', 'Add a writer']],
  async run({ operator, key, admin, quota }, context) {
    const set = await ask(context, 'set_key', {
      operator,
      key: key.trim(),
      role: admin ? 'admin' : 'writer',
      quota,
    });
    return { json: set, text: `That key writes as ${set.operator}.` };
  },
});

export const memoryKeyRemove = defineCommand({
  name: 'memory key remove',
  summary: 'Shut a key out, and stop counting what it has recorded',
  args: { key: KEY },
  examples: [['m2 memory key remove KEY', 'Its verified entries stay']],
  async run({ key }, context) {
    const set = await ask(context, 'set_key', { key: key.trim(), role: 'removed' });
    return { json: set, text: `That key of ${set.operator} is removed.` };
  },
});

export const memoryKeyList = defineCommand({
  name: 'memory key list',
  summary: "List the operators' keys",
  examples: [['m2 memory key list', 'See who may write']],
  async run(_input, context) {
    const keys = await ask(context, 'keys', {});
    return {
      json: { keys },
      text:
        columns(keys.map(({ operator, role, key }) => [operator, role, key])) || 'Nobody has written yet.',
    };
  },
});

const { addr, rate, quiet, 'trust-proxy': trustProxy, 'allow-host': allowHost } = SERVE_FLAGS;

export const memoryServe = defineCommand({
  name: 'memory serve',
  summary: 'Serve the memory alone, over HTTP and MCP',
  details:
    'Anyone who can reach it may read. With a tree, m2 serve --memory adds the same methods to its API.',
  flags: {
    addr,
    stdio: { type: 'boolean', description: 'Serve MCP on stdin and stdout, and no HTTP' },
    rate,
    quiet,
    'trust-proxy': trustProxy,
    'allow-host': allowHost,
  },
  examples: [['m2 memory serve --stdio', 'An MCP server, whose agent writes under your key']],
  async run(flags, context) {
    const [methods, mcp, { directOf, withMemory }] = await Promise.all([
      import('@m2/methods'),
      import('@m2/mcp'),
      import('./open.js'),
    ]);
    const stopped = once(context.interruption(), 'abort');
    return withMemory(context, async (memory) => {
      const { rate = 50 } = flags;
      const service = methods.createService({
        ...{
          name: 'm2',
          version: 1,
          description: 'A memory of attempts on Lean goals, and of verified lemmas.',
        },
        methods: directOf(memory).methods,
        rateLimit: { rate, burst: 10 * rate },
        trustedProxies: flags['trust-proxy'],
        log: methods.jsonLogger(process.stderr, { requests: !flags.quiet }),
      });
      if (flags.stdio) {
        const server = await mcp.serveMcpStdio(service, { input: process.stdin, output: process.stdout });
        return Promise.race([stopped, server.hungUp]).then(() => server.close().then(() => undefined));
      }
      const address = {
        ...methods.parseAddress(flags.addr ?? DEFAULT_ADDRESS),
        allowedHosts: flags['allow-host'],
      };
      const server = await methods.serveHttp(service, { ...address, mounts: [mcp.mcpMount(service)] });
      context.print({
        json: { url: server.url },
        text: `Serving the memory at ${server.url} (Ctrl-C stops it)`,
      });
      return stopped.then(() => server.close().then(() => undefined));
    });
  },
});
