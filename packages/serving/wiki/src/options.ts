import { M2Error } from '@m2/diagnostics';
import { quote } from '@m2/text';

export interface WikiOptions {
  /** The folder that holds the built `@m2/site`. */
  readonly assets: string;
  /** Defaults to the name of the tree's top topic, if it has just one. */
  readonly title?: string | undefined;
  /** Where the site will be published. Only canonical links and the 404 page need it. */
  readonly url?: string | undefined;
  /** `YYYY-MM-DD`, for the foot of each page. Without it no page has a date. */
  readonly date?: string | undefined;
  /** A folder that a build wrote. Its statuses replace those computed from the tree, and its proofs are offered. */
  readonly build?: string | undefined;
  /** A folder with `runs/`. The pages of projects then show those runs too, and not only the merged ones. */
  readonly store?: string | undefined;
  /** A folder of Markdown files, which become the pages of the specification. */
  readonly spec?: string | undefined;
  /** Asked each time before `build` is read. When it says no, the wiki is made without that folder. */
  readonly vouchForBuild?: (() => Promise<boolean>) | undefined;
}

export async function withVouchedBuild(options: WikiOptions): Promise<WikiOptions> {
  return (await options.vouchForBuild?.()) === false ? { ...options, build: undefined } : options;
}

/** The options with `url` in its normal form. Throws an `M2Error` for a value that cannot be right. */
export function checkOptions<Options extends WikiOptions>(options: Options): Options {
  const { url, date } = options;
  if (date !== undefined && !isDate(date)) {
    throw new M2Error('invalid', `${quote(date)} is not a date`, { remedy: 'Write it as YYYY-MM-DD.' });
  }
  return { ...options, url: url === undefined ? undefined : siteAddress(url).href };
}

/** The address of the top of a site, with its final slash. Throws an `M2Error` for any other text. */
export function siteAddress(text: string): URL {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.search || url.hash || url.username) {
    const remedy = 'Give the address of its front page, such as https://example.org/mathematics/.';
    throw new M2Error('invalid', `${quote(text)} is not the address of a site`, { remedy });
  }
  return new URL(url.origin + `${url.pathname}/`.replace(/\/+/g, '/'));
}

function isDate(text: string): boolean {
  const time = Date.parse(text);
  return !Number.isNaN(time) && new Date(time).toISOString().slice(0, 10) === text;
}
