<!-- @component A character's meters and momentum, with the meters that the party shares. -->
<script lang="ts">
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import type { Owner } from '#shared/pages/directory.ts';
  import { meterRows, MOMENTUM, momentumOf } from '#shared/systems/ironsworn/meters.ts';
  import type { IronPlay } from '#shared/systems/ironsworn/play.ts';
  import type { Rulebook } from '#shared/systems/ironsworn/rulebook.ts';
  import { rowCalled } from '#shared/systems/sheets/sheet.ts';
  import { useCore } from '../../../core/core.ts';
  import { useCast } from '../../common/sheet/cast.svelte.ts';
  import { NEEDS, resetMomentum } from './acts.ts';
  import MeterRow from './MeterRow.svelte';

  const { owner, play, rulebook }: { owner: Owner; play: IronPlay; rulebook: Rulebook } = $props();
  const core = useCore(...NEEDS);
  const cast = useCast();

  // A shared meter that characters keep on their own sheets is in the plain list.
  const rows = $derived(
    rulebook.meters.flatMap(({ name, shared }) => meterRows(play, owner, name).filter((row) => !shared || !row.owner)),
  );
  const momentum = $derived(rowCalled(play, owner, MOMENTUM.name));
  const { reset } = $derived(momentumOf(play, owner));
  const label = $derived(`Reset momentum to ${reset}`);
</script>

<ul class="unlisted columns runs-on" aria-label="Meters">
  {#each rows as row (row.name)}
    <MeterRow {row}>
      {#if cast.showsParty && !row.owner}<span class="note">shared</span>{/if}
    </MeterRow>
  {/each}
  {#if momentum}
    <MeterRow row={momentum}>
      <button
        class="note"
        title={label}
        aria-label={label}
        onclick={() => core.stage.attempt(() => resetMomentum(core, owner))}
      >
        <RotateCcw size={11} />{reset}
      </button>
    </MeterRow>
  {/if}
</ul>

<style>
  .note {
    color: var(--muted);
    font-size: 12px;
  }

  button {
    display: flex;
    align-items: center;
    gap: 2px;
    min-width: 24px;
    min-height: 24px;
  }

  button:hover {
    color: var(--accent);
  }
</style>
