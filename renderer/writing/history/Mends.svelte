<!-- @component Asks about what is amiss with the pages taken together, one question at a time, each with its mend. -->
<script lang="ts">
  import Wrench from '@lucide/svelte/icons/wrench';
  import { onMount } from 'svelte';
  import { everyTarget } from '#shared/game/summary.ts';
  import { suspectsIn, type Mend } from '#shared/pages/mends.ts';
  import { useCore } from '../../core/core.ts';
  import Banner from '../../ui/Banner.svelte';
  import { nameAt } from './page-text.ts';
  import { subjectsOf, wordingOf } from './wording.ts';

  /** A sync brings its files one by one, and nothing is asked until they have stopped coming. */
  const QUIET_MS = 700;
  const LEFT = 'mends.left';

  const core = useCore('host', 'index', 'ledger', 'memory', 'panes', 'stage', 'store');
  const { host, index, ledger, memory, panes, stage, store } = core;
  let mends: readonly Mend[] = $state.raw([]);
  let isMending = $state(false);
  let timer: ReturnType<typeof setTimeout> | undefined;
  const left = $derived(new Set(memory.get<string[]>(LEFT, [])));
  const mend = $derived(mends.find((each) => subjectsOf(each).some((subject) => !left.has(subject))));

  async function ask(): Promise<void> {
    await ledger.whole();
    await index.settle();
    if (store.readOnly) return;
    const found = await host.call(
      'mends.list',
      suspectsIn(ledger.directory, (path) => everyTarget(ledger.summary(path))),
    );
    mends = found.mends;
    const [first, ...others] = found.joined;
    if (!first) return;
    const pages = others.length > 0 ? `${others.length + 1} pages were` : `“${nameAt(core, first)}” was`;
    stage.notify(`${pages} moved or renamed on one computer and written in on another. Both changes are kept.`);
  }

  function askSoon(): void {
    clearTimeout(timer);
    // The campaign may have closed meanwhile, and any other failure is told by the save.
    timer = setTimeout(() => ask().catch(() => undefined), QUIET_MS);
  }

  onMount(() => {
    askSoon();
    const stops = [host.on('mends.changed', askSoon), host.on('pages.changed', askSoon), () => clearTimeout(timer)];
    return () => stops.forEach((stop) => stop());
  });

  async function apply(chosen: Mend, done: string): Promise<void> {
    isMending = true;
    panes.focus();
    try {
      const batch = await store.batch(() => host.call('mend.apply', chosen));
      const run = (): Promise<void> => store.batch(async () => void (batch && (await host.call('batch.undo', batch))));
      stage.notify(done, batch ? { title: 'Undo', run } : undefined);
      await ask();
    } finally {
      isMending = false;
    }
  }

  function leave(chosen: Mend): void {
    panes.focus();
    memory.set(LEFT, [...new Set([...left, ...subjectsOf(chosen)])]);
  }
</script>

{#if mend && !store.readOnly}
  {const { says, why, act, done } = $derived(wordingOf(mend, ledger.directory))}
  <Banner icon={Wrench} role="status" label="Something to mend">
    <strong>{says}</strong>
    {why}
    {#snippet actions()}
      <button
        class="button small"
        disabled={isMending}
        onclick={({ detail }) => detail < 2 && stage.attempt(() => apply(mend, done))}
      >
        {act}
      </button>
      <button class="button small" onclick={({ detail }) => detail < 2 && leave(mend)}>Leave as it is</button>
    {/snippet}
  </Banner>
{/if}
