<!-- @component The side panel's threads and clocks. -->
<script lang="ts">
  import Minus from '@lucide/svelte/icons/minus';
  import { ownedKey } from '#shared/ledger/key.ts';
  import { unlink } from '#shared/markdown/links.ts';
  import { isRanked } from '#shared/systems/ironsworn/marking.ts';
  import type { Clock, Thread } from '#shared/systems/threads/state.ts';
  import { useCore } from '../../core/core.ts';
  import IconButton from '../../ui/IconButton.svelte';
  import Section from '../../ui/Section.svelte';
  import type { MenuItem } from '../../ui/stage.svelte.ts';
  import { useCast } from '../common/sheet/cast.svelte.ts';
  import { clockActions, nudgeClock, openThread, startClock, threadActions } from './acts.ts';
  import ClockFace from './ClockFace.svelte';
  import { movesFor, rankItems } from './progress.ts';
  import Ranked from './Ranked.svelte';

  const core = useCore(
    'arranger',
    'commands',
    'journal',
    'ledger',
    'memory',
    'moment',
    'panes',
    'pen',
    'settings',
    'stage',
    'store',
  );
  const { commands, ledger, moment, panes, stage } = core;
  const cast = useCast();

  const threads = $derived([...moment.state.threads]);
  const open = $derived(threads.filter(([, thread]) => thread.status === 'Open'));
  const closed = $derived(threads.filter(([, thread]) => thread.status !== 'Open'));
  const clocks = $derived([...moment.state.clocks]);
  const isEmpty = $derived(ledger.isWhole && open.length + clocks.length === 0);
  let showsClosed = $state(false);

  function add(anchor: HTMLElement): void {
    const ranked = commands.all
      .filter(({ id }) => id.startsWith('ironsworn.new.'))
      .map(({ id, title }) => ({ title: `${title}…`, run: () => commands.run(id) }));
    stage.menu('Add', anchor, ranked, [
      { title: 'New thread…', run: () => openThread(core) },
      { title: 'New clock…', run: () => startClock(core) },
    ]);
  }

  function offer(anchor: HTMLElement, item: Thread | Clock, actions: MenuItem[]): void {
    const thread = 'status' in item && item.status === 'Open' && isRanked(item) ? item : undefined;
    const ranked = thread ? [...Object.values(movesFor(core, thread)), rankItems(core, thread)] : [];
    const history = {
      title: 'Its history',
      run: () => commands.run('story.open', { thread: ownedKey(item.owner, item.name) }),
    };
    stage.menu(unlink(item.name), anchor, ...ranked, actions, [
      ...('status' in item ? [history] : []),
      { title: 'Go to its line', run: () => panes.go(item.place) },
    ]);
  }

  /** What is said after a name. A lone character's vows need not say whose they are. */
  function hintOf(item: Thread | Clock): string {
    const progress = 'progress' in item ? item.progress : undefined;
    const isPlain = progress && cast.living.length === 1 && item.owner?.kind === 'character';
    const sort = progress?.sort === 'vow' ? undefined : progress?.sort;
    return [!isPlain && item.owner?.name, progress?.about ?? sort].filter(Boolean).join(' · ');
  }

  const tick = (clock: Clock, by: number): void => stage.attempt(() => nudgeClock(core, clock, by));
</script>

{#snippet named(item: Thread | Clock, actions: () => MenuItem[])}
  <button class="name prose" aria-haspopup="menu" onclick={(event) => offer(event.currentTarget, item, actions())}>
    {unlink(item.name)}
    {#if hintOf(item)}<span class="hint">{hintOf(item)}</span>{/if}
  </button>
{/snippet}

<Section
  title="Threads"
  bind:folded={() => core.memory.get('folded.threads', false), (folded) => core.memory.set('folded.threads', folded)}
  add={{ label: 'Add a thread or clock', run: add }}
  empty={isEmpty && 'What is left to settle, and clocks for what is coming.'}
>
  {#if ledger.isWhole}
    <ul class="unlisted">
      {#each open as [key, thread] (key)}
        <li>
          {#if isRanked(thread)}
            <Ranked {thread}>{@render named(thread, () => threadActions(core, thread))}</Ranked>
          {:else}
            {@render named(thread, () => threadActions(core, thread))}
          {/if}
        </li>
      {/each}
      {#each clocks as [key, clock] (key)}
        {const { filled, segments } = $derived(clock)}
        {const name = $derived(unlink(clock.name))}
        <li>
          {@render named(clock, () => clockActions(core, clock))}
          <span class="on-hover">
            <IconButton icon={Minus} label="Tick back {name}" onclick={() => tick(clock, -1)} />
          </span>
          <button
            class={['figures', { full: filled >= segments }]}
            title="Go to its line"
            onclick={() => panes.go(clock.place)}
          >
            {filled >= segments ? 'Full' : `${filled} of ${segments}`}
          </button>
          <button class="face" aria-label="Tick {name}" title="Tick" onclick={() => tick(clock, 1)}>
            <ClockFace {filled} {segments} />
          </button>
        </li>
      {/each}
    </ul>
    {#if closed.length > 0}
      <details bind:open={showsClosed}>
        <summary>{closed.length} closed</summary>
        {#if showsClosed}
          <ul class="unlisted closed">
            {#each closed as [key, thread] (key)}
              <li>
                {@render named(thread, () => threadActions(core, thread))}
                <span class="hint">{thread.status}</span>
              </li>
            {/each}
          </ul>
        {/if}
      </details>
    {/if}
  {/if}
</Section>

<style>
  li {
    position: relative;
    display: flex;
    align-items: center;
    gap: 4px;
  }

  .name {
    flex: 1;
    min-width: 0;
    margin-left: -6px;
    padding: 3px 6px;
    border-radius: 6px;
    font-size: 15px;
    overflow-wrap: anywhere;
  }

  .name .hint {
    display: inline-block;
    font-family: var(--controls);
  }

  .name:hover,
  .face:hover {
    background: var(--hover);
  }

  .on-hover {
    margin-left: -28px;
  }

  li:focus-within .on-hover {
    opacity: 1;
  }

  .figures {
    flex: none;
    min-width: 24px;
    min-height: 24px;
    border-radius: 4px;
    color: var(--muted);
    font-size: 13px;
  }

  .figures:hover {
    text-decoration: underline;
  }

  .full {
    color: var(--accent);
    font-weight: 700;
  }

  .face {
    display: grid;
    margin-right: -3px;
    padding: 3px;
    border-radius: 50%;
  }

  summary {
    padding: 3px 0;
  }

  .closed {
    color: var(--muted);
  }
</style>
