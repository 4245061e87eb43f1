<!-- @component The date above the page, with what falls due next. -->
<script lang="ts">
  import { unlink } from '#shared/markdown/links.ts';
  import { howSoon } from '#shared/systems/calendar/rules/dates.ts';
  import { duesIn } from '#shared/systems/calendar/state.ts';
  import { useCore } from '../../core/core.ts';
  import { inFull } from './wording.ts';

  const { commands, ledger, moment, stage } = useCore('commands', 'ledger', 'moment', 'stage');
  const { calendar, today } = $derived(moment.state);
  const [next] = $derived(duesIn(moment.state));

  function openMenu(anchor: HTMLElement): void {
    const own = commands.available().filter(({ id }) => id.startsWith('time.'));
    const items = own.map(({ id, title }) => ({ title, key: commands.keys.keyOf(id), run: () => commands.run(id) }));
    stage.menu('The calendar', anchor, items);
  }
</script>

{#if ledger.isWhole && today}
  <div class="today" role="group" aria-label="The date">
    <button aria-haspopup="menu" onclick={(event) => openMenu(event.currentTarget)}>
      <span>{inFull(calendar, today)}</span>
      {#if next}
        <span class={['next', { late: next.time <= today.time }]}>
          {unlink(next.name)}
          {next.time < today.time ? 'fell' : 'falls'} due {howSoon(next.time, today)}
        </span>
      {/if}
    </button>
  </div>
{/if}

<style>
  /* It shares a row with the beats. */
  div.today {
    display: flex;
    flex: 1 1 auto;
    align-items: center;
    justify-content: flex-end;
    min-height: 52px;
    padding: 1px 20px 1px 0;
    border-bottom: 1px solid var(--line);
  }

  button {
    display: grid;
    max-width: 250px;
    padding: 2px 6px;
    border-radius: 6px;
    color: var(--muted);
    font-size: 13px;
    line-height: 1.3;
    text-align: right;
  }

  button:hover {
    background: var(--hover);
  }

  span {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .next {
    font-size: 12px;
  }

  .late {
    color: var(--accent);
    font-weight: 600;
  }
</style>
