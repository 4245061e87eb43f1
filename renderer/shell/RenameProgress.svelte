<!-- @component In the bar: how far the links have followed a rename. -->
<script lang="ts">
  import type { RenameProgress } from '#shared/api.ts';

  const { rename }: { rename: RenameProgress } = $props();
  const doing = $derived(rename.isBeingUndone ? 'Undoing the rename' : 'Renaming links');
  const percent = $derived(Math.floor((100 * rename.done) / Math.max(rename.total, 1)));
</script>

<span data-renaming title={rename.cause ?? 'You can play on, or close Sortes. It is finished at the next opening.'}>
  {doing}, {percent}%{rename.cause ? ` (held up: ${rename.cause})` : ''} ·
</span>

<style>
  span {
    overflow: hidden;
    font-variant-numeric: tabular-nums;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
