<!-- @component Under the page: the frequent rolls, and whether every word is saved. -->
<script lang="ts">
  import PanelLeft from '@lucide/svelte/icons/panel-left';
  import PanelRight from '@lucide/svelte/icons/panel-right';
  import { useCore } from '../core/core.ts';
  import IconButton from '../ui/IconButton.svelte';
  import { useLayout } from './layout.svelte.ts';
  import Panels from './Panels.svelte';
  import RenameProgress from './RenameProgress.svelte';

  const { arranger, commands, store } = useCore('arranger', 'commands', 'store');
  const layout = useLayout();
  const buttons = $derived(
    commands.list.filter(({ bar }) => bar).sort((a, b) => (a.bar?.order ?? 0) - (b.bar?.order ?? 0)),
  );
  const SAVING = { saved: 'Saved', saving: 'Saving…', failing: 'Not saved' };
  const saving = $derived(store.saving.state);
  const [rename] = $derived(arranger.renames.underWay);
</script>

<div class={['bar', { quiet: layout.isFocused }]} data-region>
  {#if layout.isFocused}
    <button class="leave" onclick={() => commands.run('view.focus')}>Leave focus mode</button>
  {:else}
    <IconButton
      icon={PanelLeft}
      label="Pages"
      aria-expanded={layout.shows('leftPanel')}
      onclick={() => commands.run('view.left')}
    />
    <div class="rolls" role="group" aria-label="Rolls">
      {#each buttons as { id, bar, title } (id)}
        <button title={commands.withKey(title, id)} onclick={() => commands.run(id)}>
          {bar?.label}
        </button>
      {/each}
    </div>
    <Panels place="status" />
    {#if rename}
      <RenameProgress {rename} />
    {:else}
      <span class="tip">Type / for everything ·</span>
    {/if}
  {/if}
  <span class="saving {saving}" data-saving title={store.saving.state === 'failing' ? store.saving.cause : undefined}>
    {SAVING[saving]}
  </span>
  {#if !layout.isFocused}
    <IconButton
      icon={PanelRight}
      label="Side panel"
      aria-expanded={layout.shows('rightPanel')}
      onclick={() => commands.run('view.right')}
    />
  {/if}
</div>

<style>
  .bar {
    display: flex;
    align-items: center;
    gap: 6px;
    height: 100%;
    padding: 0 10px;
    border-top: 1px solid var(--line);
    color: var(--muted);
    font-size: 12.5px;
    white-space: nowrap;
    contain: strict;
    container-type: inline-size;
  }

  .quiet {
    justify-content: space-between;
    padding: 0 20px;
    border-color: transparent;
  }

  .rolls {
    display: flex;
    flex: 1;
    /* In a narrow pane the rolls give way, and never the word on saving. The padding holds a focus ring. */
    margin: -4px;
    padding: 4px;
    overflow: auto hidden;
    scrollbar-width: none;
    color: var(--ink);
    font-size: 14px;
  }

  .rolls::-webkit-scrollbar {
    display: none;
  }

  .rolls button {
    padding: 4px 10px;
    border-radius: 6px;
  }

  .rolls button:hover {
    background: var(--hover);
  }

  .saving {
    min-width: 3.9em;
  }

  .failing {
    color: var(--no);
    font-weight: 600;
  }

  @container (width < 700px) {
    .tip {
      display: none;
    }

    .rolls button {
      padding-inline: 6px;
    }
  }
</style>
