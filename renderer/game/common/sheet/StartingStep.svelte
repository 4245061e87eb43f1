<!-- @component Set-up's starting values. The game's page is not in the campaign yet, so it is read from its preset. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { readGame } from '#shared/engine/read/page.ts';
  import { Beginner } from '#shared/systems/sheets/starting.ts';
  import { useCore } from '../../../core/core.ts';
  import type { Starting } from './starting.ts';
  import StartingValues from './StartingValues.svelte';

  let { answer = $bindable(), name }: { answer: { game: string; starting: Starting }; name: string } = $props();
  const { features, ledger } = useCore('features', 'ledger');

  async function beginnerOf(game: string): Promise<Beginner> {
    const page = features.presets
      .flatMap(({ pages = [] }) => pages)
      .find((each) => each.kind === 'game' && each.name === game);
    return new Beginner({ games: [readGame((await page?.text()) ?? '', '', game)], state: ledger.latest() });
  }
  const loading = untrack(() => beginnerOf(answer.game));
</script>

<p class="hint">What {name} starts with. Type over any of it, or leave it as it is.</p>
{#await loading then beginner}<StartingValues {beginner} bind:starting={answer.starting} />{/await}
