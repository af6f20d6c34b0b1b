const CODE = /^(\d\d)(?:-(\d\d|XX)|([A-Z])(\d\d|XX)?|XXX)?$/;

/** The standard spelling of a class (`11-XX`), an area (`11Axx`) or a subject (`11A41`, `11-02`). `11` and `11a` will do. */
export function parseMsc(text: string): string | undefined {
  const [, top, kind, letter, number] = CODE.exec(text.trim().toUpperCase()) ?? [];
  if (!top) return undefined;
  if (!letter || (letter === 'X' && number === 'XX')) return `${top}-${kind ?? 'XX'}`;
  return `${top}${letter}${number === undefined || number === 'XX' ? 'xx' : number}`;
}

/** The code and those above it, nearest first. Empty for a text that is no code. */
export function mscLineage(text: string): string[] {
  const code = parseMsc(text);
  if (!code) return [];
  const area = code[2] === '-' ? [] : [`${code.slice(0, 3)}xx`];
  return [...new Set([code, ...area, `${code.slice(0, 2)}-XX`])];
}

/** The codes in a free text, such as `Primary 11A41; Secondary 20Dxx`. */
export function mscCodesIn(text: string): string[] {
  const found = text.match(/\b\d\d(?:[A-Za-z](?:\d\d|xx|XX)?|-(?:\d\d|xx|XX))\b/g) ?? [];
  return [...new Set(found.flatMap((code) => parseMsc(code) ?? []))];
}
