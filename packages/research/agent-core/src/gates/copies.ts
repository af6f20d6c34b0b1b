import { isMatch, openCopyCheck } from '@m2/copycheck';
import { scanBody } from '@m2/node';
import { type RunSummary, readSourceRecords, readStockPhrases, sourcesWithRecords } from '@m2/records';
import type { Change } from '../role.js';

/** Compares each section that the run wrote with all the records that the tree has. */
export function copiesIn(root: string, changes: readonly Change[]): RunSummary['copy'] {
  const written = changes.flatMap(({ before, after }) => {
    const old = new Set(scanBody(before?.body ?? '').sections.map(({ text }) => text.trim()));
    return after
      ? scanBody(after.body).sections.flatMap(({ text }) =>
          old.has(text.trim()) ? [] : { tag: after.tag, text },
        )
      : [];
  });
  if (written.length === 0) return [];
  const check = openCopyCheck<RunSummary['copy'][number]['matches'][number]>(
    written.map(({ text }) => text),
    { phrases: readStockPhrases(root) },
  );
  const sources = sourcesWithRecords(root);
  for (const source of sources) {
    for (const { value } of readSourceRecords(root, source))
      if (value.text ?? value.prints)
        check.compare(value, { record: `${source}:${value.id}`, licence: value.licence, class: value.class });
  }
  const copies = check.copies().filter(isMatch);
  return Array.from(new Set(written.map(({ tag }) => tag)), (tag) => ({
    tag,
    sources,
    matches: [
      ...new Set(copies.filter(({ text }) => written[text]?.tag === tag).map(({ reference }) => reference)),
    ],
  }));
}
