import { once } from 'node:events';
import { resolve } from 'node:path';
import type { BlueprintOptions } from '@m2/blueprint';
import { M2Error } from '@m2/diagnostics';
import { defineCommand } from '../../framework/command.js';
import { LEAN_BUILD_FLAGS, leanOptionsOf } from '../verify/lean-options.js';
import { blueprintOutcome } from './blueprint-text.js';
import { CLOUDFLARE_FLAG, DEFAULT_PORT, LISTENING_FLAGS, WIKI_FLAGS } from './wiki.js';

export const blueprint = defineCommand({
  name: 'blueprint',
  summary: 'Make the wiki of a LaTeX blueprint, with its real state from Lean',
  details:
    'Your sources are only read. \\leanok is shown as your claim; with --lean, what the kernels find takes its\n' +
    'place, and the command lists where the two differ. Findings do not stop the site.',
  args: { entry: { description: 'The main LaTeX file, such as blueprint/src/web.tex' } },
  flags: {
    out: { type: 'string', value: 'DIR', description: 'Where to write the site' },
    lean: { type: 'string', value: 'PROJECT', description: 'The Lake project to check each \\lean name in' },
    serve: { type: 'boolean', description: 'Serve the site, and reload open pages at each edit' },
    strict: { type: 'boolean', description: 'Exit with 1 if there is a finding, or drift from Lean' },
    into: {
      type: 'string',
      value: 'DIR',
      description: 'Keep the tree of nodes here (default: in the cache)',
    },
    url: { type: 'string', value: 'URL', description: 'Where it will be published, for canonical links' },
    title: { type: 'string', value: 'TEXT', description: "The title of the site (default: the document's)" },
    date: WIKI_FLAGS.date,
    ...CLOUDFLARE_FLAG,
    ...LISTENING_FLAGS,
    'no-diagrams': { type: 'boolean', description: 'Do not run TeX: show new diagrams as source' },
    ...LEAN_BUILD_FLAGS,
  },
  examples: [
    ['m2 blueprint blueprint/src/web.tex --serve', 'Read it while you write'],
    [
      'm2 blueprint blueprint/src/web.tex --out site --lean .',
      'Write the site, with the states that Lean finds',
    ],
  ],
  async run(input, context) {
    const { entry, into, url, title, date, cloudflare, lean: project } = input;
    await tuneForShortRun();
    const library = await import('@m2/blueprint');
    const out = input.out && resolve(input.out);
    const confine = !input['no-sandbox'];
    const options: BlueprintOptions = {
      ...{ into, url, title, date, assets: context.asset('site'), cacheDir: context.cacheDir },
      lean:
        project === undefined
          ? undefined
          : {
              ...leanOptionsOf(context),
              battery: !input['no-battery'],
              project,
              confine,
              kernels: input.kernel,
              moduleSeconds: input.timeout || undefined,
            },
      path: input['no-diagrams'] ? undefined : (context.env.PATH ?? ''),
      signal: context.interruption(),
      onProgress: context.progress,
    };
    const outcomeOf = blueprintOutcome(library.DRIFT_KINDS, { out, strict: input.strict }, context.style);
    if (!input.serve) {
      if (out !== undefined)
        return outcomeOf(await library.makeBlueprint(entry, { ...options, out, cloudflare }));
      throw new M2Error('invalid', 'm2 blueprint needs --out DIR or --serve', {
        remedy: 'See: m2 blueprint --help',
      });
    }

    const stopped = once(context.interruption(), 'abort');
    const server = await library.serveBlueprint(entry, {
      ...{ ...options, out, cloudflare, host: input.host, port: input.port ?? DEFAULT_PORT },
      onReport: (report) => context.log(outcomeOf(report).text),
      onError: (error) => {
        const remedy = error instanceof M2Error && error.remedy ? `\n    ${error.remedy}` : '';
        context.log(`m2: ${error instanceof Error ? error.message : error}${remedy}`);
      },
    });
    context.print({
      json: { url: server.url },
      text: `Serving the blueprint at ${server.url} (Ctrl-C stops it)`,
    });
    await stopped;
    await server.close();
    return undefined;
  },
});

/**
 * On a blueprint, Node 20 spends a quarter of its time optimising code that has by then done its work, and a
 * tenth collecting garbage in a young generation that starts small.
 */
async function tuneForShortRun(): Promise<void> {
  if (!process.versions.v8.startsWith('11.3.')) return;
  const { setFlagsFromString } = await import('node:v8');
  for (const flag of ['--interrupt-budget=1500000', '--semi-space-growth-factor=16'])
    setFlagsFromString(flag);
}
