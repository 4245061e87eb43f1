<!-- @component The page's title, which can be typed over, and a line about it. -->
<script lang="ts">
  import { tick, untrack } from 'svelte';
  import { LIBRARY } from '#shared/pages/paths.ts';
  import { datesOf } from '#shared/systems/calendar/state.ts';
  import { counted } from '#shared/text/figures.ts';
  import { useCore } from '../../core/core.ts';
  import { wordCount } from '../../core/text/word-count.ts';
  import { usePageActs } from './page-acts.ts';
  import { usePane } from '../../core/panes/pane.svelte.ts';
  import { kindLabel } from '../../ui/page-kinds.ts';

  const { arranger, ledger, memory, stage, store } = useCore('arranger', 'ledger', 'memory', 'stage', 'store');
  const pane = usePane();
  const acts = usePageActs();

  /** A title is not the page's until the field is left, so until then it is remembered here. */
  const DRAFT = 'title.draft';
  type Draft = { path: string; title: string } | null;

  const page = $derived(pane.page);
  let title = $derived(page?.name ?? '');
  const words = pane.track((state) => state?.field(wordCount, false) ?? 0);
  const begun = $derived(
    page?.kind === 'entry' && ledger.isWhole
      ? ledger.summary(page.path).marks.find(({ mark }) => mark.stamp)?.mark.stamp
      : undefined,
  );
  const day = $derived(
    begun && !Number.isNaN(Date.parse(begun)) && new Date(begun).toLocaleDateString('en-GB', { dateStyle: 'long' }),
  );
  const about = $derived.by(() => {
    if (!page) return '';
    const kind = page.path.startsWith(`${LIBRARY}/`) ? `${kindLabel(page)} in the library` : kindLabel(page);
    const dates = page.kind === 'entry' && ledger.isWhole && datesOf(page.path, ledger.stateAfter(page.path));
    return [kind, dates || day].filter(Boolean).join(' · ');
  });

  /** After a reload or a crash, the title that was being typed is as it was left. */
  async function resume(field: HTMLTextAreaElement): Promise<void> {
    const draft = memory.get<Draft>(DRAFT, null);
    if (!draft || draft.path !== page?.path || store.readOnly) return;
    // Opening a page ends with the keyboard in its text.
    await tick();
    title = draft.title;
    field.focus();
  }

  function rename(): void {
    const [renamed, name] = [page, title];
    if (memory.get<Draft>(DRAFT, null) && !store.readOnly) memory.set(DRAFT, null);
    if (!renamed) return;
    stage.attempt(() => arranger.rename(renamed, name).finally(() => (title = page?.name ?? '')));
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.isComposing || !['Enter', 'Escape'].includes(event.key)) return;
    event.preventDefault();
    if (event.key === 'Escape') title = page?.name ?? '';
    pane.focus();
  }
</script>

{#if page}
  <header>
    <h1 aria-label={page.name}>
      <span aria-hidden="true">{title}&nbsp;</span>
      <textarea
        aria-label="Title"
        rows="1"
        spellcheck="false"
        readonly={!acts.can('rename', page)}
        bind:value={title}
        oninput={({ currentTarget }) => memory.set(DRAFT, { path: page.path, title: currentTarget.value })}
        onblur={rename}
        {@attach (field) => void untrack(() => resume(field))}
        {onkeydown}></textarea>
    </h1>
    <p>{about} · {counted(words(), 'word')}</p>
  </header>
{/if}

<style>
  header {
    margin-bottom: 16px;
  }

  /* The unseen span gives the heading the height of its words, and the field lies over it. */
  h1 {
    position: relative;
    font: 600 calc(var(--text-size) * 1.75) / 1.4 var(--prose);
    letter-spacing: -0.01em;
    overflow-wrap: anywhere;
  }

  span {
    visibility: hidden;
    white-space: pre-wrap;
  }

  textarea {
    position: absolute;
    inset: 0;
    width: 100%;
    padding: 0;
    overflow: hidden;
    border: 0;
    border-radius: 2px;
    outline-offset: 3px;
    letter-spacing: inherit;
    resize: none;
  }

  p {
    height: 20px;
    color: var(--muted);
    font-size: 12.5px;
    contain: strict;
  }
</style>
