<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import Search from '@lucide/svelte/icons/search';
  import { useCore } from '../core/core.ts';
  import { useSession } from '../core/session.svelte.ts';
  import type { MenuItem } from '../ui/stage.svelte.ts';
  import { useLayout } from './layout.svelte.ts';
  import Panels from './Panels.svelte';

  const { commands, folder, settings, stage } = useCore('commands', 'folder', 'settings', 'stage');
  const session = useSession();
  const layout = useLayout();
  const LINKS = { 'reading.open': 'Read', 'export.open': 'Export', 'odds.open': 'Odds', 'settings.open': 'Settings' };
  const links = $derived(Object.entries(LINKS).filter(([id]) => commands.has(id)));

  const MENU = [
    ['export.open', 'backup.open'],
    ['import.open', 'restore.open', 'table.import'],
    ['history.open', 'trash.open', 'conflicts.open'],
    ['settings.open', 'manual', 'shortcuts'],
  ];

  function openMenu(button: HTMLElement): void {
    const others = session.start.recent.filter((recent) => recent.folder !== folder).slice(0, 6);
    const available = commands.available();
    const items = (ids: readonly string[]): MenuItem[] =>
      ids
        .flatMap((id) => available.filter((command) => command.id === id))
        .map(({ id, title }) => ({ title, key: commands.keys.keyOf(id), run: () => commands.run(id) }));
    const campaigns = others.map((recent): MenuItem => ({
      title: recent.name,
      run: () => session.open(recent.folder),
    }));
    stage.menu('Campaigns', button, [...campaigns, ...items(['campaign.open'])], ...MENU.map(items));
  }
</script>

<nav aria-label="Pages" data-region>
  {#if layout.isDrawn}
    <button class="campaign" aria-haspopup="menu" onclick={(event) => openMenu(event.currentTarget)}>
      <span>{settings.campaignName}</span><ChevronDown size={15} />
    </button>
    <button class="search" onclick={() => commands.run('palette')}>
      <Search size={15} /><span>Search or do</span><kbd aria-hidden="true">{commands.keyLabel('palette')}</kbd>
    </button>
    <div class="lists"><Panels place="left" /></div>
    <div class="links">
      {#each links as [id, title], index (id)}
        {#if index > 0}<span aria-hidden="true">·</span>{/if}<button onclick={() => commands.run(id)}>{title}</button>
      {/each}
    </div>
  {/if}
</nav>

<style>
  nav {
    display: flex;
    flex: none;
    flex-direction: column;
    width: clamp(200px, 17vw, 280px);
    border-right: 1px solid var(--line);
    background: var(--panel);
    contain: strict;
    /* A layer of its own, so that a key repaints none of it. */
    will-change: transform;
  }

  .campaign {
    display: flex;
    align-items: center;
    gap: 6px;
    margin: 14px 12px 8px;
    padding: 4px 8px;
    border-radius: 6px;
    font: 600 18px/1.25 var(--prose);
  }

  .campaign span {
    min-width: 0;
    max-height: 3.75em;
    overflow: hidden;
    overflow-wrap: break-word;
  }

  .search {
    display: flex;
    align-items: center;
    gap: 7px;
    margin: 0 12px;
    padding: 5px 9px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--paper);
    color: var(--muted);
  }

  .search span {
    flex: 1;
  }

  .lists {
    display: grid;
    flex: 1;
    grid-auto-rows: minmax(auto, max-content);
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 14px;
    min-height: 0;
    margin-top: 8px;
    padding: 8px 20px;
    overflow: hidden auto;
  }

  .links {
    display: flex;
    align-items: center;
    justify-content: space-between;
    max-width: 230px;
    height: 45px;
    /* In the narrowest window the words need the margins. */
    padding: 0 clamp(8px, 50% - 94px, 20px);
    color: var(--muted);
    font-size: 12.5px;
  }

  .links button {
    padding: 4px 0;
  }

  .links button:hover {
    color: var(--accent);
  }
</style>
