import { defineConfig } from 'vitest/config';
import { BaseSequencer } from 'vitest/node';
import { SkipReporter } from './scripts/skip-reporter.js';

const SHORT_BUT_SLOW = /(?:suites|crowd|kills|scale-out|readmes|tutorial)\.test\.ts$/;

/** Vitest starts with the largest files, which would leave these to run alone at the end. */
class SlowFirst extends BaseSequencer {
  /** @override @param {import('vitest/node').TestSpecification[]} files */
  async sort(files) {
    const rank = (/** @type {{ moduleId: string }} */ { moduleId }) => Number(SHORT_BUT_SLOW.test(moduleId));
    return (await super.sort(files)).sort((a, b) => rank(b) - rank(a));
  }
}

export default defineConfig({
  // Packages resolve to their sources, so only the tests of the command line need a build.
  ssr: { resolve: { conditions: ['@m2/source'] } },
  test: {
    include: ['{packages/*/*,apps/*}/test/**/*.test.ts', 'test/*.test.ts'],
    setupFiles: ['fixtures/setup.ts'],
    reporters: ['default', new SkipReporter()],
    isolate: false,
    // Its ES modules import folders, which only a bundler resolves.
    server: { deps: { inline: ['clipanion'] } },
    // By default a core is kept free, which on two cores doubles the time.
    maxWorkers: '100%',
    sequence: { sequencer: SlowFirst },
    testTimeout: 180_000,
    hookTimeout: 180_000,
    expect: { requireAssertions: true },
  },
});
