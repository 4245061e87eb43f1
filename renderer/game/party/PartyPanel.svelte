<!-- @component The party in the player's order, and the foes that it is fighting. -->
<script lang="ts">
  import { tick } from 'svelte';
  import type { Owner } from '#shared/pages/directory.ts';
  import { useCore } from '../../core/core.ts';
  import Section from '../../ui/Section.svelte';
  import type { MenuItem } from '../../ui/stage.svelte.ts';
  import { useCast } from '../common/sheet/cast.svelte.ts';
  import { dismiss, moveMember, setInParty } from './acts.ts';
  import Member from './Member.svelte';

  const cast = useCast();
  const core = useCore('commands', 'ledger', 'memory', 'moment', 'panes', 'pen', 'settings', 'stage');
  const { commands, ledger, memory, moment, panes, stage } = core;
  const { party, foes } = $derived(cast);
  let dragged: Owner | undefined;

  const move = (member: Owner, to: number): Promise<void> => moveMember(core, party, member, to);

  function memberActs(member: Owner, at: number): MenuItem[] {
    return [
      { title: 'Open the sheet', run: () => panes.journal.open(member.path) },
      ...(at > 0 ? [{ title: 'Move up', key: 'Alt-ArrowUp', run: () => move(member, at - 1) }] : []),
      ...(at < party.length - 1 ? [{ title: 'Move down', key: 'Alt-ArrowDown', run: () => move(member, at + 1) }] : []),
      { title: 'Leave the party', run: () => setInParty(core, party, member, false) },
    ];
  }

  function foeActs(foe: Owner): MenuItem[] {
    const link = moment.state.foes.get(foe.path)?.note;
    const note = link && ledger.directory.owner(link);
    return [
      ...(note ? [{ title: `Open “${note.name}” beside`, run: () => panes.openBeside(note.path) }] : []),
      { title: 'Leave the fight', run: () => dismiss(core, foe) },
    ];
  }

  function add(anchor: HTMLElement): void {
    const joining = cast.living
      .filter((each) => !party.includes(each))
      .map((each) => ({ title: `${each.name} joins`, run: () => setInParty(core, party, each, true) }));
    stage.menu('Add', anchor, joining, [
      { title: 'A new character…', run: () => commands.run('page.newCharacter') },
      { title: 'A foe…', run: () => commands.run('foe.add') },
    ]);
  }

  function onkeydown(event: KeyboardEvent, member: Owner, at: number): void {
    const step = event.altKey ? { ArrowUp: -1, ArrowDown: 1 }[event.key] : undefined;
    if (!step) return;
    event.preventDefault();
    const held = event.target as HTMLElement;
    stage.attempt(async () => {
      await move(member, at + step);
      await tick();
      held.focus();
    });
  }
</script>

{#if cast.showsParty}
  <Section
    title="The party"
    bind:folded={() => memory.get('folded.party', false), (folded) => memory.set('folded.party', folded)}
    add={{ label: 'Add to the party, or a foe', run: add }}
  >
    <ul class="unlisted">
      {#each party as member, at (member.path)}
        <Member
          owner={member}
          acts={memberActs(member, at)}
          isPlayed={member.path === cast.active?.path}
          onchoose={member.kind === 'character' ? () => cast.activate(member) : undefined}
          draggable="true"
          ondragstart={() => (dragged = member)}
          ondragend={() => ((dragged = undefined), panes.focus())}
          ondragover={(event) => dragged && event.preventDefault()}
          ondrop={() => stage.attempt(() => dragged && move(dragged, at))}
          onkeydown={(event) => onkeydown(event, member, at)}
        />
      {/each}
    </ul>
  </Section>
{/if}
{#if foes.length > 0}
  <Section
    title={party.length > 1 ? 'Against them' : 'Foes'}
    add={{ label: 'Add a foe', run: () => commands.run('foe.add') }}
  >
    {#snippet tools()}<button class="link" onclick={() => commands.run('fight.end')}>End the fight</button>{/snippet}
    <ul class="unlisted">
      {#each foes as foe (foe.path)}<Member owner={foe} acts={foeActs(foe)} />{/each}
    </ul>
  </Section>
{/if}

<style>
  .link {
    min-height: 24px;
    margin-right: 4px;
    font-size: 12px;
  }
</style>
