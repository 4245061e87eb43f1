<!-- @component Looks for stale figures in the pages on screen, and in all that follows one whose marks have been changed. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Page } from '#shared/pages/directory.ts';
  import { useCore } from '../../core/core.ts';
  import StaleFigures from '../../core/StaleFigures.svelte';

  const { ledger, panes } = useCore('ledger', 'panes');
  const subject = $derived(ledger.isWhole && panes.shown.map(({ path }) => path).join('\n'));
  let opened = new Map<string | null, readonly unknown[]>();

  const marksOn = (path: string | null): unknown[] => ledger.summary(path ?? '').marks.map(({ mark }) => mark);

  $effect(() => {
    void subject;
    opened = untrack(() => new Map(panes.shown.map(({ path }) => [path, marksOn(path)])));
  });

  function within(): (readonly Page[])[] {
    const { directory } = ledger;
    return panes.shown.map(({ page }) => {
      if (!page) return [];
      const isChanged = JSON.stringify(marksOn(page.path)) !== JSON.stringify(opened.get(page.path));
      return isChanged ? directory.pages.slice(directory.position(page.path)) : [page];
    });
  }
</script>

<StaleFigures {within} {subject} restMs={300} withAsides canBeLeft onact={() => panes.focus()} />
