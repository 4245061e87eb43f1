import MarkdownIt from 'markdown-it';
import { unlink } from '#shared/markdown/links.ts';

/** With HTML and images off, and no link that leaves the window, a game from a stranger is only ever text. */
const markdown = new MarkdownIt().disable('image');
markdown.validateLink = (address) => address.startsWith('#');

export const ruleHtml = (text: string): string => markdown.render(unlink(text));
