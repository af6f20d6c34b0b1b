import { countOf, quote } from '@m2/text';
import { at, type Corpus, type WikipediaRule } from './rule.js';

const COMMON = 5;

/** Each name once, at the first census that has it. */
function usesOf({ pages }: Corpus, field: 'unmapped_templates' | 'unmapped_headings') {
  const uses = new Map<string, { path: string; count: number }>();
  for (const { census, paths } of pages) {
    for (const name of census?.[field] ?? []) {
      const { path = paths.census, count = 0 } = uses.get(name) ?? {};
      uses.set(name, { path, count: count + 1 });
    }
  }
  return uses;
}

export const mappedTemplates: WikipediaRule = {
  id: 'Y08',
  severity: 'soft',
  summary: 'Each Wikipedia template in use has a role',
  explanation: `Templates are not expanded, so an unknown one may hide an item. Give it a role in \`manifests/wikipedia/templates.yaml\`, which is \`ignore\` if it holds no mathematics.`,
  *checkCorpus(corpus) {
    for (const [name, { path, count }] of usesOf(corpus, 'unmapped_templates')) {
      const message = `the template ${quote(name)}, in ${countOf(count, 'article')}, has no role`;
      yield { ...at(path), message, remedy: 'Add it to templates.yaml, and run: m2 wp extract' };
    }
  },
};

export const mappedHeadings: WikipediaRule = {
  id: 'Y09',
  severity: 'soft',
  summary: 'Each heading of five or more Wikipedia articles has a role',
  explanation: `A heading that many articles share may be a usual name for an item. Give it a kind in \`manifests/wikipedia/headings.yaml\`, or the role \`prose\`.`,
  *checkCorpus(corpus) {
    for (const [name, { path, count }] of usesOf(corpus, 'unmapped_headings')) {
      const message = `the heading ${quote(name)}, in ${count} articles, has no role`;
      if (count >= COMMON)
        yield { ...at(path), message, remedy: 'Add it to headings.yaml, and run: m2 wp extract' };
    }
  },
};

export const convertedFormulas: WikipediaRule = {
  id: 'Y10',
  severity: 'soft',
  summary: 'Each Wikipedia formula converts to TeX that KaTeX sets',
  explanation: `MediaWiki's own commands, such as \`\\C\` and \`\\and\`, are rewritten. A formula that KaTeX still refuses would fail B01 in a node. Chemical formulas are not judged.`,
  *checkCorpus({ pages }) {
    for (const { census, paths } of pages) {
      for (const { line, cause } of census?.unconverted ?? [])
        yield {
          ...at(paths.wikitext, line),
          message: String(cause),
          remedy: 'Rewrite it when you take it into a node.',
        };
    }
  },
};
