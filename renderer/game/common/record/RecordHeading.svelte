<!-- @component What one tab of a record is about, and how that stands. It takes the keyboard when the dialog opens. -->
<script lang="ts">
  const { name, standing }: { name: string; standing: string } = $props();
</script>

<h3 tabindex="-1" data-first>{name} <span class="hint">{standing}</span></h3>

<style>
  h3 {
    outline: none;
    font: 600 20px var(--prose);
  }

  .hint {
    margin-left: 6px;
    font: 13px var(--controls);
  }
</style>
