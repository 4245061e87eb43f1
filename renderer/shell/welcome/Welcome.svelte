<!-- @component What the window shows while no campaign is open. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { NewFile } from '#shared/api.ts';
  import { useSession } from '../../core/session.svelte.ts';
  import Dice from '../../ui/Dice.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import { manualCommand } from '../manual/command.ts';
  import { greyMenuUnderDialogs } from '../native-menu.svelte.ts';
  import NewCampaign from './NewCampaign.svelte';
  import OpenFolder from './OpenFolder.svelte';

  interface Props {
    bringIn: (restoring?: true) => unknown;
    loadSample: () => Promise<{ name: string; files: readonly NewFile[] }>;
  }

  const { bringIn, loadSample }: Props = $props();
  const session = useSession();
  const { host, stage } = session;
  const DICE = [2, 3, 5, 6].map((face) => ({ sides: 6, face, lit: face >= 4 }));

  stage.returnFocus = (): void => document.querySelector<HTMLElement>('main button')?.focus();

  const { run: openManual, ...manual } = manualCommand(stage, host);
  stage.attempt(() => host.call('menu.set', { commands: [manual] }));
  greyMenuUnderDialogs({ host, stage });
  $effect(() => host.on('command', () => stage.attempt(openManual)));

  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'F1') return;
    event.preventDefault();
    if (!stage.openDialog) stage.attempt(openManual);
  }

  /** The player's own copy, which is made the first time. */
  async function openSample(): Promise<void> {
    await session.open(await host.call('campaign.sample', await loadSample()));
  }

  async function openFolder(): Promise<void> {
    if (session.start.host === 'browser') return stage.dialog({ default: OpenFolder }, {});
    const folder = await host.call('path.pick', { title: 'Open a campaign', want: 'folder' });
    if (folder !== null) await session.open(folder);
  }

  async function forget(folder: string): Promise<void> {
    await host.call('campaign.forget', { folder });
    await session.refresh();
  }

  const WAYS = [
    {
      title: 'New campaign',
      hint: 'A character, a world, and something that will not wait.',
      run: () => stage.dialog({ default: NewCampaign }, {}),
    },
    { title: 'Try the sample', hint: 'A few evenings already played. The next question is yours.', run: openSample },
    { title: 'Open a folder', hint: 'A campaign from another laptop, or a synced drive.', run: openFolder },
    {
      title: 'Import a journal',
      hint: 'An Obsidian vault, or any folder of markdown.',
      run: () => bringIn(),
    },
  ];
</script>

<svelte:head><title>Sortes</title></svelte:head>
<svelte:window {onkeydown} />

<main {@attach () => stage.returnFocus()}>
  <header>
    <Dice dice={DICE} />
    <h1>Sortes</h1>
    <p>Write the story. Ask the dice. Keep it for years.</p>
  </header>

  {#if session.failure}<p class="failure" role="alert">{session.failure}</p>{/if}

  {#if session.start.recent.length > 0}
    <section aria-label="Recent campaigns">
      <h2 class="caption">Recent</h2>
      <ul class="unlisted">
        {#each session.start.recent as { folder, name } (folder)}
          <li>
            <button class="recent" onclick={() => session.open(folder)}>
              <span class="prose">{name}</span><span class="hint">{folder}</span>
            </button>
            <IconButton
              icon={X}
              label="Take {name} off this list"
              onclick={() => stage.attempt(() => forget(folder))}
            />
          </li>
        {/each}
      </ul>
    </section>
  {/if}

  <div class="ways">
    {#each WAYS as { title, hint, run } (title)}
      <button onclick={() => stage.attempt(run)}><strong>{title}</strong><span class="hint">{hint}</span></button>
    {/each}
  </div>
  <div class="more">
    <button class="link" onclick={() => stage.attempt(openManual)}>Read the manual</button>
    <button class="link" onclick={() => stage.attempt(() => bringIn(true))}>Restore a backup</button>
  </div>
</main>

<style>
  main {
    display: flex;
    flex-direction: column;
    justify-content: center;
    gap: 28px;
    max-width: 640px;
    min-height: 100vh;
    margin: 0 auto;
    padding: 32px 24px 64px;
  }

  header {
    font-size: 19px;
    text-align: center;
  }

  h1 {
    font: 600 52px/1.2 var(--prose);
    letter-spacing: -0.015em;
  }

  header p {
    color: var(--muted);
    font: italic 18px var(--prose);
  }

  .failure {
    padding: 10px 14px;
    border: 1px solid var(--no);
    border-radius: var(--radius);
    overflow-wrap: anywhere;
  }

  li {
    display: flex;
    align-items: center;
    border-bottom: 1px solid var(--line);
  }

  .recent {
    display: flex;
    flex: 1;
    align-items: baseline;
    justify-content: space-between;
    gap: 24px;
    min-width: 0;
    padding: 8px 8px 8px 0;
    white-space: nowrap;
  }

  .recent:hover {
    color: var(--accent);
  }

  .recent .hint {
    overflow: hidden;
    text-overflow: ellipsis;
  }

  .ways {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 12px;
  }

  .ways button {
    display: grid;
    align-content: start;
    gap: 2px;
    padding: 14px 16px;
    border: 1px solid var(--line);
    border-radius: 12px;
    background: var(--panel);
  }

  .ways button:hover {
    border-color: var(--accent);
  }

  .more {
    display: flex;
    justify-content: center;
    gap: 28px;
    margin-top: -10px;
  }

  strong {
    font: 600 17px/1.5 var(--prose);
  }
</style>
