<!-- @component What each of some pages says of another. Each line leads to its source. -->
<script lang="ts">
  import type { Page } from '#shared/pages/directory.ts';
  import { figure } from '#shared/text/figures.ts';
  import { useCore } from '../../core/core.ts';
  import Excerpt from '../../ui/Excerpt.svelte';
  import { readLinesAbout } from '../../core/lines-about.svelte.ts';

  interface Props {
    about: Page;
    pages: readonly Page[];
    /** How many lines of a page are shown until the rest are asked for. */
    few: number;
    /** What stands beside a page's name. */
    noteOn: (page: Page) => string;
  }

  const { about, pages, few, noteOn }: Props = $props();
  const core = useCore('index', 'ledger', 'panes', 'stage');
  const { panes } = core;
  const linesIn = readLinesAbout(
    core,
    () => about,
    () => pages,
  );
  let unfolded = $derived.by((): readonly string[] => (void about, []));
</script>

<ul class="unlisted stack">
  {#each pages as page (page.path)}
    {const lines = $derived(linesIn(page))}
    {const shown = $derived(unfolded.includes(page.path) ? lines : lines.slice(0, few))}
    <li>
      <button class="page prose row-button" onclick={() => panes.active.open(page.path)}>
        {page.name} <span class="hint">{noteOn(page)}</span>
      </button>
      {#each shown as { line, excerpt } (line)}
        <button class="mention row-button" onclick={() => panes.go({ page: page.path, line })}>
          <span class="few-lines"><Excerpt {excerpt} /></span>
        </button>
      {/each}
      {#if shown.length < lines.length}
        <button class="link show-more" onclick={() => (unfolded = [...unfolded, page.path])}>
          {figure(lines.length - shown.length)} more in this page
        </button>
      {/if}
    </li>
  {/each}
</ul>

<style>
  .page {
    font-weight: 600;
  }

  .mention {
    color: var(--muted);
    font: var(--excerpt-size, 13.5px) / 1.45 var(--prose);
  }
</style>
