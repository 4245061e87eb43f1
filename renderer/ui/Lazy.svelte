<!--
  @component Shows what `load` gives, and asks for it only once: put it in a `{#key}` to load another. A bare
  `{#await load()}` can start afresh, and lose what was typed in it, though nothing that it reads has changed. Svelte
  runs a block again unasked when an effect writes to any state that the block depends on, however indirectly.
-->
<script lang="ts" generics="Loaded">
  import { untrack, type Snippet } from 'svelte';

  const { load, children }: { load: () => Promise<Loaded>; children: Snippet<[Loaded]> } = $props();
  const loading = untrack(() => load());
</script>

{#await loading then loaded}{@render children(loaded)}{/await}
