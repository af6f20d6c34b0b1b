// Publishes each package whose version is new. Provenance needs a package to name the repository that it was
// built in, which a fork would have to change in each of them, so the workflow's own is put in here.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pnpm, ROOT } from './shell.js';
import { workspacePackages } from './workspace.js';

const { GITHUB_SERVER_URL, GITHUB_REPOSITORY } = process.env;
if (!GITHUB_SERVER_URL || !GITHUB_REPOSITORY) {
  console.error('Only the workflow in .github/workflows/publish.yml publishes.');
  process.exit(2);
}

for (const { folder } of workspacePackages(ROOT)) {
  const path = join(ROOT, folder, 'package.json');
  const repository = {
    type: 'git',
    url: `git+${GITHUB_SERVER_URL}/${GITHUB_REPOSITORY}.git`,
    directory: folder,
  };
  writeFileSync(
    path,
    `${JSON.stringify({ ...JSON.parse(readFileSync(path, 'utf8')), repository }, null, 2)}\n`,
  );
}
pnpm(['exec', 'changeset', 'publish']);
