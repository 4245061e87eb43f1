<!-- @component One of the party, or a foe: the name, any conditions, and the first track. -->
<script lang="ts">
  import type { HTMLLiAttributes } from 'svelte/elements';
  import type { Owner } from '#shared/pages/directory.ts';
  import { isFoe } from '#shared/systems/sheets/holder.ts';
  import { rowsOf } from '#shared/systems/sheets/sheet.ts';
  import { isDown, mainRow } from '#shared/systems/sheets/standing.ts';
  import { valueWords } from '#shared/systems/sheets/listings.ts';
  import { useCore } from '../../core/core.ts';
  import Dots from '../../ui/Dots.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import type { MenuItem } from '../../ui/stage.svelte.ts';
  import Gauge from '../common/sheet/Gauge.svelte';
  import { playOf } from '../common/sheet/play.ts';
  import { tickCondition } from '../common/sheet/row-acts.ts';

  interface Props extends HTMLLiAttributes {
    owner: Owner;
    /** What its menu holds besides changes to the sheet. */
    acts: MenuItem[];
    isPlayed?: boolean;
    /** With none, a click on the name opens the menu. */
    onchoose?: () => unknown;
  }

  const { owner, acts, isPlayed, onchoose, ...rest }: Props = $props();
  const core = useCore('commands', 'journal', 'ledger', 'moment', 'pen', 'stage', 'store');
  const rows = $derived(rowsOf(playOf(core, core.moment.state), owner));
  const isAgainst = $derived(isFoe(owner));

  /** A foe shows only what it was given, and not the whole of a game's sheet. */
  const shown = $derived(isAgainst ? rows.filter(({ place }) => place) : rows);
  const main = $derived(mainRow(rows));
  const conditions = $derived(rows.filter(({ kind }) => kind === 'condition'));
  const notes = $derived([
    ...conditions.filter(({ value }) => value).map(({ name }) => name),
    ...(isAgainst
      ? shown
          .filter((row) => row !== main && row.kind !== 'condition' && row.value !== undefined)
          .map((row) => `${row.name} ${valueWords(row)}`)
      : []),
  ]);

  function openMenu(event: MouseEvent & { currentTarget: HTMLElement }): void {
    event.preventDefault();
    const changes = (isAgainst ? shown : [main ?? []].flat())
      .filter(({ kind }) => kind !== 'condition')
      .map((row) => ({ title: `Change ${row.name}…`, run: () => core.commands.run('track.change', row) }));
    const ticks = conditions.map((row) => ({
      title: row.value ? `No longer ${row.name}` : row.name,
      run: () => tickCondition(core, row),
    }));
    core.stage.menu(owner.name, event.currentTarget, changes, ticks, acts);
  }
</script>

<li aria-label={owner.name} {...rest}>
  <button
    class={['who', { down: isDown(rows), played: isPlayed }]}
    aria-pressed={isPlayed}
    aria-haspopup={onchoose ? undefined : 'menu'}
    onclick={onchoose ?? openMenu}
    oncontextmenu={openMenu}
  >
    <span class="name">{owner.name}</span>
    {#if notes.length > 0}<span class="notes">{notes.join(' · ')}</span>{/if}
  </button>
  {#if onchoose}
    <span class="on-hover">
      <IconButton icon={Dots} label="Menu of {owner.name}" aria-haspopup="menu" onclick={openMenu} />
    </span>
  {/if}
  {#if main}<Gauge row={main} label="{main.name} for {owner.name}" side={isAgainst ? 'foes' : 'party'} />{/if}
</li>

<style>
  li {
    display: flex;
    align-items: center;
    min-height: 32px;
    padding-block: 3px;
  }

  .who {
    display: grid;
    flex: 1;
    min-width: 0;
    min-height: 24px;
    padding-right: 6px;
    overflow-wrap: anywhere;
  }

  .name {
    font: 600 15px/1.35 var(--prose);
  }

  .who:hover .name,
  .played .name {
    color: var(--accent);
  }

  .down .name {
    color: var(--muted);
    text-decoration: line-through;
  }

  .notes {
    color: var(--muted);
    font-size: 12px;
    line-height: 1.3;
  }

  .on-hover {
    margin-left: -24px;
  }
</style>
