<script lang="ts">
  import { asFrontPage } from '#shared/game/new-campaign.ts';
  import { safeFileName } from '#shared/pages/names.ts';
  import { FIRST_ENTRY, FOLDERS, FRONT_PAGE, pagePath } from '#shared/pages/paths.ts';
  import { useSession } from '../../core/session.svelte.ts';
  import DialogForm from '../../ui/DialogForm.svelte';
  import Field from '../../ui/Field.svelte';
  import PathField from '../../ui/PathField.svelte';

  const session = useSession();
  let name = $state('');
  let parent = $state(session.start.home);

  async function make(): Promise<void> {
    const title = name.trim();
    if (!title) throw new Error('Give the campaign a name.');
    const files = [
      { path: FRONT_PAGE, content: asFrontPage('', safeFileName(title) === title ? undefined : title) },
      { path: pagePath(FOLDERS.entry, FIRST_ENTRY, 1), content: '' },
    ];
    await session.create(parent.trim(), safeFileName(title), files);
  }
</script>

<DialogForm title="New campaign" submit="Make the campaign" onsubmit={make}>
  <Field label="Name"><input class="prose" placeholder="The Salt Road" bind:value={name} /></Field>
  <PathField
    host={session.host}
    label="Place"
    want="folder"
    hint="The campaign is a folder of markdown files, made here."
    bind:value={parent}
  />
</DialogForm>
