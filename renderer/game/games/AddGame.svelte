<!-- @component Puts a game in play: from a file that someone has shared, or from the library. -->
<script lang="ts">
  import { readGameFile, type GameFile } from '#shared/engine/read/file.ts';
  import { messageOf } from '#shared/errors.ts';
  import type { Page } from '#shared/pages/directory.ts';
  import { LIBRARY_GAMES } from '#shared/pages/paths.ts';
  import { counted } from '#shared/text/figures.ts';
  import { useCore } from '../../core/core.ts';
  import Choice from '../../ui/Choice.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { contentsOf } from './contents.ts';
  import { isPlayed, setPlayed } from './shelf.ts';

  const core = useCore('arranger', 'index', 'journal', 'ledger', 'stage', 'store');
  const { arranger, journal, ledger, stage } = core;

  const HOMES = [
    { value: false, label: 'This campaign' },
    { value: true, label: 'The library', note: 'any campaign' },
  ];

  let picker: HTMLInputElement;
  let file: GameFile | undefined = $state.raw();
  let shared = $state(false);
  let failure = $state('');
  let busy = $state(false);
  const unplayed = $derived(ledger.directory.ofKind('game').filter((page) => !isPlayed(core, page)));

  async function attempt(work: () => Promise<unknown>): Promise<void> {
    [busy, failure] = [true, ''];
    await work().catch((error: unknown) => (failure = messageOf(error)));
    busy = false;
  }

  const take = (chosen: File | undefined): Promise<void> =>
    attempt(async () => {
      if (!chosen) return;
      file = undefined;
      file = await readGameFile(chosen, async () => decoded(chosen));
    }).finally(() => (picker.value = ''));

  async function decoded(chosen: File): Promise<string> {
    const bytes = await chosen.arrayBuffer();
    try {
      return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    } catch (error) {
      throw new Error(`${chosen.name} is not UTF-8 text. Save it as that, and try again.`, { cause: error });
    }
  }

  function ondrop(event: DragEvent): void {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    void take(event.dataTransfer.files[0]);
  }

  async function play(page: Page): Promise<void> {
    await setPlayed(core, page, true);
    stage.closeDialog();
    stage.notify(`“${page.name}” is in play.`, { title: 'Show', run: () => journal.open(page.path, { line: 1 }) });
  }

  async function keep({ game, text }: GameFile): Promise<void> {
    const path = await arranger.create('game', game.name, text, shared ? LIBRARY_GAMES : undefined);
    const page = ledger.directory.at(path);
    if (page && shared) await setPlayed(core, page, true);
    stage.closeDialog();
    await journal.open(path, { line: 1 });
  }
</script>

<svelte:window {ondrop} ondragover={(event) => event.preventDefault()} />

<Dialog title="Import a game">
  <div class="stack">
    <div class="row">
      <button class="button" data-first onclick={() => picker.click()}>Choose a file…</button>
      <span class="hint">A game is one markdown file. You can also drop it here.</span>
    </div>
    <input type="file" hidden accept=".md,.markdown,.txt" bind:this={picker} onchange={() => take(picker.files?.[0])} />
    <div role="status">
      {#if file}
        {const { name, problems } = $derived(file.game)}
        <p><strong>{name}</strong> <span class="hint">{contentsOf(file.game)}</span></p>
        {#if problems.length > 0}
          <p class="error">It has {counted(problems.length, 'problem')}, which its page will show at their lines.</p>
        {/if}
      {/if}
    </div>
    {#if unplayed.length > 0}
      <ul class="unlisted stack" aria-label="Games in the library">
        {#each unplayed as page (page.path)}
          {const game = $derived(ledger.summary(page.path).game)}
          <li class="row">
            <span class="name">
              {page.name} <span class="hint">Library{game ? ` · ${contentsOf(game)}` : ''}</span>
            </span>
            <button class="button small" aria-label="Play {page.name} here" onclick={() => attempt(() => play(page))}>
              Play here
            </button>
          </li>
        {/each}
      </ul>
    {/if}
    {#if failure}<p class="error" role="alert">{failure}</p>{/if}
  </div>
  {#snippet footer()}
    <div class="name"><Choice label="Keep in" labelled options={HOMES} bind:value={shared} /></div>
    <button class="primary" disabled={!file || busy} onclick={() => attempt(async () => file && keep(file))}>
      Import
    </button>
  {/snippet}
</Dialog>

<style>
  .name {
    margin-right: auto;
  }
</style>
