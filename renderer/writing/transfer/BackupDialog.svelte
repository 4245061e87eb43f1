<script lang="ts">
  import { useCore } from '../../core/core.ts';
  import { suggestedName } from './choices.ts';
  import SaveFileDialog from './SaveFileDialog.svelte';

  const core = useCore('folder', 'host', 'settings');
  // Swedish writes the local date as 2027-01-02, which sorts.
  const name = suggestedName(core, ` ${new Date().toLocaleDateString('sv')}.zip`);
</script>

<SaveFileDialog
  title="Back up"
  action="Back up"
  done="Backed up to"
  {name}
  lastPath="backup.path"
  write={(request) => core.host.call('backup.write', request)}
>
  One zip holds the whole campaign, with its images, history and trash, and the library’s pages that it uses. Keep it on
  another disk.
</SaveFileDialog>
