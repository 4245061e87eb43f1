<!-- @component Above a game's page: what it holds, and where it is kept. -->
<script lang="ts">
  import { switchSettings } from '#shared/game/switches.ts';
  import { useCore } from '../../core/core.ts';
  import { usePane } from '../../core/panes/pane.svelte.ts';
  import { contentsOf } from './contents.ts';
  import { copyHere, isPlayed, isShared, setPlayed, share } from './shelf.ts';

  const core = useCore('arranger', 'commands', 'index', 'journal', 'ledger', 'settings', 'stage', 'store');
  const { commands, ledger, settings, stage, store } = core;
  const pane = usePane();
  const page = $derived(pane.page?.kind === 'game' && !pane.fault ? pane.page : undefined);
  const game = $derived(page && ledger.summary(page.path).game);
  const lacksSheets = $derived(!!game && game.sheet.length + game.world.length > 0 && !settings.isOn('sheets'));
</script>

{#if page}
  {const played = $derived(isPlayed(core, page))}
  <section class="row" aria-label="This game">
    <span class="hint">{played ? 'In play' : 'Not in play here'}{game ? ` · ${contentsOf(game)}` : ''}</span>
    <div class="row acts">
      {#if store.readOnly}
        <!-- Nothing can be moved. -->
      {:else if isShared(page)}
        <button class="link" onclick={() => stage.attempt(() => setPlayed(core, page, !played))}>
          {played ? 'Stop playing here' : 'Play here'}
        </button>
        <button class="link" onclick={() => stage.attempt(() => copyHere(core, page))}>Copy to this campaign</button>
      {:else}
        <button class="link" onclick={() => stage.attempt(() => share(core, page))}>Move to the library</button>
      {/if}
      <button class="link" onclick={() => commands.run('game.export', page.path)}>Export…</button>
    </div>
    {#if played && lacksSheets && !store.readOnly}
      <p class="hint">
        Sheets are off, so its tracks are not shown.
        <button class="link" onclick={() => stage.attempt(() => settings.set(switchSettings, { sheets: true }))}>
          Switch sheets on
        </button>
      </p>
    {/if}
  </section>
{/if}

<style>
  section {
    flex-wrap: wrap;
    column-gap: 16px;
    margin-block: 14px;
    padding: 8px 14px;
    border-radius: 10px;
    background: var(--panel);
    font: 13px/1.45 var(--controls);
  }

  span {
    flex: 1 1 auto;
  }

  .acts {
    column-gap: 16px;
  }

  p {
    flex: 1 0 100%;
  }

  .link {
    color: var(--accent);
  }
</style>
