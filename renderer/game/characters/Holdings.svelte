<!-- @component The lists that each system keeps on an owner's sheet. -->
<script lang="ts">
  import type { Owner } from '#shared/pages/directory.ts';
  import { useCore } from '../../core/core.ts';

  const { owner, isOnPage }: { owner: Owner | null; isOnPage?: boolean } = $props();
  const { features } = useCore('features');
</script>

<div>
  {#each features.sheetParts as part (part)}<part.lists {owner} {isOnPage} />{/each}
</div>

<style>
  div > :global(ul + ul) {
    margin-top: 12px;
  }

  /* More lines like those above it. */
  div > :global(ul + ul.runs-on) {
    margin-top: 0;
  }

  div > :global(.columns) {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(250px, 100%), 1fr));
    column-gap: 28px;
  }
</style>
