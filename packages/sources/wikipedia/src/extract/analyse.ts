import { compareBytes, positionFinder } from '@m2/text';
import type { Article } from '../corpus/content.js';
import { keyOf, readTables, type Tables } from '../tables/read.js';
import { agrees, compareWithHtml } from '../witnesses/html.js';
import { matchPointers, type Pointer } from '../witnesses/pointers.js';
import { type ArticleObject, type Census, EXTRACTOR } from './census.js';
import { texOf, whyUnconverted } from './formulas.js';
import { headOfText, kindOfResult } from './heads.js';
import type { Item } from './item.js';
import { findItems } from './items.js';
import { articleMarkdown, markdownRenderer, type Titles } from './markdown.js';
import { provedStatements } from './proofs.js';
import { bodyNodes, readingOf } from './reading.js';

export interface Analysis {
  /** Each with its text, as Markdown. */
  readonly objects: readonly (ArticleObject & { readonly text: string })[];
  readonly census: Census;
  readonly markdown: string;
  readonly categories: readonly string[];
  readonly description: string;
}

interface Surroundings {
  readonly tables: Tables;
  readonly titles: Titles;
  readonly firstLine: number;
  readonly html?: string | undefined;
  readonly pointers?: readonly Pointer[] | undefined;
}

/** The objects, the census and the Markdown of one article, from its wikitext and the built-in tables alone. */
export function analyseArticle(article: Omit<Article, 'timestamp'>): Analysis {
  return analyse(article, { tables: readTables(), titles: new Map(), firstLine: 1 });
}

export function analyse(
  { page, title, revision, wikitext }: Omit<Article, 'timestamp'>,
  around: Surroundings,
): Analysis {
  const { tables, titles, firstLine } = around;
  const reading = readingOf(title, wikitext, tables);
  const { cues, items } = findItems(reading);
  const second = around.html === undefined ? undefined : compareWithHtml(reading, around.html);
  const matches = around.pointers && matchPointers(reading, items, around.pointers, second?.anchors);

  items.sort((a, b) => a.start - b.start || b.end - a.end);
  const refs = new Map<Item | undefined, string>(items.map((item, index) => [item, `o${index + 1}`]));
  const positionAt = positionFinder(wikitext);
  const lineAt = (offset: number) => positionAt(offset).line + firstLine - 1;
  const markdown = markdownRenderer(reading, titles);
  const proved = provedStatements(items, title);
  const objects = items.map((item, index) => ({
    ...{ ref: `o${index + 1}`, kind: item.kind, name: item.name, label: item.label, from: item.from },
    section: item.section.anchor || undefined,
    lines: [lineAt(item.start), lineAt(item.end)] as const,
    proves: item.kind === 'proof' ? refs.get(proved.get(item)) : undefined,
    aliases: item.aliases,
    // What follows a head may start with its name in brackets, and its stop.
    text: markdown(item.content).replace(/^(?:\([^()]{3,80}\) ?)?[.:—–]\s+/, ''),
  }));

  const nodes = [...bodyNodes(reading.blocks, tables)];
  const formulas = nodes.flatMap((node) =>
    [texOf(node) ?? []].flat().map((tex) => ({ tex, line: lineAt(node.start) })),
  );
  const isNormal = second?.comparisons.every(agrees);
  const waiverOf = (type: string, label: string) =>
    tables.waivers.find(
      (each) =>
        (each.page ?? page) === page && (each.cue ?? type) === type && (each.label ?? label) === label,
    )?.id;
  const sorted = (names: string[]) => [...new Set(names)].sort(compareBytes);
  const census: Census = {
    ...{ page, title, revision, extractor: EXTRACTOR, type: reading.type },
    witnesses: ['W-text', ...(second ? ['W-html'] : []), ...(matches ? ['W-in'] : [])],
    strength: !isNormal ? 'weak' : matches?.every(({ item }) => item) ? 'strong' : 'normal',
    objects: objects.length,
    formulas: formulas.length,
    cues: cues
      .toSorted((a, b) => a.start - b.start)
      .map(({ type, label, start, item, waiver }) => ({
        ...{ type, line: lineAt(start), label },
        ...(item ? { object: refs.get(item) } : { waiver: waiver ?? waiverOf(type, label) }),
      })),
    readings: second?.comparisons ?? [],
    pointers: (matches ?? []).map(({ pointer, item, finding }) => ({
      ...pointer,
      object: refs.get(item),
      finding,
    })),
    unmapped_templates: sorted(
      nodes.flatMap((node) => (node.type === 'template' && !tables.template(node.name) ? node.name : [])),
    ),
    unmapped_headings: sorted(
      reading.sections.flatMap(({ title, role, isBack }) =>
        title.length < 2 || role || isBack || headOfText(title) || kindOfResult(title) ? [] : keyOf(title),
      ),
    ),
    unconverted: formulas.flatMap(({ tex, line }) =>
      [whyUnconverted(tex) ?? []].flat().map((cause) => ({ line, cause })),
    ),
  };
  const { categories, description } = reading;
  return { objects, census, markdown: articleMarkdown(reading, items, titles), categories, description };
}
