import { DomUtils, parseDocument } from 'htmlparser2';

/** What a piece of HTML says, without its tags and with its entities spelled out. */
export function plainOfHtml(html: string): string {
  return /[<&]/.test(html) ? DomUtils.textContent(parseDocument(html)) : html;
}
