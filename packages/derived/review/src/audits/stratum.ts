import type { Author } from '@m2/prov';
import { shellWord } from '@m2/text';

const RESERVED = /[\s|%]/g;

export function stratumOf(kind: string, { agent, model, prompt }: Author): string {
  return [kind, agent, model, prompt]
    .map((part = '') => part.replace(RESERVED, encodeURIComponent))
    .join('|');
}

/** The command that lists the unchecked work of a stratum's writer, of whatever kind. */
export function quarantineCommandOf(stratum: string): string {
  const [, ...parts] = stratum.split('|').map((part) => part.replace(/%[0-7][\dA-F]/g, decodeURIComponent));
  const flags = ['--agent', '--model', '--prompt'].flatMap((flag, at) => {
    const value = parts[at];
    return value ? [flag, shellWord(value)] : [];
  });
  return `m2 prov quarantine ${flags.join(' ')}`;
}
