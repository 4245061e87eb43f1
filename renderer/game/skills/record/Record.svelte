<!-- @component The whole history of an owner's skills. -->
<script lang="ts">
  import { ownedKey } from '#shared/ledger/key.ts';
  import type { Owner } from '#shared/pages/directory.ts';
  import { againstTheOdds, recordsOf } from '#shared/systems/skills/record.ts';
  import { successesIn } from '#shared/systems/skills/rules/odds.ts';
  import { tierAndDice } from '#shared/systems/skills/rules/tiers.ts';
  import { counted, figure, percent } from '#shared/text/figures.ts';
  import { useCore } from '../../../core/core.ts';
  import Dialog from '../../../ui/Dialog.svelte';
  import Tabs from '../../../ui/Tabs.svelte';
  import BarChart from '../../common/charts/BarChart.svelte';
  import { outcomeBars } from '../../common/charts/check-bars.ts';
  import { leaveFor } from '../../common/record/leave-for.ts';
  import RecordHeading from '../../common/record/RecordHeading.svelte';
  import Moments from './Moments.svelte';
  import XpChart from './XpChart.svelte';

  const { owner, name: wanted = '' }: { owner: Owner | null; name?: string } = $props();
  const core = useCore('ledger', 'panes', 'stage');
  const records = $derived(recordsOf(core.ledger, owner));
  const names = $derived([...records.values()].map(({ name }) => name));

  let name = $derived(records.get(ownedKey(owner, wanted))?.name ?? names[0] ?? '');
  const moments = $derived(records.get(ownedKey(owner, name))?.moments ?? []);
  const now = $derived(moments.at(-1));
  const { checks, fell, expected } = $derived(
    againstTheOdds(moments.flatMap(({ mark }) => (mark.kind === 'check' ? mark : []))),
  );
</script>

<Dialog title="The record of {owner?.name ?? 'the world'}" size={now ? 'large' : 'small'}>
  {#if now}
    <Tabs label="Skills" tabs={names} vertical bind:value={name}>
      {#key name}
        <div class="stack">
          <RecordHeading
            {name}
            standing={now.tier ? `${tierAndDice(now.tier)} · ${figure(now.xp)} XP` : 'Not on the sheet'}
          />
          {#if moments.some(({ tier }) => tier)}<XpChart {moments} go={(place) => leaveFor(core, place)} />{/if}
          {#if checks > 0}
            <h4 class="caption">Against the odds</h4>
            <p>
              {figure(successesIn(fell))} of {counted(checks, 'check')} succeeded ({percent(
                successesIn(fell) / checks,
              )}), where the odds expected {percent(successesIn(expected) / checks)}.
              <span class="hint">Filled bars are the odds, and hollow ones what the dice gave.</span>
            </p>
            <BarChart label="Results against the odds" bars={outcomeBars(expected, checks, fell)} height={70} />
          {/if}
          <h4 class="caption">Line by line</h4>
          <Moments {moments} />
        </div>
      {/key}
    </Tabs>
  {:else}
    <p>There is no skill to tell of yet. Every check and award will be listed here.</p>
  {/if}
</Dialog>

<style>
  h4 {
    margin: 10px 0 0;
  }
</style>
