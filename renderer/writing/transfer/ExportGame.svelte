<script lang="ts">
  import type { Page } from '#shared/pages/directory.ts';
  import { fileStem } from '#shared/pages/paths.ts';
  import { useCore } from '../../core/core.ts';
  import SaveFileDialog from './SaveFileDialog.svelte';

  const { page }: { page: Page } = $props();
  const { host } = useCore('host');
</script>

<SaveFileDialog
  title="Export “{page.name}”"
  action="Export"
  done="Exported to"
  name="{fileStem(page.path)}.md"
  lastPath="game.path"
  write={(request) => host.call('export.game', { ...request, path: page.path })}
>
  One markdown file holds the game and the tables on its page, without your asides. Anyone with Sortes can import it.
</SaveFileDialog>
