/** A word as it must be typed in a POSIX shell. One that needs no quotes gets none. */
export function shellWord(word: string): string {
  return /^[\w./:@+-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}
