<!-- @component Gives a character a new asset. -->
<script lang="ts">
  import type { Owner } from '#shared/pages/directory.ts';
  import { cardsOf } from '#shared/systems/ironsworn/cards.ts';
  import type { Asset, Rulebook } from '#shared/systems/ironsworn/rulebook.ts';
  import { useCore } from '../../../core/core.ts';
  import Form from '../../../ui/Form.svelte';
  import { COSTS, experienceOf, playNow, spending } from './acts.ts';
  import AssetPicker from './AssetPicker.svelte';
  import { draftMarks, draftOf, type Draft } from './draft.ts';
  import DraftCard from './DraftCard.svelte';

  const props: { rulebook: Rulebook; owner: Owner | null } = $props();
  // svelte-ignore state_referenced_locally
  const { rulebook, owner } = props;
  const core = useCore('ledger', 'pen');
  const held = cardsOf(playNow(core), owner).map(({ asset }) => asset);
  const assets = rulebook.assets.filter((asset) => !held.includes(asset));
  const experience = experienceOf(playNow(core), owner);

  let picker: AssetPicker | undefined = $state();
  let edited: Draft | undefined = $state.raw();
  let pays = $state(experience >= COSTS.asset);
  const draftFor = (asset: Asset): Draft => (edited?.name === asset.name ? edited : draftOf(asset));

  function send(): void {
    const [asset, play] = [picker?.chosen(), playNow(core)];
    if (!asset) throw new Error('Choose an asset first.');
    core.pen.record([
      ...draftMarks(play, owner, asset, draftFor(asset)),
      ...spending(play, owner, pays ? COSTS.asset : 0),
    ]);
  }
</script>

<Form title="New asset for {owner?.name ?? 'the world'}" submit="Take" onsubmit={send}>
  <AssetPicker bind:this={picker} {assets} rows={8} onenter={(_, field) => field.form?.requestSubmit()}>
    {#snippet children(asset)}
      <DraftCard {asset} draft={draftFor(asset)} onchange={(draft) => (edited = draft)} />
    {/snippet}
  </AssetPicker>
  {#snippet footer()}
    {#if experience >= COSTS.asset}
      <label class="row">
        <input type="checkbox" bind:checked={pays} />Spend {COSTS.asset} of {experience} experience
      </label>
    {/if}
  {/snippet}
</Form>
