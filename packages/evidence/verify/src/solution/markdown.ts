import { scanLean } from '@m2/lean';

interface Block {
  readonly start: number;
  readonly text: string;
  readonly isLean: boolean;
}

const FENCE = /^[ \t]*```+[ \t]*(\w*)[ \t]*$/gm;
const END_OF_REASONING = /^[ \t]*<\/think>|<\/think>[ \t]*$/gm;
const INSPECTS = /^#(?:print|check|eval|reduce)\b/;
const WORD = /[\p{L}\p{N}_'!?]+/gu;

/**
 * The Lean in an answer that may be Markdown, with all else as empty lines, so that line numbers stay.
 * It is one attempt: were drafts tried too, an answer could hold many samples.
 */
export function leanIn(reply: string, challenge: string): string[] {
  const answer = withoutReasoning(reply);
  const fences = [...answer.matchAll(FENCE)];
  const [first] = fences;
  if (!first || isInComment(answer, answer.indexOf('`', first.index))) return [answer];
  const all = fences.flatMap((fence, place): Block | [] => {
    const start = fence.index + fence[0].length;
    const text = answer.slice(start, fences[place + 1]?.index);
    const isOffered = place % 2 === 0 && text.trim() && !isInspection(text);
    return isOffered ? { start, text, isLean: /^lean/i.test(fence[1] ?? '') } : [];
  });
  const blocks = all.some(({ isLean }) => isLean) ? all.filter(({ isLean }) => isLean) : all;
  const last = blocks.pop();
  // A fence with nothing after it closes one that the prompt had opened.
  const before = answer.slice(0, first.index);
  if (!last) return [before];
  let [lean, done] = ['', 0];
  for (const { start, text } of [...lemmasFor(last, blocks, challenge), last]) {
    lean += blanked(answer.slice(done, start)) + text;
    done = start + text.length;
  }
  // A lone fence may do either, and then one side of it is prose.
  return fences.length === 1 && !first[1] && before.trim() ? [lean, before] : [lean];
}

function withoutReasoning(reply: string): string {
  const mark = [...reply.matchAll(END_OF_REASONING)].at(-1);
  if (!mark || isInComment(reply, reply.indexOf('<', mark.index))) return reply;
  const end = mark.index + mark[0].length;
  return blanked(reply.slice(0, end)) + reply.slice(end);
}

function isInspection(text: string): boolean {
  return scanLean(text)
    .code.split('\n')
    .every((line) => line.trim() === '' || INSPECTS.test(line.trim()));
}

/** The earlier blocks that declare a name which the last one needs, and nothing that is declared already. */
function lemmasFor(last: Block, earlier: readonly Block[], challenge: string): Block[] {
  const { code, imports, declarations } = scanLean(last.text);
  if (earlier.length === 0 || imports.length > 0 || declarations.length === 0) return [];
  const declared = new Set([...namesIn(last.text), ...namesIn(challenge)]);
  const used = new Set(code.match(WORD));
  const lemmas: Block[] = [];
  for (const block of earlier.toReversed()) {
    const names = namesIn(block.text);
    if (names.some((name) => declared.has(name)) || !names.some((name) => used.has(name))) continue;
    lemmas.push(block);
    for (const name of names) declared.add(name);
    for (const word of scanLean(block.text).code.match(WORD) ?? []) used.add(word);
  }
  return lemmas.reverse();
}

/** Without their namespaces. */
function namesIn(source: string): string[] {
  return scanLean(source).declarations.flatMap(({ name }) => name?.split('.').at(-1) ?? []);
}

function blanked(text: string): string {
  return text.replace(/[^\n]/g, '');
}

function isInComment(text: string, offset: number): boolean {
  return text.lastIndexOf('/-', offset) >= 0 && scanLean(text).code[offset] === ' ';
}
