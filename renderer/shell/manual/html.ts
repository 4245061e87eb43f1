import MarkdownIt from 'markdown-it';
import { matchesIn } from '#shared/search/terms.ts';
import { targetOf, type Target } from './document.ts';
import { PAGES, PICTURES } from './pages.ts';

/** What a link to a place in the manual has as its `href`. A fragment, so that no way of opening it leaves the app. */
export const hrefOf = ({ path, anchor }: Target): string => `#/${path}${anchor ? `#${anchor}` : ''}`;

/** The place that an `href` leads to, or none if it is an address on the web. */
export const targetAt = (href: string): Target | undefined => targetOf(href.replace(/^#/, ''), '');

/** A page of the manual, with the words of a search marked. */
export function pageHtml(path: string, terms: readonly string[] = []): string {
  const { renderer, options, utils } = new MarkdownIt();
  const escape = utils.escapeHtml;

  function marked(text = ''): string {
    let html = '';
    let at = 0;
    for (const { from, to } of terms.length > 0 ? matchesIn(text, terms) : []) {
      html += `${escape(text.slice(at, from))}<mark>${escape(text.slice(from, to))}</mark>`;
      at = to;
    }
    return html + escape(text.slice(at));
  }

  const { rules } = renderer;
  rules.text = (tokens, index): string => marked(tokens[index]?.content);
  rules.code_inline = (tokens, index): string => `<code>${marked(tokens[index]?.content)}</code>`;
  rules.fence = (tokens, index): string => `<pre><code>${marked(tokens[index]?.content)}</code></pre>`;
  rules.link_open = (tokens, index): string => {
    const address = String(tokens[index]?.attrGet('href'));
    const target = targetOf(address, path);
    if (!target) return `<a href="${escape(address)}" title="${escape(address)}" rel="noreferrer" class="web">`;
    if (PAGES.has(target.path)) return `<a href="${escape(hrefOf(target))}">`;
    return `<a title="${escape(target.path)}, which comes with the source code">`;
  };
  rules.image = (tokens, index): string => {
    const target = targetOf(String(tokens[index]?.attrGet('src')), path);
    const address = target && PICTURES.get(target.path);
    const words = escape(tokens[index]?.content ?? '');
    return address ? `<img src="${escape(address)}" alt="${words}">` : words;
  };
  // The empty corner of a table heads nothing.
  return renderer.render(PAGES.get(path)?.tokens ?? [], options, {}).replaceAll('<th></th>', '<td></td>');
}
