export const RELEASES_FOLDER = 'manifests/releases';

const NAME = /^\d{4}\.(?:0[1-9]|1[0-2])(?:\.[1-9]\d{0,5})?$/;

/** `YYYY.MM`, or `YYYY.MM.N` for a patch release. */
export function isReleaseName(text: string): boolean {
  return NAME.test(text);
}

/** Oldest first. */
export function compareReleases(left: string, right: string): number {
  const rankOf = (name: string) => {
    const [year = 0, month = 0, patch = 0] = name.split('.').map(Number);
    return (year * 100 + month) * 1e6 + patch;
  };
  return rankOf(left) - rankOf(right);
}

/** The files of a release, from the root of the tree. Only one with Lean has `oleans`. */
export function releasePaths(name: string): Record<'manifest' | 'levels' | 'notes' | 'oleans', string> {
  const stem = `${RELEASES_FOLDER}/${name}`;
  return {
    manifest: `${stem}.yaml`,
    levels: `${stem}.levels`,
    notes: `${stem}.md`,
    oleans: `${stem}.oleans`,
  };
}
