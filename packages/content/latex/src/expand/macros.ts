import type { Input } from '../input.js';
import { makeToken, sourceOf, type Token } from '../tokens.js';

export type Parameter =
  | { readonly kind: 'required' }
  | {
      readonly kind: 'optional';
      readonly brackets: string;
      readonly end?: 'matching';
      readonly fallback?: readonly Token[] | undefined;
    }
  | { readonly kind: 'flag'; readonly character: string }
  | { readonly kind: 'delimited'; readonly by: readonly Token[] };

export interface Macro {
  /** What must follow the name, as in `\def\pair(#1,#2)`. */
  readonly prefix?: readonly Token[];
  readonly parameters: readonly Parameter[];
  readonly body: readonly Token[];
  /** Of an environment: the code of its end. */
  readonly end?: readonly Token[];
}

export const NO_VALUE = '-NoValue-';

/** Macros by name, with TeX's scopes. An environment `e` is kept as `{e}`. */
export class MacroTable {
  private readonly macros = new Map<string, Macro>();
  private readonly undo: { readonly name: string; readonly old: Macro | undefined }[] = [];
  private readonly scopes: number[] = [];
  /** Set by `\global`, for the next definition. */
  nextIsGlobal = false;

  get(name: string): Macro | undefined {
    return this.macros.get(name);
  }

  set(name: string, macro: Macro | undefined): void {
    if (this.scopes.length > 0 && !this.nextIsGlobal) this.undo.push({ name, old: this.macros.get(name) });
    this.nextIsGlobal = false;
    this.put(name, macro);
  }

  enterScope(): void {
    this.scopes.push(this.undo.length);
  }

  leaveScope(): void {
    const start = this.scopes.pop() ?? 0;
    if (start < this.undo.length)
      for (const { name, old } of this.undo.splice(start).reverse()) this.put(name, old);
  }

  private put(name: string, macro: Macro | undefined): void {
    if (macro) this.macros.set(name, macro);
    else this.macros.delete(name);
  }
}

export function readArguments(input: Input, macro: Macro, call: Token): (readonly Token[])[] {
  for (const { text } of macro.prefix ?? []) input.takeIf((token) => token.text === text);
  return macro.parameters.map((parameter) => readArgument(input, parameter, call));
}

function readArgument(input: Input, parameter: Parameter, call: Token): readonly Token[] {
  if (parameter.kind === 'required') return input.argument();
  if (parameter.kind === 'flag') {
    const value = input.takeChar(parameter.character) ? '\\BooleanTrue' : '\\BooleanFalse';
    return [makeToken('command', value, call, call.depth + 1)];
  }
  if (parameter.kind === 'optional') {
    const { brackets, end, fallback = [makeToken('word', NO_VALUE, call)] } = parameter;
    if (brackets !== '{}')
      return input.optional(brackets[0], brackets[1], end) ?? substitute(fallback, [], call);
    const brace = input.takeIf(({ kind }) => kind === 'open');
    input.back(brace);
    return brace ? input.argument() : substitute(fallback, [], call);
  }
  const { by } = parameter;
  const isSame = (a: Token | undefined, b: Token) => a?.text.trim() === b.text.trim();
  const tokens = input.until((token, before) =>
    by.every((part, index) =>
      isSame(index === by.length - 1 ? token : before.at(index + 1 - by.length), part),
    ),
  );
  return tokens?.slice(0, tokens.length + 1 - by.length) ?? [];
}

/** The body with its arguments put in. Its own tokens take the place of the call. */
export function substitute(
  body: readonly Token[],
  args: readonly (readonly Token[])[],
  call: Token,
): Token[] {
  const result: Token[] = [];
  let quoted = false;
  for (const [index, token] of body.entries()) {
    const { kind, text, spaced, frozen } = token;
    if (text === '#' && body[index + 1]?.kind === 'parameter') quoted = true;
    else if (kind === 'parameter' && !quoted) {
      for (const each of args[Number(text[1]) - 1] ?? []) result.push(each);
    } else {
      quoted = false;
      const filled = kind === 'verb' ? text.replace(/#(\d)/g, (_, n) => sourceOf(args[n - 1] ?? [])) : text;
      result.push({
        kind,
        text: filled,
        file: call.file,
        offset: call.offset,
        depth: call.depth + 1,
        spaced,
        frozen,
      });
    }
  }
  return result;
}
