<!-- @component The side panel's list of what falls due. -->
<script lang="ts">
  import { ownedKey } from '#shared/ledger/key.ts';
  import { unlink } from '#shared/markdown/links.ts';
  import { howSoon } from '#shared/systems/calendar/rules/dates.ts';
  import { duesIn, todayIn, type Due } from '#shared/systems/calendar/state.ts';
  import { useCore } from '../../core/core.ts';
  import Section from '../../ui/Section.svelte';
  import { dueActions } from './acts.ts';
  import { inFull } from './wording.ts';

  const core = useCore('commands', 'ledger', 'moment', 'panes', 'pen', 'stage');
  const { commands, ledger, moment, panes, stage } = core;
  const dues = $derived(duesIn(moment.state));
  const today = $derived(todayIn(moment.state));

  function offer(anchor: HTMLElement, due: Due): void {
    const go = { title: 'Go to its line', run: () => panes.go(due.place) };
    stage.menu(unlink(due.name), anchor, dueActions(core, due), [go]);
  }
</script>

{#if ledger.isWhole && dues.length > 0}
  <Section title="Due" add={{ label: 'Make something fall due', run: () => commands.run('time.due') }}>
    <ul class="unlisted">
      {#each dues as due (ownedKey(due.owner, due.name))}
        <li>
          <button
            aria-haspopup="menu"
            title={inFull(moment.state.calendar, { ...today, time: due.time })}
            onclick={(event) => offer(event.currentTarget, due)}
          >
            <span class="prose">{unlink(due.name)}</span>
            <span class={['hint', { late: due.time <= today.time }]}>{howSoon(due.time, today)}</span>
          </button>
        </li>
      {/each}
    </ul>
  </Section>
{/if}

<style>
  ul {
    margin: 0 -6px;
  }

  button {
    display: flex;
    align-items: baseline;
    gap: 8px;
    width: 100%;
    padding: 3px 6px;
    border-radius: 6px;
  }

  button:hover {
    background: var(--hover);
  }

  .prose {
    flex: 1;
    font-size: 15px;
    overflow-wrap: anywhere;
  }

  .late {
    color: var(--accent);
    font-weight: 700;
  }
</style>
