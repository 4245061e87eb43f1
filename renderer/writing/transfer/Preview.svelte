<!-- @component The start of the export, as its options stand. -->
<script lang="ts">
  import type { Host } from '#shared/api.ts';
  import { messageOf } from '#shared/errors.ts';
  import type { ExportOptions } from '#shared/export/options.ts';
  import { counted, figure } from '#shared/text/figures.ts';
  import type { Preview } from '#shared/transfer-api.ts';
  import Notes from './Notes.svelte';

  /** `noted` lists what is left out. */
  const { host, options, noted }: { host: Host; options: ExportOptions; noted: boolean } = $props();
  let preview: (Preview & { isBook: boolean }) | null = $state.raw(null);
  let failure: string | null = $state(null);

  $effect(() => {
    const asked = options;
    let wanted = true;
    host.call('export.preview', asked).then(
      (made) => {
        if (wanted && made) [preview, failure] = [{ ...made, isBook: asked.format !== 'md' }, null];
      },
      (error: unknown) => {
        if (wanted) [preview, failure] = [null, messageOf(error)];
      },
    );
    return () => (wanted = false);
  });

  /** A link would lead the frame away from the book. The player's own `<` is escaped, so this meets only tags. */
  const unlinked = (html: string): string => html.replace(/<a href="[^"]*"/g, '<a');

  /** Browsers differ on whether Tab stops at a frame, and its keys never reach the dialog. So the sheet takes them. */
  function scrollBook(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
    const book = event.currentTarget.querySelector('iframe')?.contentDocument?.scrollingElement;
    if (!book) return;
    const [line, page, all] = [40, book.clientHeight - 40, book.scrollHeight];
    const steps: Record<string, number> = {
      ArrowUp: -line,
      ArrowDown: line,
      PageUp: -page,
      PageDown: page,
      ' ': event.shiftKey ? -page : page,
      Home: -all,
      End: all,
    };
    const step = steps[event.key];
    if (step === undefined) return;
    event.preventDefault();
    book.scrollBy(0, step);
  }

  /** After a click in the book, Escape must still close the dialog. */
  function hearEscape({ currentTarget }: Event): void {
    const frame = currentTarget as HTMLIFrameElement;
    frame.contentDocument?.addEventListener(
      'keydown',
      ({ key }) => key === 'Escape' && frame.closest('dialog')?.close(),
    );
  }
</script>

<section aria-label="Preview">
  <div class="sheet">
    {#if failure}
      <p class="error" role="alert">{failure}</p>
    {:else if preview?.isBook}
      <!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions -->
      <div class="book" role="group" aria-label="Pages" tabindex="0" onkeydown={scrollBook}>
        {#key preview}
          <!-- It runs no script. It shares our origin only so that it can be scrolled from here. -->
          <iframe
            title="The book"
            tabindex="-1"
            sandbox="allow-same-origin"
            srcdoc={unlinked(preview.text)}
            onload={hearEscape}
          ></iframe>
        {/key}
      </div>
    {:else if preview}
      <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
      <pre tabindex="0">{preview.text}</pre>
    {/if}
  </div>
  {#if preview}
    <p class="hint">
      {#if preview.shown < preview.entries}Showing the first {figure(preview.shown)} of{/if}
      {counted(preview.entries, 'entry', 'entries')}
    </p>
    {#if noted}<Notes notes={preview.notes} />{/if}
  {/if}
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    gap: 6px;
    min-width: 0;
    min-height: 0;
  }

  .sheet {
    flex: 1;
    min-height: 0;
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--panel);
  }

  .sheet:has(.book:focus-visible) {
    outline: 2px solid var(--accent);
    outline-offset: -1px;
  }

  .book,
  iframe,
  pre {
    display: block;
    width: 100%;
    height: 100%;
    margin: 0;
    border: 0;
    outline-offset: -2px;
  }

  pre,
  .error {
    padding: 16px 20px;
  }

  pre {
    overflow: auto;
    font: 12.5px/1.55 var(--code);
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
</style>
