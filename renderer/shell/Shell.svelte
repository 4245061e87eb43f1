<!-- @component The window's layout: one pane or two, with a panel on either side, and a strip above and below the journal. -->
<script lang="ts">
  import { useCore } from '../core/core.ts';
  import { useSession } from '../core/session.svelte.ts';
  import Bar from './Bar.svelte';
  import { useLayout } from './layout.svelte.ts';
  import LeftSide from './LeftSide.svelte';
  import LostHost from './LostHost.svelte';
  import Panels from './Panels.svelte';
  import RightSide from './RightSide.svelte';
  import Beside from './Beside.svelte';
  import Divider from './Divider.svelte';
  import PaneView from './PaneView.svelte';

  const { journal, panes, settings, store } = useCore('journal', 'panes', 'settings', 'store');
  const session = useSession();
  const layout = useLayout();
  const { split } = layout;
  const first = $derived(panes.isSplit ? split.share : 100);
  const isSwapped = $derived(panes.isSplit && split.isSwapped);
</script>

<svelte:head><title>{journal.page ? `${journal.page.name} · ` : ''}{settings.campaignName}</title></svelte:head>

<div class="shell">
  {#if layout.shows('leftPanel')}<LeftSide />{/if}
  <main>
    {#if session.isLost}
      <LostHost />
    {:else if store.readOnly}
      <p class="looking" role="status">This campaign is open in another tab, so this one can only look.</p>
    {/if}
    <div class="panes" data-panes>
      <div
        class="pane"
        data-under-notices
        style:flex-grow={isSwapped ? 100 - first : first}
        style:order={isSwapped ? 2 : 0}
      >
        <div class={['top', { hidden: layout.isFocused }]} data-region={!layout.isFocused || undefined}>
          <Panels place="top" />
        </div>
        <PaneView pane={panes.journal} />
        <div class="foot">
          {#if layout.isDrawn}<Bar />{/if}
        </div>
      </div>
      {#if panes.isSplit}
        <Divider bind:share={split.share} onsettle={() => split.remember()} />
        <section
          class="pane"
          aria-label="Beside"
          style:flex-grow={isSwapped ? first : 100 - first}
          style:order={isSwapped ? 0 : 2}
        >
          <Beside />
        </section>
      {/if}
    </div>
  </main>
  {#if layout.shows('rightPanel')}<RightSide />{/if}
</div>

<style>
  .shell {
    position: fixed;
    inset: 0;
    display: flex;
  }

  main {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-width: 0;
  }

  .panes {
    display: flex;
    flex: 1;
    min-height: 0;
  }

  .pane {
    display: flex;
    flex: 1 1 0;
    flex-direction: column;
    /* Room for a form, however far the divider is dragged. */
    min-width: min(400px, 49%);
  }

  /* Each strip has a row of its own, unless it asks to share one. */
  .top {
    display: flex;
    flex-wrap: wrap;
  }

  .top > :global(:where(*)) {
    flex: 1 0 100%;
    min-width: 0;
  }

  /* What is urgent, such as a failing disk, shows in focus mode too. */
  .hidden > :global(:not([role='alert'])) {
    display: none;
  }

  .foot {
    flex: none;
    height: 45px;
  }

  .looking {
    padding: 8px 24px;
    background: var(--wash);
  }
</style>
