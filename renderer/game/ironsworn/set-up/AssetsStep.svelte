<!-- @component A new character's assets. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Asset, Rulebook } from '#shared/systems/ironsworn/rulebook.ts';
  import AssetPicker from '../sheet/AssetPicker.svelte';
  import { draftOf, type Draft } from '../sheet/draft.ts';
  import DraftCard from '../sheet/DraftCard.svelte';
  import type { AssetsAnswer } from './answers.ts';

  let { answer = $bindable(), name, rulebook }: { answer: AssetsAnswer; name: string; rulebook: Rulebook } = $props();

  /** In pixels. Below it, the list gives up some rows so that what is taken stays in sight. */
  const SHORT_WINDOW = 720;
  let innerHeight = $state(SHORT_WINDOW);

  // A deed is earned in play.
  const assets = $derived(rulebook.assets.filter(({ category }) => category !== 'Deed'));
  const usual = $derived(
    rulebook.id === 'starforged' ? 'two paths and one more asset, besides the starship' : 'three assets',
  );
  const takenAs = (asset: Pick<Asset, 'name'>): Draft | undefined => answer.find((each) => each.name === asset.name);

  function take(draft: Draft): void {
    answer = takenAs(draft) ? answer.map((each) => (each.name === draft.name ? draft : each)) : [...answer, draft];
  }

  function putBack(asset: Pick<Asset, 'name'>): void {
    answer = answer.filter((each) => each.name !== asset.name);
  }

  function takeByKey(asset: Asset, field: HTMLInputElement, event: KeyboardEvent): void {
    // That is the key for the next step.
    if (event.ctrlKey || event.metaKey) return;
    take(takenAs(asset) ?? draftOf(asset));
    field.select();
  }
</script>

<svelte:window bind:innerHeight />

<p class="hint">{name} starts with {usual}. Enter takes the one that is shown.</p>
<AssetPicker
  {assets}
  rows={innerHeight < SHORT_WINDOW ? 8 : 11}
  hintOf={(asset) => (takenAs(asset) ? 'Taken ✓' : asset.category)}
  onenter={takeByKey}
>
  {#snippet children(asset)}
    <DraftCard {asset} draft={takenAs(asset) ?? draftOf(asset)} onchange={take}>
      <button class="button small" onclick={() => (takenAs(asset) ? putBack(asset) : take(draftOf(asset)))}>
        {takenAs(asset) ? 'Put back' : 'Take'}
      </button>
    </DraftCard>
  {/snippet}
</AssetPicker>
<div class="row" role="group" aria-label="Taken" aria-live="polite">
  {#each answer as draft (draft.name)}
    <button class="button small taken" aria-label="Put back {draft.name}" onclick={() => putBack(draft)}>
      {draft.name}<X size={13} />
    </button>
  {/each}
</div>

<style>
  p {
    margin-top: -8px;
  }

  .taken {
    border-color: var(--accent);
    background: var(--wash);
    color: var(--accent);
  }
</style>
