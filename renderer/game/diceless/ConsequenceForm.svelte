<!-- @component Makes a Fact of something that a task left to happen. -->
<script lang="ts">
  import { LINK, unlink } from '#shared/markdown/links.ts';
  import { capitalised, tidy } from '#shared/marks/words.ts';
  import type { Owner } from '#shared/pages/directory.ts';
  import type { TaskMark } from '#shared/systems/diceless/task.ts';
  import type { Facts } from '#shared/systems/facts/fact.ts';
  import type { FactMark } from '#shared/systems/facts/stated.ts';
  import { useCore } from '../../core/core.ts';
  import Choice from '../../ui/Choice.svelte';
  import { established, unclaimed } from '../common/facts/fact-draft.ts';
  import Form from '../../ui/Form.svelte';
  import WordsInput from '../../ui/WordsInput.svelte';

  /** `standing` are the Facts at the task. */
  const { task, standing, onwrite }: { task: TaskMark; standing: Facts; onwrite: (facts: FactMark[]) => void } =
    $props();
  const { directory } = useCore('ledger').ledger;

  // svelte-ignore state_referenced_locally
  const { happens, owner = '', helpers } = task;
  const consequences = [...new Set(happens)].map((value) => ({ value, label: unlink(value) }));
  const helping = helpers.map((helper) => helper.replace(LINK, '$1'));
  const sharers = [...new Set([owner, ...helping].flatMap((link) => directory.owners(link)))];
  const bearers: { value: (Owner | null)[]; label: string }[] = [
    ...sharers.map((page) => ({ value: [page], label: page.name })),
    ...(sharers.length > 1 ? [{ value: sharers, label: 'Each of them' }] : []),
    { value: [null], label: 'The world' },
  ];

  let name = $state(capitalised(happens[0] ?? ''));
  let owners = $state.raw(bearers[0]?.value ?? []);

  function send(): void {
    if (!name.trim()) throw new Error('Say what is now true.');
    onwrite(
      owners.map((owner) => established(unclaimed({ sort: 'Fact', owner, name: tidy(name), value: 1 }, standing))),
    );
  }
</script>

<Form title="A consequence becomes a Fact" submit="Establish" onsubmit={send}>
  {#if consequences.length > 1}
    <Choice
      label="From"
      labelled
      options={consequences}
      value={happens[0]}
      onchange={(each) => (name = capitalised(each ?? ''))}
    />
  {/if}
  <WordsInput aria-label="Fact" placeholder="What is now true?" data-first bind:value={name} />
  {#if bearers.length > 1}<Choice label="True of" labelled options={bearers} bind:value={owners} />{/if}
  {#snippet footer()}<p class="hint">Word it as it now stands: “Winded”, “The dogs know her scent”.</p>{/snippet}
</Form>
