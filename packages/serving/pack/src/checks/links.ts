import { didYouMean } from '@m2/diagnostics';
import { type Span, scanBody } from '@m2/node';
import { positionFinder, quote } from '@m2/text';
import { printedSections } from '../edition/sections.js';
import type { Check } from './check.js';

const URI_LINK = /\]\(m2:\/\/([^/@#)]+)[@#)]/g;

export const links: Check = {
  id: 'PC6',
  title: 'Each link ends at a node',
  *run({ library: { find, tree }, volume, plan }) {
    function* dangling(text: string, within: readonly Span[]) {
      const { links: named, code } = scanBody(text);
      const isIn = (spans: readonly Span[], at: number) =>
        spans.some(({ start, end }) => start <= at && at < end);
      const uris = Array.from(text.matchAll(URI_LINK), ({ index, 1: target }) => ({ start: index, target }));
      for (const { start, target = '' } of [...named, ...uris]) {
        if (find(target) || !isIn(within, start) || isIn(code, start)) continue;
        const message = target ? `the link to ${quote(target)} ends at no node` : 'the link names no node';
        const remedy =
          didYouMean(target, tree.aliases.keys()) ?? 'Write [[text|TAG]], with the tag or alias of a node.';
        yield { ...positionFinder(text)(start), message, remedy };
      }
    }
    for (const node of plan.members) {
      for (const problem of dangling(node.body, printedSections(tree, volume, node)))
        yield { ...problem, path: node.path, line: node.bodyLine + problem.line - 1 };
    }
    for (const { text, place, file } of volume.glueTexts) {
      for (const problem of dangling(text, [{ start: 0, end: text.length }]))
        yield file ? { ...problem, path: place.path } : { ...problem, ...place };
    }
  },
};
