import { expect, it } from 'vitest';
import { pinInLean, pinInToml } from '../src/lake/lakefile.js';

const OTHER = '[[require]]\nname = "other"\nrev = "v1"\n';

it.each([
  [
    `${OTHER}[[require]]\nrev = 'v1' # rev = "v0"\nname = "lib"\n`,
    `${OTHER}[[require]]\nrev = "v2" # rev = "v0"\nname = "lib"\n`,
  ],
  [
    'name = "lib"\n[[require]]\nname = "lib" # Ours.\n',
    'name = "lib"\n[[require]]\nname = "lib" # Ours.\nrev = "v2"\n',
  ],
  ['\uFEFF[[require]]\r\nname = "lib"\r\n', '\uFEFF[[require]]\r\nname = "lib"\r\nrev = "v2"\r\n'],
  ['[[require]]\nname = "lib"\nversion = "git#v1"\n', '[[require]]\nname = "lib"\nversion = "git#v2"\n'],
  ['require = [{name = "lib", git = "u"}]\n', 'require = [{name = "lib", rev = "v2", git = "u"}]\n'],
  [
    '[[require]]\nname = "lib"\nsource = {url = "u", rev = "v1"}\n',
    '[[require]]\nname = "lib"\nsource = {url = "u", rev = "v2"}\n',
  ],
  [OTHER, undefined],
  ['[[require', undefined],
])('pins in %j', (text, wanted) => {
  expect(pinInToml(text, 'lib', 'v2')).toBe(wanted);
});

it.each([
  ['require lib from git "https://x/y" @ "v1" / "sub"', 'require lib from git "https://x/y" @ "v2" / "sub"'],
  [
    'require «lib» from git\n  "u"\n\n@[default_target]\nlean_lib A',
    'require «lib» from git\n  "u" @ "v2"\n\n@[default_target]\nlean_lib A',
  ],
  ['require "scope" / "lib" @ git "v1" with x', 'require "scope" / "lib" @ git "v2" with x'],
  ['require "scope" / "lib" @ "git#v1"', 'require "scope" / "lib" @ git "v2"'],
  [
    '-- require lib @ git "v0"\nrequire "scope" / "lib"\n',
    '-- require lib @ git "v0"\nrequire "scope" / "lib" @ git "v2"\n',
  ],
  ['require lib from git "u" @ version', undefined],
  ['require lib from git "u" @ s!"v{Lean.versionString}"', undefined],
  ['require lib from "../lib"', undefined],
  ['require library from git "u"', undefined],
])('pins in %j', (text, wanted) => {
  expect(pinInLean(text, 'lib', 'v2')).toBe(wanted);
});
