import { scanBody } from '@m2/node';
import { type ImportManifest, importLabels, importPresenter } from '@m2/records';
import type { Bibliography } from './bibliography.js';

const CITATION = /\[(?:\\.|[^\\[\]\n])+\]\(#cite:([^\s)]+)\)/g;

/**
 * Imported text refers by label, to the numbers and the bibliography of its own document. The returned function
 * puts in those of the volume.
 */
export function importRenumberer(
  manifest: ImportManifest,
  bibliography: Bibliography,
  numberOf: (tag: string) => string | undefined,
): (markdown: string) => string {
  const [labels, present] = [importLabels(manifest), importPresenter(manifest)];
  const entries = new Map(manifest.bibliography.map(({ key, markdown }) => [key, markdown]));
  return (markdown) => {
    let [renumbered, at] = ['', 0];
    for (const { start, text } of scanBody(markdown).links) {
      const label = text.replace(/\\(.)/g, '$1');
      const place = labels.get(label);
      const number = place?.tag && place.block.labels?.includes(label) && numberOf(place.tag);
      if (!number) continue;
      renumbered += `${markdown.slice(at, start)}[[${number}`;
      at = start + 2 + text.length;
    }
    return present(renumbered + markdown.slice(at)).replace(CITATION, (whole, written: string) => {
      const key = entries.has(written) ? written : new URLSearchParams(`k=${written}`).get('k');
      const entry = entries.get(key ?? '');
      return entry === undefined ? whole : bibliography.cite(`${manifest.id}:${key}`, entry);
    });
  };
}
