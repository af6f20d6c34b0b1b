import { texTokens } from '@m2/notation';
import { quote } from '@m2/text';
import { macrosOf } from '../edition/symbols.js';
import { type Check, called, placeIn } from './check.js';

export const glyphs: Check = {
  id: 'PC4',
  title: 'No symbol has two meanings',
  *run({ library, notation: { register, macros, variants }, matter }) {
    const used = new Set(matter.items.flatMap((item) => macrosOf(item, macros)));
    const entries = register.entries
      .filter(({ macro }) => used.has(macro))
      .map((entry) => ({
        ...entry,
        meaning: library.find(entry.denotes[0])?.tag ?? entry.denotes[0],
        glyph: texTokens(macros[entry.macro] ?? '')
          .map(({ text }) => text.replace(/^#\d$/, '#'))
          .filter((token) => !['{', '}', '\\left', '\\right'].includes(token))
          .join(' '),
      }));
    for (const [index, one] of entries.entries()) {
      for (const other of entries.slice(0, index)) {
        const isListed = one.conflicts.includes(other.macro) || other.conflicts.includes(one.macro);
        const isSettled = one.macro in variants || other.macro in variants;
        if (one.macro === other.macro || one.meaning === other.meaning) continue;
        if (one.glyph !== other.glyph && (!isListed || isSettled)) continue;
        const message = `${one.macro} and ${other.macro} print alike, and the volume uses both`;
        yield { ...one.place, message, remedy: 'Choose a variant of one under "notation" in the volume.' };
      }
    }
  },
};

export const conventions: Check = {
  id: 'PC5',
  title: "Each node follows the volume's conventions, or is said to differ",
  *run({ library, volume, plan, matter }) {
    for (const node of plan.members) {
      for (const [index, { convention, option }] of node.fields.conventions?.entries() ?? []) {
        const { differ = {} } = volume.conventions?.find((each) => each.convention === convention) ?? {};
        const own = matter.conventions[convention] ?? option;
        if (option === own || Object.keys(differ).some((name) => library.find(name) === node)) continue;
        yield {
          ...placeIn(node, 'conventions', index),
          message: `${called(node)} takes ${quote(option)} for ${convention}, and the volume takes ${quote(own)}`,
          remedy: `Under "conventions" in the volume, take that option, or name ${node.tag} in "differ".`,
        };
      }
    }
  },
};
