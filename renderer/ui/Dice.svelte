<!-- @component Dice, drawn as they are on a mark. -->
<script lang="ts">
  import { drawDice } from '#shared/marks/drawing/dice.ts';
  import type { Die } from '#shared/marks/kind.ts';

  const { dice }: { dice: readonly Die[] } = $props();
</script>

<!-- eslint-disable-next-line svelte/no-at-html-tags -- The drawing escapes a player's words. -->
<span>{@html drawDice(dice)}</span>

<style>
  span {
    display: inline-flex;
    font-size: 1.25em;
  }
</style>
