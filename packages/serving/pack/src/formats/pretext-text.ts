import { readMarkdown, type TextPart } from '@m2/markup';
import type { Edition } from '../edition/edition.js';
import { phrase } from '../edition/markdown.js';
import { FormulaGate, WHOLE_DISPLAY } from './formula.js';
import { figureOf, plainWords, webAddressOf } from './parts.js';

type Parts = readonly TextPart[];

const ENTITIES: Readonly<Record<string, string>> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };
const BLOCKS: readonly TextPart['type'][] = [
  'paragraph',
  'heading',
  'quote',
  'list',
  'table',
  'listing',
  'rule',
];

/** XML has no way at all to write most control characters. */
export function escapeXml(text: string): string {
  return text
    .replace(/(?![\n\t])\p{Cc}|[\p{Cs}\ufffe\uffff]/gu, '')
    .replace(/[&<>"]/g, (sign) => ENTITIES[sign] ?? sign);
}

/** An id of XML cannot start with a digit, and a tag can. */
export const idOf = (anchor: string) => `m2-${anchor.replace('~', 'draft-')}`;

/** Writes the texts of an edition as PreTeXt. */
export class PretextWriter {
  readonly figures = new Map<string, Uint8Array>();
  readonly gate: FormulaGate;
  readonly #edition: Edition;

  constructor(edition: Edition) {
    this.#edition = edition;
    this.gate = new FormulaGate(edition.macros);
  }

  /** Paragraphs and their like. `lead` goes at the start of the first one. */
  blocks(markdown: string, lead = ''): string {
    const xml = this.#blocks(readMarkdown(markdown));
    if (!lead) return xml;
    return xml.startsWith('<p>') ? `<p>${lead} ${xml.slice('<p>'.length)}` : `<p>${lead}</p>\n${xml}`;
  }

  /** A text of one line. Where PreTeXt allows no link, only its words are kept. */
  line(markdown: string, links: 'links' | 'no links' = 'links'): string {
    return this.#inline(readMarkdown(markdown), links === 'links', false).trim();
  }

  title(title: string): string {
    return `<title>${this.line(phrase(title), 'no links')}</title>`;
  }

  formula(written: string, display: boolean): string {
    const tex = this.gate.admit(written, display);
    if (tex === undefined) return `<c>${escapeXml(`$${written}$`)}</c>`;
    if (!display) return `<m>${escapeXml(tex)}</m>`;
    const [, name = '', body = tex] = WHOLE_DISPLAY.exec(tex) ?? [];
    const inner = /^(?:align|gather)/.test(name)
      ? name.replace('*', '').replace(/(?=at$)|(?<!at)$/, 'ed')
      : undefined;
    return `<md>${escapeXml(inner ? `\\begin{${inner}}${body.replace(/\\tag\*?\{([^{}]*)\}/g, '\\qquad\\text{($1)}').replace(/\\no(?:tag|number)\b/g, '')}\\end{${inner}}` : body)}</md>`;
  }

  /** The items of a tight list hold words and blocks side by side, so runs of words become paragraphs. */
  #blocks(parts: Parts): string {
    const written: string[] = [];
    let words: TextPart[] = [];
    const endParagraph = () => {
      const text = this.#inline(words, true, true).trim();
      if (text) written.push(`<p>${text}</p>`);
      words = [];
    };
    for (const part of parts) {
      const [path, bytes] = (part.type === 'image' && figureOf(this.#edition, part.address)) || [];
      if (!BLOCKS.includes(part.type) && !bytes) {
        words.push(part);
        continue;
      }
      endParagraph();
      if (part.type === 'image' && path && bytes) {
        this.figures.set(path, bytes);
        written.push(
          `<image source="${escapeXml(path)}"><shortdescription>${escapeXml(part.description)}</shortdescription></image>`,
        );
      } else written.push(this.#block(part));
    }
    endParagraph();
    return written.filter(Boolean).join('\n');
  }

  #block(part: TextPart): string {
    switch (part.type) {
      case 'paragraph':
        return this.#blocks(part.parts);
      case 'heading':
        return `<p><alert>${this.#inline(part.parts, true, false)}</alert></p>`;
      case 'listing':
        return `<pre>${escapeXml(part.value)}</pre>`;
      case 'quote': {
        const inner = this.#blocks(part.parts);
        // A quotation may hold only paragraphs.
        return inner === '' || /<(?:pre|tabular|image|blockquote)\b/.test(inner)
          ? inner
          : `<blockquote>${inner}</blockquote>`;
      }
      case 'list': {
        const name = part.start === undefined ? 'ul' : 'ol';
        return `<p><${name}>\n${part.items.map((item) => `<li>${this.#blocks(item)}</li>\n`).join('')}</${name}></p>`;
      }
      case 'table': {
        const rows = part.rows.map(
          (row, index) =>
            `<row${index === 0 ? ' header="yes" bottom="minor"' : ''}>${row.map((cell) => `<cell>${this.#inline(cell, true, false)}</cell>`).join('')}</row>\n`,
        );
        return `<tabular>\n${rows.join('')}</tabular>`;
      }
      default:
        return '';
    }
  }

  #inline(parts: Parts, mayLink: boolean, mayDisplay: boolean): string {
    const within = (inner: Parts, links = mayLink) => this.#inline(inner, links, false);
    const one = (part: TextPart): string => {
      switch (part.type) {
        case 'text':
          return escapeXml(part.value);
        case 'code':
        case 'listing':
          return `<c>${escapeXml(part.value)}</c>`;
        case 'formula':
          return this.formula(part.tex, part.display && mayDisplay);
        case 'image':
          return escapeXml(`[Image${part.description && `: ${part.description}`}]`);
        case 'emphasis':
          return `<em>${within(part.parts)}</em>`;
        case 'strong':
          return `<term>${within(part.parts)}</term>`;
        case 'link':
        case 'node-link':
          return mayLink ? this.#link(part, within(part.parts, false)) : within(part.parts);
        default:
          return 'parts' in part ? within(part.parts) : ' ';
      }
    };
    return parts.map(one).join('');
  }

  #link(part: Extract<TextPart, { type: 'link' | 'node-link' }>, text: string): string {
    const target = part.type === 'link' ? part.address : part.target;
    const destination =
      part.type === 'node-link' || target.startsWith('#') ? this.#edition.locate(target) : undefined;
    const address = destination?.address ?? webAddressOf(target);
    if (address) return `<url href="${escapeXml(address)}">${text}</url>`;
    if (!destination) return text;
    // PreTeXt numbers the items itself, so a number of ours must not be written out.
    const { anchor, item } = destination;
    const words = plainWords(part.parts);
    if (item && [item.number, `proof of ${item.number}`, `lead to ${item.number}`].includes(words))
      return `${words.slice(0, -item.number.length)}<xref ref="${idOf(item.node.tag)}" text="global"/>`;
    return `<xref ref="${idOf(anchor)}" text="custom">${text || escapeXml(target)}</xref>`;
  }
}
