<!-- @component The manual's pages, and the headings of the one that is open. It is one stop for Tab, and the arrows move in it. -->
<script lang="ts">
  import { stepped } from '../../ui/list-keys.ts';
  import { hrefOf } from './html.ts';
  import { CONTENTS, PAGES, PARTS } from './pages.ts';

  const { open }: { open: string } = $props();
  const headings = $derived(PAGES.get(open)?.sections.filter(({ level }) => level === 2) ?? []);
  let list: HTMLElement;

  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLAnchorElement }): void {
    const links = [...list.querySelectorAll('a')];
    const next = stepped(event.key, links.indexOf(event.currentTarget), links.length);
    if (next === undefined) return;
    event.preventDefault();
    links[next]?.focus();
  }

  function keepInView(link: HTMLElement): void {
    // The dialog is not yet shown when its parts are mounted.
    queueMicrotask(() => link.parentElement?.scrollIntoView({ block: 'nearest' }));
  }
</script>

{#snippet page(path: string, title: string)}
  {const isOpen = $derived(path === open)}
  <a
    href={hrefOf({ path })}
    aria-current={isOpen ? 'page' : undefined}
    tabindex={isOpen ? 0 : -1}
    {onkeydown}
    {@attach isOpen && keepInView}
  >
    {title}
  </a>
{/snippet}

<nav aria-label="Contents" bind:this={list}>
  <div>{@render page(CONTENTS, 'Contents')}</div>
  {#each PARTS as part (part.title)}
    <h3 class="caption">{part.title}</h3>
    <ul class="unlisted">
      {#each part.pages as { path, title } (path)}
        <li>
          {@render page(path, title)}
          {#each path === open ? headings : [] as { anchor, title } (anchor)}
            <a class="heading" href={hrefOf({ path, anchor })} tabindex="-1" {onkeydown}>{title}</a>
          {/each}
        </li>
      {/each}
    </ul>
  {/each}
</nav>

<style>
  nav {
    overflow-y: auto;
  }

  h3 {
    margin: 16px 10px 4px;
  }

  a {
    display: block;
    padding: 4px 10px;
    border-radius: 6px;
    color: inherit;
    text-decoration: none;
    outline-offset: -2px;
  }

  a:hover {
    background: var(--hover);
  }

  a[aria-current] {
    background: var(--wash);
    color: var(--accent);
    font-weight: 600;
  }

  .heading {
    margin-left: 14px;
    border-left: 1px solid var(--line);
    border-radius: 0 6px 6px 0;
    color: var(--muted);
    font-size: 13px;
  }
</style>
