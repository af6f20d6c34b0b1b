import { targetOf } from '../titles.js';
import { withStyles } from './styles.js';
import { attributesOf, type Inline, splitInlines, textNode, writtenText } from './tree.js';

const WIKITEXT_TAGS = ['ref', 'references', 'poem'];
const EXTENSION_TAGS = new Set([
  ...WIKITEXT_TAGS,
  ...'math chem ce nowiki pre source syntaxhighlight gallery imagemap score timeline graph hiero'.split(' '),
  ...'templatedata templatestyles section includeonly mapframe maplink inputbox categorytree'.split(' '),
]);
/** Any other `<name>` is text, as in `a<x and y>b`. */
const HTML_TAGS = new Set(
  `abbr b bdi big blockquote br caption center cite code dd del dfn div dl dt em font h1 h2 h3 h4 h5 h6 hr i ins
  kbd li mark noinclude ol onlyinclude p q s samp small span strike strong sub sup table td th tr tt u ul var wbr`.split(
    /\s+/,
  ),
);
/** MediaWiki itself expands no deeper. Further brackets are text. */
const MAX_DEPTH = 100;
const TOKEN =
  /<!--|<(\/?)([a-z][a-z\d]*)((?:\s[^<>]*|\/)?)>|\{{2,}|\}{2,}|\[\[+|\]+|\[(?=(?:https?:|ftp:)?\/\/)|\n/gi;

interface Opening {
  readonly bracket: '{' | '[' | 'url';
  readonly start: number;
  /** The place of its brackets among the nodes, where they stay as text if nothing closes them. */
  readonly index: number;
  count: number;
}

/**
 * Finds tags, templates and links in one pass, with the precedence of MediaWiki's preprocessor:
 * a comment or a `<math>` hides every bracket and bar in it. Comments leave no node.
 */
export function parseInlines(source: string, base = 0): Inline[] {
  const nodes: Inline[] = [];
  const open: Opening[] = [];
  const neverClosed = new Set<string>();
  const token = new RegExp(TOKEN);
  const addText = (from: number, to: number) =>
    to > from && nodes.push(textNode(source.slice(from, to), base + from));

  /** Closes what a run of brackets can, and returns how far it got. */
  const close = (bracket: '{' | '[', from: number, to: number): number => {
    let at = from;
    for (let top = open.at(-1); top; top = open.at(-1)) {
      if (top.bracket === 'url' && bracket === '{') {
        open.pop();
        continue;
      }
      const most = Math.min(top.count, to - at, bracket === '{' ? 3 : 2);
      if (top.bracket === 'url' ? most < 1 : top.bracket !== bracket || most < 2) break;
      const inner = nodes.splice(top.index).slice(1);
      top.count -= most;
      at += most;
      const span = { start: base + top.start + top.count, end: base + at };
      addText(top.start, top.start + top.count);
      if (top.count < 2) open.pop();
      const node = most === 3 ? undefined : BUILDERS[top.bracket](inner, span);
      if (node) nodes.push(node);
      else {
        addText(span.start - base, span.start - base + most);
        for (const each of inner) nodes.push(each);
        addText(at - most, at);
      }
    }
    return at;
  };

  /** Adds a tag's node, and returns where it ends. */
  const addTag = ([whole, slash, written = '', rest = '']: RegExpExecArray, from: number): number => {
    const [name, attributes, after] = [
      written.toLowerCase(),
      attributesOf(rest.replace(/\/$/, '')),
      from + whole.length,
    ];
    const start = base + from;
    if (HTML_TAGS.has(name)) {
      nodes.push({ type: 'html', name, attributes, closes: slash === '/', start, end: base + after });
      return after;
    }
    if (!EXTENSION_TAGS.has(name) || slash || (neverClosed.has(name) && !rest.endsWith('/'))) return from;
    let [body, end] = ['', after];
    if (!rest.endsWith('/')) {
      const closing = new RegExp(`</${name}\\s*>`, 'gi');
      closing.lastIndex = after;
      const found = closing.exec(source);
      if (!found) neverClosed.add(name);
      if (!found) return from;
      [body, end] = [source.slice(after, found.index), closing.lastIndex];
    }
    const children = WIKITEXT_TAGS.includes(name) ? parseInlines(body, base + after) : [];
    nodes.push({ type: 'extension', name, attributes, body, children, start, end: base + end });
    return end;
  };

  let done = 0;
  for (let found = token.exec(source); found; found = token.exec(source)) {
    const [written, from] = [found[0], found.index];
    if (written === '\n') {
      while (open.at(-1)?.bracket === 'url') open.pop();
      continue;
    }
    addText(done, from);
    done = from;
    if (written === '<!--') done = endOfComment(source, from);
    else if (written[0] === '<') done = addTag(found, from);
    else if (written[0] === '}' || written[0] === ']')
      done = close(written[0] === '}' ? '{' : '[', from, token.lastIndex);
    else if (open.length < MAX_DEPTH) {
      const bracket = written === '[' ? 'url' : (written[0] as '{' | '[');
      const count = Math.min(written.length, 2 * (MAX_DEPTH - open.length));
      addText(from, token.lastIndex - count);
      open.push({ bracket, start: token.lastIndex - count, index: nodes.length, count });
      addText(token.lastIndex - count, token.lastIndex);
      done = token.lastIndex;
    }
    // What looked like a tag may hold the end of a template.
    token.lastIndex = written[0] === '<' ? Math.max(done, from + 1) : token.lastIndex;
  }
  addText(done, source.length);
  return withStyles(nodes);
}

/** A comment with a line to itself takes the line along, and so ends no paragraph. */
function endOfComment(source: string, from: number): number {
  const at = source.indexOf('-->', from + 4);
  if (at < 0) return source.length;
  return at + (source[from - 1] === '\n' && source[at + 3] === '\n' ? 4 : 3);
}

type Builder = (inner: Inline[], span: { start: number; end: number }) => Inline | undefined;

const BUILDERS: Record<Opening['bracket'], Builder> = {
  '{'(inner, span) {
    const [head = [], ...parts] = splitInlines(inner, /\|/g);
    const name = writtenText(head)
      .replace(/[\s_]+/g, ' ')
      .trim()
      .toLowerCase()
      .replace(/^template: ?/, '');
    if (name === '') return undefined;
    const params = new Map<string, Inline[]>();
    let unnamed = 0;
    for (const part of parts) {
      const [key = [], value] = splitInlines(part, /=/g, 2);
      params.set(value ? writtenText(key).trim() : String(++unnamed), withStyles(value ?? key));
    }
    return { type: 'template', name, params, ...span };
  },
  '['(inner, span) {
    const [head = [], label] = splitInlines(inner, /\|/g, 2);
    const written = writtenText(head).trim();
    if (written === '' || /[\n[\]<>{}]/.test(written)) return undefined;
    const role = /^(?:file|image) ?:/i.test(written)
      ? 'file'
      : /^category ?:/i.test(written)
        ? 'category'
        : 'page';
    const shown = label?.length ? label : [textNode(written.replace(/^:/, ''), span.start + 2)];
    const children = {
      page: shown,
      category: [],
      file: role === 'file' ? (splitInlines(label ?? [], /\|/g).at(-1) ?? []) : [],
    };
    return { type: 'link', role, ...targetOf(written), children: withStyles(children[role]), ...span };
  },
  url(inner, span) {
    const [address = [], label = []] = splitInlines(inner, /[ \t]+/g, 2);
    return { type: 'url', url: writtenText(address), children: withStyles(label), ...span };
  },
};
