<!-- @component One open campaign: hands its parts to every feature, and every feature to the editor and the shell. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import type { OpenedCampaign } from '#shared/api.ts';
  import { providePlay, startPlay } from './campaign/play.ts';
  import { useSession } from './campaign/session.svelte.ts';
  import { FEATURES } from './features.ts';
  import Shell from './shell/Shell.svelte';
  import Overlays from './ui/Overlays.svelte';

  const { opened }: { opened: OpenedCampaign } = $props();
  const session = useSession();
  const play = providePlay(untrack(() => startPlay(session.host, session.start, session.stage, opened)));
  const { commands, desk } = play;

  commands.install(FEATURES.flatMap((feature) => feature(play)));
  session.attend(desk);
  onDestroy(() => play.close());

  $effect.pre(() => {
    const { extensions } = commands;
    void desk.readOnly;
    untrack(() => desk.equip(extensions));
  });
</script>

<Shell />
<Overlays />
