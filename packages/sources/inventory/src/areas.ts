import { M2Error } from '@m2/diagnostics';
import { mscLineage, parseMsc } from '@m2/msc';
import { quote } from '@m2/text';

/** The two-digit classes of some codes. */
export function blocksOf(codes: readonly string[] | undefined): string[] {
  return [...new Set(codes?.map((code) => code.slice(0, 2)))].filter((block) => /^\d\d$/.test(block));
}

/** Throws an `M2Error` for a text that is no code. */
export function requireMsc(text: string): string {
  const code = parseMsc(text);
  if (code) return code;
  throw new M2Error('invalid', `${quote(text)} is not an MSC code`, {
    remedy: 'Write one such as 11, 11A or 11A41.',
  });
}

/** Says whether one of some codes is the wanted one, or lies under it. With none wanted, all pass. */
export function mscFilter(wanted: string | undefined): (codes: readonly string[] | undefined) => boolean {
  if (wanted === undefined) return () => true;
  const code = requireMsc(wanted);
  const block = code.slice(0, 2);
  return (codes = []) => codes.some((each) => each.startsWith(block) && mscLineage(each).includes(code));
}
