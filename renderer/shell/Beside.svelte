<!-- @component The pane beside the journal, under a strip that names its page and can swap or close it. -->
<script lang="ts">
  import ArrowLeftRight from '@lucide/svelte/icons/arrow-left-right';
  import X from '@lucide/svelte/icons/x';
  import { pathName } from '#shared/pages/paths.ts';
  import { useCore } from '../core/core.ts';
  import IconButton from '../ui/IconButton.svelte';
  import { useLayout } from './layout.svelte.ts';
  import PaneView from './PaneView.svelte';

  const { commands, panes } = useCore('commands', 'panes');
  const layout = useLayout();
</script>

{#if !layout.isFocused}<header data-region>
    <span class={{ active: panes.guest || panes.active === panes.beside }}>
      {panes.guest?.title ?? panes.beside.page?.name ?? pathName(panes.beside.path ?? '')}
    </span>
    <IconButton icon={ArrowLeftRight} label="Swap the panes" onclick={() => commands.run('pane.swap')} />
    <IconButton icon={X} label="Close this pane" onclick={() => commands.run('pane.close')} />
  </header>{/if}
{#if panes.guest}
  {#key panes.guest}<panes.guest.component {...panes.guest.props} />{/key}
{:else}
  <PaneView pane={panes.beside} />
{/if}

<style>
  header {
    display: flex;
    flex: none;
    align-items: center;
    gap: 4px;
    height: 52px;
    padding: 0 14px 0 24px;
    border-bottom: 1px solid var(--line);
  }

  span {
    flex: 1;
    overflow: hidden;
    color: var(--muted);
    font: 600 16px var(--prose);
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .active {
    color: var(--ink);
  }
</style>
