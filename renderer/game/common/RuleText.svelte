<!-- @component A game's own words, drawn from markdown. Only links to `#something` are kept, and `onlink` follows them. -->
<script lang="ts">
  const { text, onlink }: { text: string; onlink?: (address: string) => unknown } = $props();

  function follow(event: MouseEvent): void {
    const address = (event.target as Element).closest('a')?.getAttribute('href');
    if (!address) return;
    event.preventDefault();
    onlink?.(address);
  }
</script>

<!-- svelte-ignore a11y_click_events_have_key_events, a11y_no_static_element_interactions -->
<div onclick={follow}>
  {#await import('./rule-html.ts') then { ruleHtml }}
    <!-- eslint-disable-next-line svelte/no-at-html-tags -- `ruleHtml` escapes all that it is given. -->
    {@html ruleHtml(text)}
  {/await}
</div>

<style>
  div {
    display: grid;
    gap: 6px;
    color: var(--ink);
    font: 14.5px/1.45 var(--prose);
    overflow-wrap: anywhere;
  }

  div :global {
    :is(ul, ol) {
      padding-left: 1.3em;
    }

    :is(h1, h2, h3, h4, h5, h6) {
      margin: 0;
      font-size: inherit;
    }

    :is(blockquote, pre) {
      margin: 0;
      white-space: pre-wrap;
    }

    a {
      color: var(--accent);
    }

    table {
      justify-self: start;
      border-collapse: collapse;
      font: 13px/1.45 var(--controls);
    }

    :is(th, td) {
      padding: 2px 16px 2px 0;
      text-align: left;
      vertical-align: top;
      overflow-wrap: normal;
    }

    th {
      color: var(--muted);
      font-weight: 500;
    }
  }
</style>
