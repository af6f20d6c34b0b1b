import type { Input } from '../input.js';
import type { Primitive, State } from '../state.js';
import { frozen, isChar, sourceOf, type Token } from '../tokens.js';
import { expandAll, expandOnce, wordsOf } from './expand.js';
import type { Macro, Parameter } from './macros.js';

const REQUIRED: Parameter = { kind: 'required' };

/** `[2][default]`, as `\newcommand` and `\newenvironment` have it. */
export function readParameterCount(input: Input): Parameter[] {
  const count = Math.min(9, Math.max(0, Number.parseInt(sourceOf(input.optional() ?? []), 10) || 0));
  const fallback = input.optional();
  return Array.from({ length: count }, (_, index) =>
    index === 0 && fallback ? { kind: 'optional', brackets: '[]', fallback } : REQUIRED,
  );
}

/** `{s O{default} m}`, as `\NewDocumentCommand` has it. Undefined if it has a type that is not known here. */
export function readParameterTypes({ input }: State): Parameter[] | undefined {
  const types = input.argument();
  const [first] = types;
  if (!first) return [];
  const end: Token = { ...first, kind: 'close', text: '}' };
  input.insert([...types, end]);
  const parameters: (Parameter | undefined)[] = [];
  for (let token = input.single(); token && token !== end; token = input.single()) {
    const type = token.text;
    if (type === '>') input.argument();
    else if (type === 'm' || type === 'v') parameters.push(REQUIRED);
    else if (type === 's' || type === 't')
      parameters.push({ kind: 'flag', character: type === 's' ? '*' : input.name() });
    else if (/^[odrg]$/i.test(type)) {
      const brackets = /o/i.test(type) ? '[]' : /g/i.test(type) ? '{}' : input.name() + input.name();
      parameters.push({
        kind: 'optional',
        brackets,
        end: 'matching',
        fallback: /[A-Z]/.test(type) ? input.argument() : undefined,
      });
    } else if (type !== '+' && type !== '!' && token.kind !== 'par') parameters.push(undefined);
  }
  return parameters.every((parameter) => parameter !== undefined) ? parameters : undefined;
}

function readDefinedName(state: State): string {
  const tokens = state.input.argument().filter(({ kind }) => kind !== 'space');
  // Outside \makeatletter, a name with an @ in it comes in pieces.
  return tokens.map(({ text }) => text).join('');
}

function definer(readParameters: (state: State) => Parameter[] | undefined): Primitive {
  return (state, { text }) => {
    state.input.takeChar('*');
    const name = readDefinedName(state);
    const parameters = readParameters(state);
    const body = state.input.argument();
    if (/^\\provide/i.test(text) && state.macros.get(name)) return;
    state.macros.set(name, parameters && { parameters, body });
  };
}

const def: Primitive = (state, { text }) => {
  const { input, macros } = state;
  const name = /^\\cs/.test(text) ? `\\${wordsOf(state, input.argument())}` : input.single()?.text;
  const pattern = input.before(({ kind }) => kind === 'open');
  if (!name || !pattern) return;
  const written = input.argument();
  const delimiters: Token[][] = [[]];
  for (const token of pattern) {
    if (token.kind === 'parameter') delimiters.push([]);
    else delimiters.at(-1)?.push(token);
    if (token.text.includes('@') && !macros.get(token.text)) state.delimiters.add(token.text);
  }
  const [prefix = [], ...rest] = delimiters;
  const parameters = rest.map((by): Parameter => (by.length > 0 ? { kind: 'delimited', by } : REQUIRED));
  const body = /[ex]def$/.test(text) ? expandAll(state, written) : written;
  if (/[gx]def$/.test(text)) macros.nextIsGlobal = true;
  macros.set(name, { prefix, parameters, body });
};

function copy(state: State, name: string | undefined, meaning: Token | undefined): void {
  if (!name || !meaning) return;
  const isUndefining = /^\\(?:relax|@?undefined)$/.test(meaning.text);
  const own = state.macros.get(meaning.text) ?? {
    parameters: [],
    body: [frozen({ ...meaning, spaced: false })],
  };
  state.macros.set(name, isUndefining ? undefined : own);
}

/** A macro whose body is a template, in which `#1` is a parameter and `@1` one of the given pieces. */
function fromTemplate(state: State, at: Token, template: string, pieces: Token[][]): Macro['body'] {
  return template.split(/@(\d)/).flatMap((part, index) => {
    return index % 2 === 0 ? state.tokensOf(part, at) : (pieces[Number(part) - 1] ?? []);
  });
}

/** The sized form stands for all three, since the optional size is a matter of looks. */
const pairedDelimiter: Primitive = (state, token) => {
  const { input } = state;
  const name = readDefinedName(state);
  const isExtended = token.text !== '\\DeclarePairedDelimiter';
  const hasEnds = token.text.endsWith('PP');
  const own = isExtended ? readParameterCount(input) : [REQUIRED];
  const [before, left, right, after] = [hasEnds, true, true, hasEnds].map((is) =>
    is ? input.argument() : [],
  );
  const inner = (isExtended ? input.argument() : state.tokensOf('#1', token)).map((each) => {
    if (each.kind === 'parameter') return { ...each, text: `#${Number(each.text[1]) + 2}` };
    return each.text === '\\delimsize' ? { ...each, text: '\\middle' } : each;
  });
  const dot = state.tokensOf('.', token);
  const pieces = [before ?? [], left?.length ? left : dot, inner, right?.length ? right : dot, after ?? []];
  state.macros.set(name, {
    parameters: [{ kind: 'flag', character: '*' }, { kind: 'optional', brackets: '[]' }, ...own],
    body: fromTemplate(state, token, '@1\\left@2@3\\right@4@5', pieces),
  });
};

export const DEFINITIONS: Readonly<Record<string, Primitive>> = {
  'newcommand renewcommand providecommand DeclareRobustCommand newrobustcmd renewrobustcmd': definer(
    ({ input }) => readParameterCount(input),
  ),
  [`NewDocumentCommand RenewDocumentCommand ProvideDocumentCommand DeclareDocumentCommand
    NewExpandableDocumentCommand`]: definer(readParameterTypes),
  'def gdef edef xdef csdef csgdef csedef csxdef': def,
  global: ({ macros }) => {
    macros.nextIsGlobal = true;
  },
  let: (state) => {
    const name = state.input.single()?.text;
    const next = state.input.single();
    copy(state, name, isChar(next, '=') ? state.input.single() : next);
  },
  'NewCommandCopy RenewCommandCopy DeclareCommandCopy LetLtxMacro': (state) =>
    copy(state, readDefinedName(state), state.input.argument()[0]),
  DeclareMathOperator: (state, token) => {
    const template = state.input.takeChar('*') ? '\\operatorname*{@1}' : '\\operatorname{@1}';
    const name = readDefinedName(state);
    state.macros.set(name, {
      parameters: [],
      body: fromTemplate(state, token, template, [state.input.argument()]),
    });
  },
  'DeclarePairedDelimiter DeclarePairedDelimiterX DeclarePairedDelimiterXPP': pairedDelimiter,
  expandafter: (state) => {
    const [first, second] = [state.input.single(), state.input.nextInFile()];
    if (second?.kind !== 'command' || !expandOnce(state, second)) state.input.back(second);
    state.input.back(first);
  },
};
