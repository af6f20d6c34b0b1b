import { inlinesOf, targetOf } from '@m2/mediawiki';
import { Parser } from 'htmlparser2';
import { standardTex, texOf } from '../extract/formulas.js';
import { bodyNodes, type Reading } from '../extract/reading.js';

/** One measure in both readings. For `tex`, `html` counts the formulas of the wikitext that the HTML has too. */
export interface Comparison {
  readonly measure: 'math' | 'tex' | 'item-templates' | 'sections';
  readonly text: number;
  readonly html: number;
}

export function agrees({ text, html }: Comparison): boolean {
  return Math.abs(text - html) <= Math.max(1, 0.02 * Math.max(text, html));
}

/** The witness W-html: what Parsoid made of the same revision. Footnotes are left out of both readings. */
export function compareWithHtml(
  reading: Reading,
  html: string,
): { comparisons: Comparison[]; anchors: Set<string> } {
  const { tables, blocks, sections } = reading;
  const isItem = (name: string) => /^(?:theorem|proof|equation|term)$/.test(tables.template(name) ?? '');
  const seen = readParsoid(html);
  const formulas = [...bodyNodes(blocks, tables)].flatMap((node) => texOf(node) ?? []);

  const unmatched = new Map<string, number>();
  for (const key of seen.formulas.flat()) unmatched.set(key, (unmatched.get(key) ?? 0) + 1);
  const matched = formulas.map(fingerprint).filter((key) => {
    const left = unmatched.get(key) ?? 0;
    unmatched.set(key, left - 1);
    return left > 0;
  });

  // Parsoid names only the templates that the page itself calls, and none within their parameters.
  let [templates, end] = [0, 0];
  for (const node of inlinesOf(blocks)) {
    if (node.start < end || (node.type !== 'template' && node.type !== 'extension')) continue;
    end = node.end;
    if (node.type === 'template' && isItem(node.name)) templates++;
  }
  const comparisons: Comparison[] = [
    { measure: 'math', text: formulas.length, html: seen.formulas.length },
    { measure: 'tex', text: formulas.length, html: matched.length },
    { measure: 'item-templates', text: templates, html: seen.templates.filter(isItem).length },
    { measure: 'sections', text: sections.length - 1, html: seen.headings },
  ];
  return { comparisons, anchors: seen.anchors };
}

/** The alttext is the TeX as texvc rewrote it, with more braces and other names for some commands. */
const SYNONYMS: Record<string, string> = {
  le: 'leq',
  ge: 'geq',
  ne: 'neq',
  lnot: 'neg',
  gets: 'leftarrow',
  rarr: 'rightarrow',
  larr: 'leftarrow',
  infin: 'infty',
  isin: 'in',
  sub: 'subset',
  sube: 'subseteq',
  empty: 'emptyset',
  exist: 'exists',
  bold: 'mathbf',
  Bbb: 'mathbb',
  lang: 'langle',
  rang: 'rangle',
  plusmn: 'pm',
  sdot: 'cdot',
};

function fingerprint(tex: string): string {
  return standardTex(tex)
    .replace(/\\([A-Za-z]+)/g, (_, name) => (Object.hasOwn(SYNONYMS, name) ? (SYNONYMS[name] ?? name) : name))
    .replace(/(?:display|text)style|[\s{}\\]/g, '');
}

function readParsoid(html: string) {
  const seen = {
    formulas: [] as string[][],
    templates: [] as string[],
    headings: 0,
    anchors: new Set<string>(),
  };
  /** The transclusions that were given no formula. Any in them is the template's own, as in a sidebar. */
  const withoutMath = new Set<string>();
  const open: { isLeftOut: boolean; source: string | undefined }[] = [];
  const parser = new Parser({
    onopentag(name, { id, about = '', alttext, typeof: type = '', 'data-mw': data = '' }) {
      const { parts, body } = dataOf(data);
      if (type.includes('mw:Transclusion') && !/<math|&lt;math|<chem|<ce>|tmath/i.test(data))
        withoutMath.add(about);
      const isLeftOut =
        open.at(-1)?.isLeftOut || withoutMath.has(about) || type.includes('mw:Extension/references');
      const source = typeof body?.extsrc === 'string' ? body.extsrc : open.at(-1)?.source;
      if (!open.at(-1)?.isLeftOut && Array.isArray(parts))
        for (const part of parts)
          seen.templates.push(String(part?.template?.target?.wt).replace(/^\s*template:/i, ''));
      open.push({ isLeftOut, source });
      if (id) seen.anchors.add(targetOf(`#${id}`).anchor);
      if (/^h[1-6]$/.test(name)) seen.headings++;
      if (name === 'math' && !isLeftOut)
        seen.formulas.push([...new Set([alttext, source].flatMap((tex) => (tex ? fingerprint(tex) : [])))]);
    },
    onclosetag: () => open.pop(),
  });
  parser.end(html);
  return seen;
}

function dataOf(json: string): {
  parts?: { template?: { target?: { wt?: unknown } } }[];
  body?: { extsrc?: unknown };
} {
  try {
    return (json && JSON.parse(json)) || {};
  } catch {
    // Then the readings differ, which the census reports.
    return {};
  }
}
