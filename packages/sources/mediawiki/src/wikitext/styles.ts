import { type Inline, textNode } from './tree.js';

interface Run {
  readonly start: number;
  readonly length: number;
  /** The two characters before it. */
  readonly before: string;
  /** How many of its apostrophes are markup: 2, 3 or 5. The first others are text. */
  marks: number;
}

/** Joins text nodes that touch, and turns their runs of apostrophes into style nodes. */
export function withStyles(pieces: readonly Inline[]): Inline[] {
  const nodes: Inline[] = [];
  for (const piece of pieces) {
    const last = nodes.at(-1);
    if (piece.type === 'text' && last?.type === 'text' && last.end === piece.start)
      nodes[nodes.length - 1] = textNode(last.text + piece.text, last.start);
    else nodes.push(piece);
  }

  let line: Run[] = [];
  const runs = nodes.map((node) => {
    const found: Run[] = [];
    if (node.type !== 'text') return found;
    for (const { 0: written, index } of node.text.matchAll(/''+|\n/g)) {
      const { length } = written;
      if (written === '\n') {
        balance(line);
        line = [];
        continue;
      }
      const before = node.text.slice(Math.max(0, index - 2), index);
      const run = { start: index, length, before, marks: length === 4 ? 3 : Math.min(length, 5) };
      line.push(run);
      found.push(run);
    }
    return found;
  });
  balance(line);

  return nodes.flatMap((node, index) => {
    if (node.type !== 'text' || !runs[index]?.length) return [node];
    const parts: Inline[] = [];
    let from = 0;
    for (const { start, length, marks } of runs[index]) {
      const to = start + length - marks;
      if (to > from) parts.push(textNode(node.text.slice(from, to), node.start + from));
      from = start + length;
      const span = { start: node.start + to, end: node.start + from };
      if (marks !== 2) parts.push({ type: 'style', style: 'bold', ...span });
      if (marks !== 3) parts.push({ type: 'style', style: 'italic', ...span });
    }
    return from < node.text.length ? [...parts, textNode(node.text.slice(from), node.start + from)] : parts;
  });
}

/** With both styles left open on a line, one bold mark was a prime and an italic mark, as in `''f'''(x)`. */
function balance(line: readonly Run[]): void {
  const isOdd = (other: number) => line.filter(({ marks }) => marks !== other).length % 2 === 1;
  if (!isOdd(2) || !isOdd(3)) return;
  const bold = line.filter(({ marks }) => marks === 3);
  const chosen =
    bold.find(({ before }) => /^ ?[^ ]$/.test(before)) ??
    bold.find(({ before }) => !before.endsWith(' ')) ??
    bold[0];
  if (chosen) chosen.marks = 2;
}
