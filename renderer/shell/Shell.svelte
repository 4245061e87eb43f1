<!-- @component The window's layout: the page, with a panel on either side and a strip above and below. -->
<script lang="ts">
  import { usePlay } from '../campaign/play.ts';
  import { useSession } from '../campaign/session.svelte.ts';
  import Bar from './Bar.svelte';
  import { useLayout } from './layout.svelte.ts';
  import LeftSide from './LeftSide.svelte';
  import LostHost from './LostHost.svelte';
  import Panels from './Panels.svelte';
  import RightSide from './RightSide.svelte';
  import Sheet from './Sheet.svelte';

  const { desk, settings } = usePlay();
  const session = useSession();
  const layout = useLayout();
</script>

<svelte:head><title>{desk.page ? `${desk.page.name} · ` : ''}{settings.campaignName}</title></svelte:head>

<div class="shell">
  {#if layout.shows('leftPanel')}<LeftSide />{/if}
  <main>
    {#if session.isLost}
      <LostHost />
    {:else if desk.readOnly}
      <p class="looking" role="status">This campaign is open in another tab, so this one can only look.</p>
    {/if}
    <div class={['top', { hidden: layout.isFocused }]} data-region={!layout.isFocused || undefined}>
      <Panels place="top" />
    </div>
    <Sheet />
    <div class="foot">
      {#if layout.isDrawn}<Bar />{/if}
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
