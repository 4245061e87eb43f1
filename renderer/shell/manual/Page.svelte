<!-- @component One page of the manual. Each visit brings it to that visit's place, and gives it the keyboard. -->
<script lang="ts">
  import { hrefOf, pageHtml } from './html.ts';
  import './page.css';
  import { IN_ORDER, PAGES } from './pages.ts';
  import type { Visit } from './trail.svelte.ts';

  const { visit }: { visit: Visit } = $props();
  const html = $derived(pageHtml(visit.path, visit.terms));
  const next = $derived(IN_ORDER[IN_ORDER.findIndex(({ path }) => path === visit.path) + 1]);
  let article: HTMLElement;

  export const scrolled = (): number => article.scrollTop;
  export const focus = (): void => article.focus();

  function arriveAt({ anchor, scroll }: Visit): void {
    const headings = [...article.querySelectorAll<HTMLElement>('[data-anchor]')];
    const heading = headings.find(({ dataset }) => dataset.anchor === anchor);
    article.scrollTop = scroll ?? 0;
    if (!heading || scroll !== undefined) return focus();
    heading.scrollIntoView();
    // Tab and a screen reader then go on from the heading.
    heading.tabIndex = -1;
    heading.focus({ preventScroll: true });
    const isBelow = (mark: Element): boolean =>
      Boolean(heading.compareDocumentPosition(mark) & Node.DOCUMENT_POSITION_FOLLOWING);
    [...article.querySelectorAll('mark')].find(isBelow)?.scrollIntoView({ block: 'nearest' });
  }

  $effect(() => {
    const place = visit;
    // The dialog is not yet shown when its parts are mounted.
    queueMicrotask(() => arriveAt(place));
  });
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<article class="manual-page" aria-label={PAGES.get(visit.path)?.title} tabindex="0" data-first bind:this={article}>
  <!-- eslint-disable-next-line svelte/no-at-html-tags -- The manual is the app's own text, and its words are escaped. -->
  {@html html}
  {#if next}<p class="next"><a href={hrefOf(next)}>Next: {next.title}</a></p>{/if}
</article>
