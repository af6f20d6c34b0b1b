import { folderWith, writeFiles } from '../../../../fixtures/folders.js';
import { commitAll, git } from '../../../../fixtures/git.js';

const TOOLCHAIN = 'leanprover/lean4:v4.33.0\n';

export function manifestWith(...packages: object[]) {
  const common = {
    type: 'git',
    subDir: null,
    scope: '',
    manifestFile: 'lake-manifest.json',
    inherited: false,
  };
  return JSON.stringify({
    version: '1.2.0',
    packagesDir: '.lake/packages',
    packages: packages.map((each) => ({ ...common, configFile: 'lakefile.toml', ...each })),
    name: 'work',
    lakeDir: '.lake',
  });
}

/** A git library called `shelf`, with a tagged commit for each version. */
export function libraryWith(versions: Record<string, Record<string, string>>) {
  const url = folderWith({
    'lakefile.toml': 'name = "shelf"\ndefaultTargets = ["Shelf"]\n[[lean_lib]]\nname = "Shelf"\n',
    'lean-toolchain': TOOLCHAIN,
    '.gitignore': '.lake\n',
  });
  const commits: Record<string, string> = {};
  for (const [tag, files] of Object.entries(versions)) {
    writeFiles(url, files);
    commits[tag] = commitAll(url);
    git(url, 'tag', '--annotate', '--message=Version', tag);
  }
  return { url, commits };
}

/** A committed tree whose project requires the library at one tag. */
export function treeOn({ url, commits }, tag: string, files: Record<string, string> = {}) {
  const root = folderWith({
    '.gitignore': '/build/\n.lake/\n',
    'registers/tags.reg': '',
    'lean/lakefile.toml': `name = "work"\n\n[[require]]\nname = "shelf"\ngit = "${url}"\nrev = "${tag}" # Pinned.\n\n[[lean_lib]]\nname = "Work"\n`,
    'lean/lean-toolchain': TOOLCHAIN,
    'lean/lake-manifest.json': manifestWith({ name: 'shelf', url, rev: commits[tag], inputRev: tag }),
    ...files,
  });
  commitAll(root);
  git(root, 'config', 'user.name', 'm2 tests');
  git(root, 'config', 'user.email', 'tests@example.org');
  git(root, 'config', 'commit.gpgsign', 'false');
  return root;
}
