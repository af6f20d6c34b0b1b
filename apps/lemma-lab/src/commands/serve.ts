import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { defineCommand } from '../context.js';
import { makeLab } from './init.js';

export const serve = defineCommand({
  name: 'serve',
  summary: 'Hand out tasks, judge claims, and serve the repositories and the pages',
  details:
    'It logs a line of JSON to stderr for each request and each fault. For HTTPS, put a proxy before it.',
  flags: {
    listen: { type: 'string', value: 'ADDRESS', description: 'Where to listen (default: localhost:8650)' },
    init: { type: 'boolean', description: 'First make the lab, if there is none' },
    'public-url': { type: 'string', value: 'URL', description: 'Where volunteers reach it through a proxy' },
    'trust-proxy': {
      type: 'list',
      value: 'ADDRESS',
      description: 'Believe the X-Forwarded-For of this address or range',
    },
    rate: {
      type: 'integer',
      value: 'N',
      description: 'Requests a second from one address, or 0 for no limit (default: 50)',
    },
    quiet: { type: 'boolean', description: 'Log only faults' },
  },
  examples: [
    ['lemma-lab serve --init', 'Make a lab in ./lab if need be, and serve it on this machine'],
    ['lemma-lab serve --public-url https://lab.example.org --trust-proxy 127.0.0.1', 'Serve behind a proxy'],
  ],
  async run(flags, context) {
    const { jsonLogger, parseAddress } = await import('@m2/methods');
    const address = parseAddress(flags.listen ?? '8650');
    if (flags.init && !existsSync(join(context.folder, 'lab.json'))) await makeLab(context);
    const stop = context.interruption();
    const log = jsonLogger(process.stderr, { requests: !flags.quiet });
    const memory = (await import('../memory.js')).doubtsFor(context);
    await context
      .withLab(
        async (lab) => {
          const { url } = await lab.serve({
            ...address,
            publicUrl: flags['public-url'],
            trustedProxies: flags['trust-proxy'],
            rate: flags.rate ?? 50,
            assets: context.assets,
          });
          const text = `${lab.name} is at ${url}\nVolunteers join with: lemma join ${flags['public-url'] ?? url}`;
          context.print({ json: { url, key: lab.key }, text });
          if (!stop.aborted) await once(stop, 'abort');
        },
        { log, doubts: memory?.doubts },
      )
      .finally(() => memory?.close());
    return undefined;
  },
});
