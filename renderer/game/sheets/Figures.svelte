<!-- @component An owner's scores, tracks, conditions, texts and items: a game's, and the player's own. -->
<script lang="ts">
  import { unlink } from '#shared/markdown/links.ts';
  import type { Owner } from '#shared/pages/directory.ts';
  import type { Row } from '#shared/systems/sheets/sheet.ts';
  import { figure } from '#shared/text/figures.ts';
  import { useCore } from '../../core/core.ts';
  import Gauge from '../common/sheet/Gauge.svelte';
  import { tickCondition } from '../common/sheet/row-acts.ts';
  import TickBox from '../common/sheet/TickBox.svelte';
  import { plainRows } from './plain-rows.ts';
  import { openRowMenu } from './row-menu.ts';
  import StartingForm from './StartingForm.svelte';

  const { owner }: { owner: Owner | null } = $props();
  const core = useCore(
    'arranger',
    'commands',
    'features',
    'journal',
    'ledger',
    'moment',
    'panes',
    'pen',
    'stage',
    'store',
  );
  const { stage } = core;

  const rows = $derived(plainRows(core, owner));
  const ofKind = (...kinds: Row['kind'][]): Row[] => rows.filter(({ kind }) => kinds.includes(kind));
  const [scores, tracks, conditions, texts, items] = $derived([
    ofKind('stat', 'derived'),
    ofKind('track'),
    ofKind('condition'),
    ofKind('text'),
    ofKind('item'),
  ]);
  const isUnrolled = $derived(
    rows.some(({ kind, value }) => kind !== 'derived' && kind !== 'text' && value === undefined),
  );

  const menuOf = (row: Row) => (event: MouseEvent & { currentTarget: HTMLElement }) => {
    event.preventDefault();
    openRowMenu(core, row, event.currentTarget);
  };
</script>

{#snippet counted(label: string, list: Row[])}
  {#if list.length > 0}
    <ul class="unlisted columns lines" aria-label={label}>
      {#each list as row (row.name)}
        <li aria-label={row.name}>
          <button
            class={['name', { spent: row.kind === 'item' && row.value === 0 }]}
            aria-haspopup="menu"
            onclick={menuOf(row)}
          >
            {row.name}
          </button>
          <Gauge {row} />
        </li>
      {/each}
    </ul>
  {/if}
{/snippet}

{#if scores.length > 0}
  <ul class="unlisted scores" aria-label="Stats">
    {#each scores as row (row.kind + row.name)}
      <li>
        <button class={row.kind} aria-haspopup="menu" onclick={menuOf(row)}>
          <span>{row.name}</span>
          <strong>{typeof row.value === 'number' ? figure(row.value) : '?'}</strong>
        </button>
      </li>
    {/each}
  </ul>
{/if}
{#if isUnrolled}
  <button class="link roll" onclick={() => stage.at('end', () => stage.form(StartingForm, { owner }))}>
    Roll the starting values
  </button>
{/if}
{@render counted('Tracks', tracks)}
{#if conditions.length > 0}
  <ul class="unlisted conditions" aria-label="Conditions">
    {#each conditions as row (row.name)}
      <li>
        <TickBox checked={!!row.value} onclick={() => tickCondition(core, row)} oncontextmenu={menuOf(row)}>
          {row.name}
        </TickBox>
      </li>
    {/each}
  </ul>
{/if}
{#if texts.length > 0}
  <ul class="unlisted columns lines" aria-label="Texts">
    {#each texts as row (row.name)}
      <li>
        <button class="text" aria-haspopup="menu" onclick={menuOf(row)}>
          <span class="name">{row.name}</span>
          <em>{unlink(String(row.value || '—'))}</em>
        </button>
      </li>
    {/each}
  </ul>
{/if}
{@render counted('Items', items)}

<style>
  .scores {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(max(56px, 100% / 7 - 6px), 1fr));
    gap: 6px;
  }

  /* Five fit the side panel in one row, if each is only as wide as its name needs. */
  .scores:has(> :nth-child(5):last-child) {
    grid-template-columns: repeat(5, auto);
    max-width: 400px;
  }

  .scores li {
    display: flex;
  }

  .scores button {
    display: flex;
    flex: 1;
    flex-direction: column-reverse;
    align-items: center;
    justify-content: flex-end;
    min-width: 0;
    padding: 4px 2px 5px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--paper);
    text-align: center;
  }

  .scores .derived {
    border-style: dashed;
    background: none;
  }

  .scores button:hover {
    border-color: var(--accent);
  }

  .scores strong {
    font: 600 17px/1.3 var(--prose);
  }

  .scores span {
    color: var(--muted);
    font-size: 11.5px;
    line-height: 1.25;
    overflow-wrap: anywhere;
  }

  .roll {
    min-height: 24px;
    margin-block: 4px;
    font-size: 13px;
  }

  .lines li {
    display: flex;
    align-items: center;
    gap: 6px;
    min-height: 27px;
  }

  ul.lines + ul.lines {
    margin-top: 0;
  }

  .name {
    flex: 1;
    min-height: 24px;
    font: 15px/1.4 var(--prose);
    overflow-wrap: anywhere;
  }

  .spent {
    color: var(--muted);
  }

  .text {
    display: flex;
    flex: 1;
    align-items: baseline;
    gap: 12px;
  }

  .text .name {
    flex: 1 0 auto;
    max-width: 60%;
  }

  em {
    margin-left: auto;
    color: var(--muted);
    font: italic 14px/1.4 var(--prose);
    text-align: right;
    overflow-wrap: anywhere;
  }

  .name:hover,
  .text:hover .name {
    color: var(--accent);
  }

  .conditions {
    display: flex;
    flex-wrap: wrap;
    gap: 0 14px;
  }
</style>
