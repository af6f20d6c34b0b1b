const VERSION = /^(?:leanprover\/lean4:)?v?(\d+(?:\.\d+){1,3})(?:-rc(\d+))?$/;

/** No release candidate, nightly or other suffix. */
export function isStable(name: string): boolean {
  return VERSION.test(name) && !name.includes('-rc');
}

export function isVersion(name: string): boolean {
  return VERSION.test(name);
}

/** Oldest first, with a candidate before its release. NaN if one is no version. */
export function compareVersions(left: string, right: string): number {
  const [one, other] = [partsOf(left), partsOf(right)];
  if (!one || !other) return Number.NaN;
  return one.map((part, place) => part - (other[place] ?? 0)).find((difference) => difference !== 0) ?? 0;
}

function partsOf(name: string): number[] | undefined {
  const [, numbers, candidate] = VERSION.exec(name) ?? [];
  const [major = 0, minor = 0, patch = 0, build = 0] = numbers?.split('.').map(Number) ?? [];
  return numbers ? [major, minor, patch, build, Number(candidate ?? Number.MAX_SAFE_INTEGER)] : undefined;
}
