<script lang="ts">
  import { untrack } from 'svelte';
  import type { LineInDoubt } from '#shared/export/doubts.ts';
  import {
    canSplit,
    printsFigures,
    usualOptions,
    type ExportOptions,
    type Format,
    type Site,
    type Style,
  } from '#shared/export/options.ts';
  import { entriesIn } from '#shared/export/outline.ts';
  import { useCore } from '../../core/core.ts';
  import StaleFigures from '../../core/StaleFigures.svelte';
  import Choice from '../../ui/Choice.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Field from '../../ui/Field.svelte';
  import { focusFirst } from '../../ui/focus.ts';
  import PathField from '../../ui/PathField.svelte';
  import Tick from '../../ui/Tick.svelte';
  import { copyEntry, LAST_OPTIONS, lastOptions, suggestedName, suggestedPath } from './choices.ts';
  import { typedPath, withEnding } from './disk-paths.ts';
  import CoverField from './CoverField.svelte';
  import Doubts from './Doubts.svelte';
  import MarkKinds from './MarkKinds.svelte';
  import Preview from './Preview.svelte';
  import { isReplacing, Transfer } from './transfer.svelte.ts';
  import TransferFoot from './TransferFoot.svelte';

  /** What stopped a copy of the open entry, if that is why the dialog opens. */
  const { entryDoubts = [] }: { entryDoubts?: readonly LineInDoubt[] } = $props();

  const LAST_PATH = 'export.path';
  const STYLES: { value: Style; label: string; hint: string }[] = [
    { value: 'full', label: 'Full', hint: 'Every mark, with its dice.' },
    { value: 'answers', label: 'Answers', hint: 'Questions and results in words, with no dice.' },
    { value: 'story', label: 'Story', hint: 'The prose, and the answers to scenes.' },
    { value: 'lonelog', label: 'Lonelog', hint: 'Marks in the solo players’ notation.' },
  ];
  const SITES: { value: Site | undefined; label: string }[] = [
    { value: undefined, label: 'Any reader' },
    { value: 'hugo', label: 'Hugo' },
    { value: 'jekyll', label: 'Jekyll' },
  ];

  const core = useCore('folder', 'host', 'ledger', 'memory', 'panes', 'settings', 'stage', 'start', 'store');
  const { host, memory, stage } = core;
  const form = $props.id();
  const transfer = new Transfer(host);
  const entries = core.ledger.directory.ofKind('entry');
  const open = core.panes.active.page?.kind === 'entry' ? core.panes.active.page.path : undefined;
  const formats: { value: Format; label: string }[] = [
    { value: 'md', label: 'Markdown' },
    { value: 'html', label: 'HTML' },
    { value: 'epub', label: 'EPUB' },
    ...(core.start.host === 'desktop' ? [{ value: 'pdf', label: 'PDF' } as const] : []),
  ];
  const spans = [
    { value: 'all', label: 'All' },
    ...(entries.length > 1 ? [{ value: 'range', label: 'A range' }] : []),
    ...(open ? [{ value: 'open', label: 'This entry' }] : []),
  ];

  const remembered = lastOptions(core);
  const chosen = $state({
    ...remembered,
    format: formats.find(({ value }) => value === remembered.format)?.value ?? 'md',
  });
  let span = $state(untrack(() => (entryDoubts.length > 0 ? 'open' : 'all')));
  const range = $state({ first: entries[0]?.path, last: entries.at(-1)?.path });

  const options: ExportOptions = $derived({
    ...$state.snapshot(chosen),
    split: chosen.split && canSplit(chosen.format),
    ...(span === 'range' && range),
    ...(span === 'open' && { first: open, last: open }),
  });
  /** The lines that stopped the last try, until the options change; and whether the player has let them pass. */
  let stop = $state.raw(untrack(() => ({ options, doubts: entryDoubts, ofCopy: true, passed: false })));
  const doubts = $derived(stop.options === options ? stop.doubts : []);
  const passed = $derived(stop.passed ? doubts : []);

  // What is folded away must not change an export unseen.
  const startsUnfolded = remembered.notesToSelf || remembered.trueNames || Object.keys(remembered.kinds).length > 0;
  let isUnfolded = $state(startsUnfolded);
  /** Counts the changes made to the campaign from here, each of which needs a new preview. */
  let changes = $state(0);
  let choices: HTMLElement;

  const ending = (): string => (options.split ? '' : `.${options.format}`);
  const name = (): string => suggestedName(core, ` export${ending()}`);
  let to = $state(suggestedPath(core, LAST_PATH, name()));

  const mendEnding = (): void => void (to = withEnding(to, ending()));

  $effect(() => {
    void [to, options];
    transfer.clear();
  });

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    // A copy reads one entry, so its lines are not all that an export could meet.
    const anyway = passed.length > 0 && !stop.ofCopy;
    const request = {
      options: { ...options, anyway },
      to: withEnding(typedPath(to), ending()),
      name: name(),
      replace: isReplacing(event),
    };
    memory.set(LAST_OPTIONS, $state.snapshot(chosen));
    void transfer.write(
      async () => {
        const outcome = await host.call('export.write', request);
        if (outcome.state !== 'stopped') return outcome;
        stop = { options, doubts: outcome.doubts, ofCopy: false, passed: false };
        return null;
      },
      (path) => {
        memory.set(LAST_PATH, path);
        stage.closeDialog();
        stage.notify(`Exported to ${path}`);
      },
    );
  }

  async function copy(): Promise<void> {
    memory.set(LAST_OPTIONS, $state.snapshot(chosen));
    const anyway = passed.some(({ page }) => page === open);
    const lines = await transfer.attempt(() => copyEntry(core, { ...options, anyway }));
    if (lines?.length === 0) stage.closeDialog();
    else if (lines) {
      span = 'open';
      stop = { options, doubts: lines, ofCopy: true, passed: false };
    }
  }
</script>

{#snippet entryOptions()}
  {#each entries as { path, number, name } (path)}
    <option value={path}>{number === null ? name : `${number}. ${name}`}</option>
  {/each}
{/snippet}

<Dialog title="Export" size="large">
  <form id={form} {onsubmit}>
    <div class="choices" bind:this={choices}>
      <div class="group">
        <span class="caption">Style</span>
        <Choice
          label="Style"
          options={STYLES}
          bind:value={chosen.style}
          onchange={(style) => Object.assign(chosen, { appendix: usualOptions(style).appendix, kinds: {} })}
        />
        <p class="hint">{STYLES.find(({ value }) => value === chosen.style)?.hint} Asides stay private.</p>
      </div>
      <div class="group">
        <span class="caption">Format</span>
        <Choice label="Format" options={formats} bind:value={chosen.format} onchange={mendEnding} />
        <Tick
          label="A file for each entry"
          bind:checked={chosen.split}
          disabled={!canSplit(chosen.format)}
          onchange={mendEnding}
        />
        {#if options.split && options.format === 'md'}
          <Choice label="For" labelled options={SITES} bind:value={chosen.site} />
        {/if}
      </div>
      <div class="group">
        <span class="caption">Entries</span>
        <Choice label="Entries" options={spans} bind:value={span} />
        {#if span === 'range'}
          <div class="range">
            <Field label="From"><select bind:value={range.first}>{@render entryOptions()}</select></Field>
            <Field label="To"><select bind:value={range.last}>{@render entryOptions()}</select></Field>
          </div>
        {/if}
      </div>
      <div class="group">
        <span class="caption">Include</span>
        <Tick label="Contents" bind:checked={chosen.contents} />
        <Tick label="The world" bind:checked={chosen.world} />
        <Tick label="The cast" bind:checked={chosen.cast} />
        <Tick label="The story so far" bind:checked={chosen.storySoFar} />
        {#if core.ledger.directory.ofKind('map').length > 0}<Tick label="Maps" bind:checked={chosen.maps} />{/if}
        <Tick label="Appendix of sheets and Facts" bind:checked={chosen.appendix} />
      </div>
      <details bind:open={isUnfolded}>
        <summary>Cover, kinds of mark and secrets</summary>
        {#if isUnfolded}
          <div class="folded">
            <CoverField bind:wanted={chosen.cover} onchange={() => changes++} />
            <MarkKinds style={chosen.style} bind:kinds={chosen.kinds} />
            <div class="group">
              <span class="caption">Secrets</span>
              <Tick label="Notes to self" bind:checked={chosen.notesToSelf} />
              <Tick label="True names of those known by an alias" bind:checked={chosen.trueNames} />
            </div>
          </div>
        {/if}
      </details>
    </div>
    {#if doubts.length > 0}
      <Doubts {doubts} bind:passed={() => stop.passed, (ticked) => (stop = { ...stop, passed: ticked })} />
    {:else}
      {#key changes}<Preview {host} {options} noted={transfer.outcome?.state !== 'done'} />{/key}
    {/if}
    <div class="place">
      {#if printsFigures(options)}
        <StaleFigures
          within={() => [entriesIn(core.ledger.directory, options)]}
          subject="{options.first} {options.last}"
          onact={() => focusFirst(choices)}
          onupdated={() => core.store.flush().then(() => changes++)}
        />
      {/if}
      <PathField
        {host}
        label="Save as"
        want="new file"
        bind:value={to}
        hint={options.split ? 'A new folder.' : undefined}
      />
    </div>
  </form>
  {#snippet footer()}
    <TransferFoot {transfer} {form} action="Export">
      {#if open}<button class="button" type="button" onclick={copy}>Copy this entry</button>{/if}
    </TransferFoot>
  {/snippet}
</Dialog>

<style>
  form {
    display: grid;
    grid-template: minmax(0, 1fr) auto / 330px minmax(0, 1fr);
    gap: 12px 24px;
    height: 100%;
  }

  .choices,
  .folded,
  .group {
    display: flex;
    flex-direction: column;
    gap: 7px;
  }

  .choices {
    gap: 18px;
    margin: -4px;
    padding: 4px;
    overflow: auto;
  }

  .folded {
    gap: 18px;
    margin-top: 12px;
  }

  .place {
    display: grid;
    grid-column: 1 / -1;
    gap: 12px;
  }

  .range {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 8px;
  }
</style>
