import { plainText } from '@m2/mediawiki';
import { type Draft, endWhile, hasFigure, hasWords, LONGEST_LABEL, spanOf } from './drafts.js';
import { entryKindOf, ofEntry, ofGlossary, rowsOf } from './entry-cues.js';
import { kindOfResult } from './heads.js';
import type { Cue } from './item.js';
import type { Reading, Section } from './reading.js';
import { nestedIn, ofHead, ofTemplate } from './statement-cues.js';
import type { Unit } from './units.js';

/** The cues within one section's own units, each with its item if it has any text. */
export function cuesInSection(reading: Reading, section: Section): Cue[] {
  const { units } = reading;
  const cues: Cue[] = [];
  const add = (draft: Draft) => cues.push(cueOf(draft, section, reading));
  const entryKind = entryKindOf(reading, section);
  let coveredTo = 0;

  for (let at = section.first; at < section.end; at++) {
    const unit = units[at] as Unit;
    if (unit.block.type === 'heading') continue;
    const place = { reading, unit, at, limit: section.end };
    const draft =
      ofTemplate(place) ??
      ofHead(place) ??
      ofGlossary(place) ??
      (at >= coveredTo ? ofEntry(place, entryKind) : undefined);
    if (draft) add(draft);
    if (unit.block.type === 'table' && entryKind && at >= coveredTo)
      rowsOf(unit.block, entryKind).forEach(add);
    coveredTo = Math.max(coveredTo, draft?.units?.[1] ?? 0);
    nestedIn(place).forEach(add);
  }
  return cues;
}

/** A box may hold headings, so its title is looked for over the whole article. */
export function cuesOfBoxes(reading: Reading, section: Section): Cue[] {
  const { units } = reading;
  return units.slice(section.first, section.end).flatMap(({ box }, index) => {
    const at = section.first + index;
    if (!box?.head || units[at - 1]?.box === box) return [];
    const end = endWhile(units, at, units.length, (next) => next.box === box);
    const from = box.head.kind === 'proof' ? 'proof-block' : 'inline-head';
    return cueOf({ ...box.head, ...spanOf(units, at, end), from }, section, reading);
  });
}

function cueOf(draft: Draft, section: Section, { title, type }: Reading): Cue {
  const text = plainText(draft.content);
  const label = (draft.label ?? draft.name ?? text).replace(/\s+/g, ' ').slice(0, LONGEST_LABEL);
  const cue = { type: draft.from, label, start: draft.start };
  if (!hasWords(text)) return { ...cue, waiver: hasFigure(draft.content) ? 'figure' : undefined };
  const isSubject =
    type === 'result' && draft.kind === kindOfResult(title) && /^(?:|statement.*)$/i.test(section.title);
  return { ...cue, item: { ...draft, name: draft.name ?? (isSubject ? title : undefined), section } };
}
