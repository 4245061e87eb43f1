<!-- @component Finds an asset by its name, its category or any word on it. What shows the card stands beside the list. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { holdsAll, readTerms } from '#shared/search/terms.ts';
  import type { Asset } from '#shared/systems/ironsworn/rulebook.ts';
  import { fold } from '#shared/text/fold.ts';
  import Choices from '../../../ui/Choices.svelte';
  import { Combobox } from '../../../ui/combobox.svelte.ts';

  interface Props {
    assets: readonly Asset[];
    rows: number;
    hintOf?: (asset: Asset) => string;
    /** Enter was pressed in the field. A click on the list only shows a card. */
    onenter: (asset: Asset, field: HTMLInputElement, event: KeyboardEvent) => unknown;
    children: Snippet<[Asset]>;
  }

  const { assets, rows, hintOf = ({ category }) => category, onenter, children }: Props = $props();
  const id = $props.id();
  let query = $state('');

  /** What is searched, from the best match to the loosest. */
  const indexed = $derived(
    assets.map((asset) => {
      const named = `${asset.name} ${asset.category}`;
      return {
        asset,
        tiers: [asset.name, named, `${named} ${asset.abilities.map(({ text }) => text).join(' ')}`].map((text) =>
          fold(text),
        ),
      };
    }),
  );
  const found = $derived.by(() => {
    const terms = readTerms(query);
    const ranked = indexed.map(({ asset, tiers }) => ({
      asset,
      tier: tiers.findIndex((text) => holdsAll(text, terms)),
    }));
    return ranked
      .filter(({ tier }) => tier >= 0)
      .sort((a, b) => a.tier - b.tier)
      .map(({ asset }) => asset);
  });
  const box = new Combobox(id, {
    items: () => found,
    keyOf: ({ name }) => name,
    pick: (asset, event) =>
      event instanceof KeyboardEvent ? onenter(asset, event.target as HTMLInputElement, event) : event.preventDefault(),
  });

  export const chosen = (): Asset | undefined => box.chosen;
</script>

<div class="picker" style:--rows={rows}>
  <div class="stack">
    <input
      {...box.field}
      aria-label="Asset"
      placeholder="A name, or any word on it"
      bind:value={query}
      oninput={() => box.reset()}
    />
    <Choices {box} label="Assets" items={found} nameOf={({ name }) => name} {hintOf} {rows}>
      No asset has such words.
    </Choices>
  </div>
  {#if box.chosen}{#key box.chosen}<div class="card">{@render children(box.chosen)}</div>{/key}{/if}
</div>

<style>
  .picker {
    display: grid;
    grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
    gap: 14px;
  }

  .card {
    display: grid;
    overflow-y: auto;
    align-content: start;
    gap: 8px;
    height: calc(var(--rows) * 30px + 40px);
    padding: 10px 14px;
    border: 1px solid var(--line);
    border-radius: 10px;
  }
</style>
