<!-- @component The icon of a menu. It stands on every row and mark, where an icon from the library is too slow to draw. -->
<script lang="ts">
  const { size = 16 }: { size?: number } = $props();
</script>

<svg width={size} height={size} viewBox="0 0 16 16" aria-hidden="true">
  <path d="M3 8h0m5 0h0m5 0h0" stroke="currentColor" stroke-width="2.4" stroke-linecap="round" />
</svg>
