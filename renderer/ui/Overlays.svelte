<!-- @component The stage's dialog, menu and notices, and its voice for screen readers. -->
<script lang="ts">
  import Menu from './Menu.svelte';
  import Notices from './Notices.svelte';
  import { useStage } from './stage.svelte.ts';

  const stage = useStage();
</script>

{#if stage.openDialog}
  {#key stage.openDialog}<stage.openDialog.component {...stage.openDialog.props} />{/key}
{/if}

<section aria-label="Notices">
  {#if stage.openMenu}
    {#key stage.openMenu}<Menu menu={stage.openMenu} />{/key}
  {/if}
  <Notices />
  <div class="unseen" role="log" aria-live="polite" aria-label="Results">
    {#key stage.announcement}<p>{stage.announcement.text}</p>{/key}
  </div>
</section>

<style>
  .unseen {
    top: 0;
  }
</style>
