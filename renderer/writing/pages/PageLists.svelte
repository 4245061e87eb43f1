<script lang="ts">
  import { notesByKind } from '#shared/pages/note-kinds.ts';
  import { isInPlay } from '#shared/engine/in-play.ts';
  import { FRONT_PAGE } from '#shared/pages/paths.ts';
  import { useCore } from '../../core/core.ts';
  import { PAGE_KINDS } from '../../ui/page-kinds.ts';
  import Section from '../../ui/Section.svelte';
  import { usePageActs } from './page-acts.ts';
  import PageList from './PageList.svelte';

  const { commands, features, ledger, settings } = useCore('commands', 'features', 'ledger', 'settings');
  const acts = usePageActs();
  const LISTS = ['entry', 'character', 'note', 'map', 'table'] as const;
  const games = $derived(
    ledger.directory.ofKind('game').filter((page) => isInPlay(page, ledger.summary(FRONT_PAGE).front ?? {})),
  );
</script>

{#each LISTS as kind (kind)}
  {const { list: title, about: empty } = $derived(PAGE_KINDS[kind])}
  {const all = $derived([
    ...(kind === 'note' ? ledger.directory.ofKind('front') : []),
    ...ledger.directory.ofKind(kind).filter((page) => !page.noteKind),
  ])}
  {const pages = $derived(kind === 'character' ? all.filter((page) => features.isListed(page.path)) : all)}
  {#each kind === 'note' ? notesByKind(ledger.directory) : [] as group (group.title)}
    <Section
      title={group.title}
      add={{ label: `New ${group.kind}`, run: () => commands.run('page.newNote', group.kind) }}
    >
      <PageList pages={group.notes} isJournal={false} />
    </Section>
  {/each}
  {#if kind === 'map' ? pages.length > 0 : kind !== 'table' || settings.isOn('dice')}
    <Section {title} add={{ label: `New ${kind}`, run: () => acts.create(kind) }} empty={pages.length === 0 && empty}>
      {#if kind === 'entry' && pages.length > 1}
        <button class="story" onclick={() => commands.run('story.open')}>The story so far</button>
      {/if}
      {#if pages.length > 0}<PageList {pages} isJournal={kind === 'entry'} />{/if}
    </Section>
  {/if}
{/each}

{#if games.length > 0 && settings.isOn('moves')}
  <Section title={PAGE_KINDS.game.list} add={{ label: 'New game', run: () => commands.run('game.new') }}>
    <PageList pages={games} isJournal={false} />
  </Section>
{/if}

<style>
  :global(section):has(> .story) {
    --above-list: 28px;
  }

  .story {
    flex: none;
    height: 28px;
    margin: 0 -8px;
    padding: 0 8px;
    border-radius: 7px;
    color: var(--muted);
    outline-offset: -2px;
  }

  .story:hover {
    background: var(--hover);
  }
</style>
