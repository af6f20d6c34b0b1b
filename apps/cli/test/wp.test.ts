import { execFile } from 'node:child_process';
import { expect, it } from 'vitest';
import { M2, userEnvironment } from '../../../fixtures/cli.js';
import { describeWith } from '../../../fixtures/needs.js';
import { DUMP, world } from '../../../fixtures/wikipedia.js';

describeWith('bzip2', 'm2 wp', () => {
  it('runs from scope to pointers, and the audit passes', async () => {
    const { folder, service } = await world();
    const env = userEnvironment({ M2_WIKIPEDIA_CORPUS: 'corpus' });
    // The site is played by this process, which must not block.
    const m2 = (line) =>
      new Promise((resolve) =>
        execFile(process.execPath, [M2, ...line.split(' ')], { cwd: folder, env }, (error, stdout, stderr) =>
          resolve(`${error?.code ?? 0}: ${stdout}${stderr}`),
        ),
      );
    const site = `-site ${service.url}`;
    expect(await m2(`wp scope -dump ${DUMP} -cited cited.txt ${site}`)).toMatch(
      /^0: .* 8 candidates: 5 in scope, 2 pending/,
    );
    expect(await m2('wp gold draw')).toMatch(/^0: tagged +3 of 3/);
    expect(await m2(`wp fetch -dump ${DUMP} ${site}`)).toMatch(/^0: Read 5 of 5 articles, 2 requests/);
    expect(await m2(`wp parsoid -page 10 ${site}`)).toMatch(/^0: Fetched the HTML of 1 of 1/);
    expect(await m2(`wp pointers -dump ${DUMP}`)).toMatch(/^0: Wrote the pointers of 5 of 5/);
    expect(await m2(`wp extract Nothing Widget ${site}`)).toBe(
      '1: "Nothing": there is no such article\nExtracted 1 article.\n',
    );
    expect(await m2('wp census')).toMatch(/^0: [\s\S]*in 5 articles: 4 weak, 1 normal, 0 strong/);
    expect(await m2('audit -wikipedia corpus -group Y -hard')).toMatch(
      /^0: [\s\S]*Y03 +pass +5 +0\n[\s\S]*\n5 files, 0 findings/,
    );
  }, 60_000);
});
