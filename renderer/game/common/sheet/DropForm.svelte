<!-- @component Takes something off a sheet, from now on. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { DetailDropMark, DropMark } from '#shared/systems/sheets/drop.ts';
  import type { SkillDropMark } from '#shared/systems/skills/drop.ts';
  import { useCore } from '../../../core/core.ts';
  import ChangeForm from './ChangeForm.svelte';
  import { Draft, type Opening, type SheetList } from './draft.svelte.ts';

  const props: Opening<DropMark | DetailDropMark | SkillDropMark> & { list: SheetList } = $props();
  const opening = untrack(() => ({ ...props }));
  const draft = new Draft(useCore('ledger', 'pen', 'settings', 'store'), opening.list, opening);

  function send(): unknown {
    const named = draft.named();
    if (!draft.state[draft.list].has(draft.key)) throw new Error(`“${named.name}” is not on the sheet at this point.`);
    const from = draft.list;
    if (from === 'details') return draft.write([{ kind: 'detail drop', from, ...named }]);
    return draft.write([from === 'skills' ? { kind: 'skill drop', from, ...named } : { kind: 'drop', from, ...named }]);
  }
</script>

<ChangeForm {draft} title="Take off the sheet" submit="Remove" says="Earlier entries keep it." onsubmit={send} />
