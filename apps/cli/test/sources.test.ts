import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { m2 } from '../../../fixtures/cli.js';
import { folderWith } from '../../../fixtures/folders.js';
import { PERSON } from '../../../fixtures/logs.js';
import { nodeFile } from '../../../fixtures/nodes.js';

const entry = (name, id) => ({
  [`list/_thm/${id}.md`]: `---\n# ${name}\nwikidata: ${id}\nmsc_classification: 26\nwikipedia_links:\n  - "[[${name}]]"\n---\n`,
});

test('an archive is imported once approved, and its records are searched, adopted and aligned', () => {
  const outside = folderWith({ ...entry("Rolle's theorem", 'Q1'), ...entry("Darboux's theorem", 'Q2') });
  execFileSync('tar', ['czf', 'list.tar.gz', 'list'], { cwd: outside });
  const own = nodeFile('AAAAAA', 'statement', { name: "Rolle's theorem" }, '## Statement\n\nIt holds.\n');
  const root = folderWith(own);
  const run = (line, ...more) => m2(root, [...line.split(' '), ...more]);
  const ingest = (more) => run(`ingest thousand_plus ${more}--from`, join(outside, 'list.tar.gz'));

  expect(ingest('')).toMatchObject({ status: 1, stderr: expect.stringContaining('nobody has approved') });
  expect(ingest(`--approved-by ${PERSON} `).stdout).toContain('2 records');
  expect(run('search --records darboux --json').json().hits).toMatchObject([{ id: 'thousand_plus:Q2' }]);
  const { path } = run(`adopt thousand_plus:Q2 --by ${PERSON} --json`).json();
  expect(readFileSync(join(root, path), 'utf8')).toMatch(/name: Darboux's theorem.*wikidata: Q2/s);

  expect(run('align thousand_plus').status).toBe(0);
  const [, proposal] = /^(\w+) .*AAAAAA.*thousand_plus:Q1/m.exec(run('align queue').stdout);
  expect(run(`align accept ${proposal} --match exact --by ${PERSON}`)).toMatchObject({ status: 0 });
  expect(readFileSync(join(root, Object.keys(own)[0]), 'utf8')).toMatch(/aligned:.*Q1/s);
});
