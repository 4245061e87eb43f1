<script lang="ts"></script>

<p>
  A sitting opens with a <b>Hook</b>. After one with action comes <b>Info</b>, after a cerebral one <b>Action</b>, and
  from there the two take turns. Each beat poses a question, and lasts until it is settled.
</p>
<p>
  End with a <b>Climax</b> that draws on the beats before it and a <b>Revelation</b> that points ahead, or with a
  <b>Cliffhanger</b>, which becomes the next Hook.
</p>
