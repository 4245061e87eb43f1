<script lang="ts">
  import { VERSION } from '#shared/version.ts';
</script>

<div class="stack">
  <h3>Sortes {VERSION}</h3>
  <p>
    An offline journal for solo role-playing. It is free software under the MIT licence, and never uses the network.
  </p>
  <h4 class="caption">The rules come from</h4>
  <ul>
    <li><cite>The Overly Complicated 4D6 Oracle</cite> (dungeon.support)</li>
    <li><cite>The Oracle</cite>, by ejh, on the Risusiverse</li>
    <li>
      <cite>The Anti-Randomness Taskforce</cite>, whose beats follow Mike Pondsmith’s in <cite>Cyberpunk Red</cite>
    </li>
    <li><cite>The Weight of Mastery</cite></li>
  </ul>
  <h4 class="caption">With thanks for</h4>
  <ul>
    <li>
      The moves, oracles and assets of <cite>Ironsworn</cite>; the moves, oracles, themes and domains of
      <cite>Ironsworn: Delve</cite>; and the moves, oracles, assets, truths and foes of
      <cite>Ironsworn: Starforged</cite>. All are by Shawn Tomkin (ironswornrpg.com), from Datasworn, under CC BY 4.0.
    </li>
    <li>The typefaces Literata and Inter, under the SIL Open Font License</li>
  </ul>
</div>

<style>
  h3 {
    font: 600 20px var(--prose);
  }

  h4 {
    margin: 8px 0 -6px;
  }

  ul {
    padding-left: 18px;
    line-height: 1.7;
  }
</style>
