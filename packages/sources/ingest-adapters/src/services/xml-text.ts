import type { XmlElement } from '@m2/xml';

export function escapeXml(text: string): string {
  return text.replace(/[&<>"\r]/g, (found) => `&#${found.charCodeAt(0)};`);
}

export function xmlOf({ name, attributes, children }: XmlElement): string {
  const written = Object.entries(attributes).map(([key, value]) => ` ${key}="${escapeXml(value)}"`);
  const content = children.map((child) => (typeof child === 'string' ? escapeXml(child) : xmlOf(child)));
  return `<${name}${written.join('')}>${content.join('')}</${name}>`;
}
