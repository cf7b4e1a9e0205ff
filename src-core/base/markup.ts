/** HTML and SVG as text. Whatever is put into a template is escaped, unless a template made it. */
import { plainText } from './plain-text';

class Markup {
  constructor(readonly source: string) {}
}
export type { Markup };

type Content = Markup | string | number | false | undefined | readonly Content[];

function sourceOf(content: Content): string {
  if (content instanceof Markup) return content.source;
  if (content === false || content === undefined) return '';
  if (typeof content === 'number') return String(Math.round(content * 100) / 100);
  if (typeof content !== 'string') return content.map(sourceOf).join('');
  return plainText(content).replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

export function markup(literals: TemplateStringsArray, ...contents: Content[]): Markup {
  return new Markup(literals.map((literal, index) => literal + sourceOf(contents[index])).join(''));
}
