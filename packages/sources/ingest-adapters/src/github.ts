import type { Snapshot } from '@m2/ingest';

/** The addresses of a repository `OWNER/NAME`, at a branch or a commit. */
export function onGitHub(repository: string, ref: string) {
  const home = `https://github.com/${repository}`;
  const encoded = (path: string) => path.split('/').map(encodeURIComponent).join('/');
  const page = (path: string, at = ref) => `${home}/blob/${at}/${encoded(path)}`;
  return {
    home,
    page,
    archive: `${home}/archive/${ref}.tar.gz`,
    raw: (path: string) => `https://raw.githubusercontent.com/${repository}/${ref}/${encoded(path)}`,
    line: ({ commit }: Snapshot, path: string, line: number) => `${page(path, commit)}#L${line}`,
  };
}
