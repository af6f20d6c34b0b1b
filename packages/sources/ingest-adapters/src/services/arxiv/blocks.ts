/** An object of a paper: a result, a proof, a figure or a section. */
export interface Block {
  /** What links call it by: its own anchor first, and then those of its equations. */
  readonly anchors: string[];
  /** Such as `statement`, `proof` or `section`. Empty for a heading that the extractor did not mark. */
  readonly mark: string;
  readonly tag: string | undefined;
  readonly environment: string | undefined;
  readonly heading: string;
  /** From 1, in the text that was given. */
  readonly line: number;
  readonly lines: string[];
}

const ATTRIBUTES = /\{#([^\s{}]+) \.([\w-]+)([^{}]*)\}\s*$/;
/** A section, a proof or a numbered result that has no attributes still ends the one before it. */
const UNMARKED = /^(?:#{1,6} .*|\*\*(?:Proof\b[^*]*|\p{Lu}\p{L}+ [A-Z]?[\d.]+)\*\*)/u;
const END_OF_PROOF = /(?:[∎□■]|\$\\(?:qed|square|blacksquare|Box)\$)\s*$/;

/** Each runs to the next that is no equation, and a proof to its end mark at the latest. */
export function blocksOf(markdown: string): Block[] {
  const blocks: Block[] = [];
  let open: Block | undefined;
  let fence = '';
  for (const [index, text] of markdown.split('\n').entries()) {
    const [, marks] = /^\s*(`{3,}|~{3,})/.exec(text) ?? [];
    if (marks?.startsWith(fence)) fence = fence ? '' : marks;
    const found = fence || !text.includes('{#') ? null : ATTRIBUTES.exec(text);
    const [, anchor = '', mark = '', pairs = ''] = found ?? [];
    const before = found ? text.slice(0, found.index).trim() : text;
    const heading = found ? before : !fence && UNMARKED.exec(text)?.[0];
    if (mark === 'equation') open?.anchors.push(anchor);
    else if (typeof heading === 'string') {
      const attribute = (key: string) => new RegExp(`\\s${key}="?([^\\s"]+)`).exec(pairs)?.[1];
      const [tag, environment] = [attribute('tag'), attribute('env')];
      const isProof = !found && heading.startsWith('**Proof');
      const head = { mark: isProof ? 'proof' : mark, tag, environment, heading, line: index + 1 };
      open = { ...head, anchors: found ? [anchor] : [], lines: [] };
      blocks.push(open);
    }
    const own = mark === 'equation' || typeof heading !== 'string' ? before : before.slice(heading.length);
    if (own || !found) open?.lines.push(own);
    if (open?.mark === 'proof' && END_OF_PROOF.test(text)) open = undefined;
  }
  return blocks;
}

/** Nothing marks where a statement ends. But one that is set in italics ends before the first upright paragraph. */
export function statementOf({ lines }: Block): string {
  const paragraphs = lines
    .join('\n')
    .trim()
    .split(/\n\s*\n/);
  const isItalic = /^\*[^*\s].*\*$/s.test(paragraphs[0]?.split('\n$$')[0] ?? '');
  const end = isItalic ? paragraphs.findIndex((paragraph) => /^\[?\p{Lu}/u.test(paragraph)) : -1;
  return paragraphs.slice(0, end < 0 ? undefined : end).join('\n\n');
}
