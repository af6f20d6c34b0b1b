import { type Macros, texTokens } from '@m2/notation';

const each = (names: string, body: string) => names.split(' ').map((name) => [`\\${name}`, body] as const);
const operators = (names: string) =>
  names.split(' ').map((name) => [`\\${name}`, `\\operatorname{${name}}`] as const);
const synonyms = (table: string) =>
  table
    .trim()
    .split(/\s+/)
    .flatMap((entry) => each(entry.replace(/=.*/, ''), entry.replace(/.*=/, '\\')));

/** Commands that KaTeX has and LaTeX with amsmath lacks, each with the nearest thing that it has. */
export const STAND_INS: ReadonlyMap<string, string> = new Map([
  ...each('R Reals reals', '\\mathbb{R}'),
  ...each('N natnums', '\\mathbb{N}'),
  ...each('Z', '\\mathbb{Z}'),
  ...each('Complex cnums', '\\mathbb{C}'),
  ...each('lt', '<'),
  ...each('gt', '>'),
  ...each('coloneqq coloneq colonequals', '\\mathrel{:=}'),
  ...each('eqqcolon equalscolon', '\\mathrel{=:}'),
  ...each('llbracket', '\\mathopen{[\\![}'),
  ...each('rrbracket', '\\mathclose{]\\!]}'),
  ...each('lparen', '('),
  ...each('rparen', ')'),
  ...each('degree', '{}^\\circ'),
  ...each('notni', '\\not\\ni'),
  ...each('omicron', 'o'),
  ...each('argmax', '\\operatorname*{arg\\,max}'),
  ...each('argmin', '\\operatorname*{arg\\,min}'),
  ...each('bra Bra', '\\left\\langle#1\\right|'),
  ...each('ket Ket', '\\left|#1\\right\\rangle'),
  ...each('braket Braket', '\\left\\langle#1\\right\\rangle'),
  ...each('set Set', '\\left\\{#1\\right\\}'),
  ...each('mathclap', '\\makebox[0pt]{$\\scriptstyle#1$}'),
  ...each('mathllap', '\\llap{$#1$}'),
  ...each('mathrlap', '\\rlap{$#1$}'),
  ...each('cancel bcancel xcancel sout', '\\ooalign{\\hfil$\\big/$\\hfil\\crcr$#1$}'),
  ...each('xmapsto', '\\overset{#1}{\\longmapsto}'),
  ...each('xRightarrow', '\\overset{#1}{\\Longrightarrow}'),
  ...each('xLeftarrow', '\\overset{#1}{\\Longleftarrow}'),
  ...each('xleftrightarrow', '\\overset{#1}{\\longleftrightarrow}'),
  ...each('xLeftrightarrow', '\\overset{#1}{\\Longleftrightarrow}'),
  ...each('xhookrightarrow', '\\overset{#1}{\\hookrightarrow}'),
  ...each('xtwoheadrightarrow', '\\overset{#1}{\\twoheadrightarrow}'),
  ...each('xlongequal', '\\overset{#1}{=}'),
  ...operators('cosec cotg ctg cth tg sh ch arctg arcctg plim'),
  ...Array.from(
    'Alpha=A Beta=B Epsilon=E Zeta=Z Eta=H Iota=I Kappa=K Mu=M Nu=N Omicron=O Rho=P Tau=T Chi=X'.split(' '),
    (entry) => [`\\${entry.slice(0, -2)}`, `\\mathrm{${entry.slice(-1)}}`] as const,
  ),
  ...synonyms(`
    mathscr=mathcal bm=boldsymbol widecheck=check hdashline=hline rarr=rightarrow larr=leftarrow lrarr=leftrightarrow
    harr=leftrightarrow uarr=uparrow darr=downarrow Rarr=Rightarrow rArr=Rightarrow Larr=Leftarrow lArr=Leftarrow
    Harr=Leftrightarrow hArr=Leftrightarrow Lrarr=Leftrightarrow lrArr=Leftrightarrow isin=in sub=subset sube=subseteq
    supe=supseteq exist=exists infin=infty plusmn=pm sdot=cdot lang=langle rang=rangle alef=aleph alefsym=aleph
    weierp=wp real=Re image=Im bull=bullet thetasym=vartheta overbracket=overbrace underbracket=underbrace
    vcentcolon=colon clubs=clubsuit hearts=heartsuit spades=spadesuit diamonds=diamondsuit Dagger=ddagger`),
]);

/** The same for environments: each with what opens and what closes it. */
export const ENVIRONMENT_STAND_INS = new Map<string, readonly [string, string]>([
  ['dcases', ['\\begin{cases}', '\\end{cases}']],
  ['darray', ['\\array', '\\endarray']],
  ...['rcases', 'drcases'].map(
    (name) => [name, ['\\left.\\begin{array}{ll}', '\\end{array}\\right\\}']] as const,
  ),
]);

/** KaTeX forgives these, and they stop TeX. */
const FORGIVEN = [
  /\\verb|matrix\*\}/,
  /\\(?:m?kern|[hm]skip|above)\s*\{|\\(?:hbox|vcenter)(?![A-Za-z]|\s*\{)/,
  /\\begin\{gather(?:ed|\*)?\}(?:(?!\\begin|\\end)[\s\S])*(?<!\\)&/,
];
const ONLY_IN_TEXT = /^\\(?:[Hruvc]|aa|AA|th|LaTeX|TeX)$/;

export function isOnlyForKatex(tex: string, macros: Macros): boolean {
  const outsideText = tex.replace(/\\text[a-z]*\{(?:[^{}]|\{[^{}]*\})*\}/g, '');
  const misplaced = texTokens(outsideText).some(
    ({ text }) => ONLY_IN_TEXT.test(text) && !Object.hasOwn(macros, text),
  );
  return misplaced || FORGIVEN.some((pattern) => pattern.test(tex));
}

/** KaTeX takes any colour of CSS, and LaTeX knows eight. */
export function withKnownColours(tex: string): string {
  return tex.replace(
    /\\(color|textcolor|colorbox)(?![A-Za-z])\s*(?:\{([^{}]*)\}|\w)/g,
    (whole, command, name = '') =>
      /^(?:black|white|red|green|blue|cyan|magenta|yellow)$/.test(name)
        ? whole
        : `\\${command}{${command === 'colorbox' ? 'white' : 'black'}}`,
  );
}
