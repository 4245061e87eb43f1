import { fold } from '#shared/search/fold.ts';
import { plainLine } from '#shared/search/plain.ts';

/** The line, counted from 1, that a link's `#Heading` or `#^block` points at. A beat is found by its title. */
export function anchorLine(text: string, anchor: string): number | undefined {
  const name = anchor.slice(anchor.lastIndexOf('#') + 1);
  const lines = text.split('\n');
  const headings = lines.map((line) => (/^ {0,3}#{1,6}\s/.test(line) ? line : ''));
  const index = name.startsWith('^')
    ? lines.findIndex((line) => line.trimEnd().endsWith(name))
    : headings.findIndex((line) => line !== '' && titlesOf(line).includes(fold(name)));
  return index < 0 ? undefined : index + 1;
}

function titlesOf(heading: string): string[] {
  const whole = plainLine(heading.replace(/#+/, '').replace(/<!--.*/, ''));
  return [whole, whole.slice(whole.indexOf(':') + 1)].map((title) => fold(title));
}
