<!-- @component The card of an asset that is about to be taken. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Asset } from '#shared/systems/ironsworn/rulebook.ts';
  import CardFace from './CardFace.svelte';
  import type { Draft } from './draft.ts';

  type Props = { asset: Asset; draft: Draft; onchange: (draft: Draft) => unknown; children?: Snippet };

  const { asset, draft, onchange, children }: Props = $props();

  function mark(ability: number, isMarked: boolean): void {
    const others = draft.abilities.filter((each) => each !== ability);
    onchange({ ...draft, abilities: isMarked ? [...others, ability].sort() : others });
  }
</script>

<div class="head">
  <strong>{asset.name}</strong>
  <span class="hint">{asset.category}</span>
  {@render children?.()}
</div>
<CardFace
  {asset}
  marked={draft.abilities}
  options={draft.options}
  isDraft
  onability={mark}
  onoption={(label, value) => onchange({ ...draft, options: { ...draft.options, [label]: value } })}
/>

<style>
  .head {
    display: flex;
    align-items: baseline;
    gap: 8px;
  }

  strong {
    font: 600 16px/1.4 var(--prose);
  }

  .hint {
    flex: 1;
  }
</style>
