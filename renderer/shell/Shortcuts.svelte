<script lang="ts">
  import { nameOf } from '../core/command.ts';
  import { useCore } from '../core/core.ts';
  import Dialog from '../ui/Dialog.svelte';

  const { commands } = useCore('commands');
  const keyed = commands.list.filter(({ id }) => commands.keys.keyOf(id));
  const menus = [...new Set(keyed.map((command) => command.menu))];
</script>

<Dialog title="Keyboard shortcuts" size="large">
  <div class="columns" tabindex="-1" data-first>
    {#each menus as menu (menu)}
      <section>
        <h3 class="caption">{menu}</h3>
        <dl>
          {#each keyed.filter((command) => command.menu === menu) as command (command.id)}
            <div>
              <dt>{nameOf(command)}</dt>
              <dd><kbd>{commands.keyLabel(command.id)}</kbd></dd>
            </div>
          {/each}
        </dl>
      </section>
    {/each}
  </div>
  {#snippet footer()}
    <button class="button" onclick={() => commands.run('manual')}>Manual</button>
    <button class="button" onclick={() => commands.run('settings.open', 'Keys')}>Change keys…</button>
  {/snippet}
</Dialog>

<style>
  .columns {
    columns: 280px;
    column-gap: 36px;
    outline: none;
  }

  section {
    margin-bottom: 20px;
    break-inside: avoid;
  }

  dl div {
    display: flex;
    justify-content: space-between;
    gap: 12px;
    padding: 4px 0;
    border-bottom: 1px solid var(--line);
  }
</style>
