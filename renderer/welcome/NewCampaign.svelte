<script lang="ts">
  import { withFrontMatter } from '#shared/pages/front-matter.ts';
  import { safeFileName } from '#shared/pages/names.ts';
  import { FIRST_ENTRY, FOLDERS, FORMAT, FRONT_PAGE, pagePath } from '#shared/pages/paths.ts';
  import { useSession } from '../campaign/session.svelte.ts';
  import Dialog from '../ui/Dialog.svelte';
  import Field from '../ui/Field.svelte';
  import PathField from '../ui/PathField.svelte';
  import { messageOf } from '../ui/stage.svelte.ts';

  const session = useSession();
  const id = $props.id();
  let name = $state('');
  let parent = $state(session.start.home);
  let error = $state('');

  async function make(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const title = name.trim();
    const bare = withFrontMatter('', ['sortes'], FORMAT);
    const files = [
      { path: FRONT_PAGE, content: safeFileName(title) === title ? bare : withFrontMatter(bare, ['title'], title) },
      { path: pagePath(FOLDERS.entry, FIRST_ENTRY, 1), content: '' },
    ];
    if (!title) error = 'Give the campaign a name.';
    else
      await session
        .create(parent.trim(), safeFileName(title), files, true)
        .catch((thrown) => (error = messageOf(thrown)));
  }
</script>

<Dialog title="New campaign">
  <form {id} class="stack" onsubmit={make}>
    <Field label="Name"><input class="prose" placeholder="The Salt Road" bind:value={name} /></Field>
    <PathField
      host={session.host}
      label="Place"
      want="folder"
      hint="The campaign is a folder of markdown files, made here."
      bind:value={parent}
    />
    {#if error}<p class="error" role="alert">{error}</p>{/if}
  </form>
  {#snippet footer()}<button class="primary" form={id}>Make the campaign</button>{/snippet}
</Dialog>
