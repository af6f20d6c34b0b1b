import { type Article, creditOf, readArticle, writeArticle } from '../corpus/content.js';
import { writeHeaded } from '../corpus/headed.js';
import { readTitles } from '../corpus/manifests.js';
import { type Facts, writeMetadata } from '../corpus/metadata.js';
import { pagePath, parsoidPath } from '../corpus/paths.js';
import { markdownTable, readText } from '../corpus/text-files.js';
import { readTables } from '../tables/read.js';
import { CUE_TYPES } from '../tables/waivers.js';
import { readPointers } from '../witnesses/pointers.js';
import { type Analysis, analyse } from './analyse.js';
import type { Census } from './census.js';

/** Writes the files of articles into the corpus at `root`, with whichever witnesses it has. */
export function openExtractor(root: string) {
  const [tables, titles] = [readTables(root), readTitles(root)];

  /** From the stored file, so that extracting again gives the same bytes. */
  const extract = (page: number): Analysis | undefined => {
    const article = readArticle(root, page);
    if (!article) return undefined;
    const [html, pointers] = [readText(root, parsoidPath(page, article.revision)), readPointers(root, page)];
    const analysis = analyse(article, { tables, titles, firstLine: article.firstLine, html, pointers });
    const { objects, census, markdown } = analysis;
    const texts = objects.map(
      ({ ref, kind, name, text }) => `## ${ref}: ${kind}${name ? `, ${name}` : ''}\n\n${text}`,
    );
    const header = { ...creditOf(article), objects: objects.map(({ text: _, ...fields }) => fields) };
    writeHeaded(root, pagePath('objects', page), header, [`# ${article.title}`, ...texts].join('\n\n'));
    writeHeaded(root, pagePath('markdown', page), creditOf(article), markdown);
    writeHeaded(
      root,
      pagePath('census', page),
      census,
      `# ${article.title}\n\n${cueTable(countCues([census]))}`,
    );
    return analysis;
  };

  return {
    extract,
    save(article: Article, facts: Facts): void {
      writeArticle(root, article);
      const { categories = [], description = '' } = extract(article.page) ?? {};
      writeMetadata(root, article, { categories, description, ...facts });
    },
  };
}

export function countCues(censuses: readonly Census[]) {
  return CUE_TYPES.map((type) => {
    const cues = censuses.flatMap((census) => census.cues.filter((cue) => cue.type === type));
    const [objects, waived] = [
      cues.filter(({ object }) => object).length,
      cues.filter(({ waiver }) => waiver).length,
    ];
    return { type, cues: cues.length, objects, waived, open: cues.length - objects - waived };
  });
}

export function cueTable(counts: ReturnType<typeof countCues>): string {
  return markdownTable(
    ['Cue', 'Count', 'With an object', 'Waived', 'Open'],
    counts.map((row) => Object.values(row)),
  );
}
