<script lang="ts">
  import { formulaWorking } from '#shared/dice/formula.ts';
  import { diceOf } from '#shared/dice/throw.ts';
  import { withTyped } from '#shared/dice/typed.ts';
  import type { Move } from '#shared/engine/game.ts';
  import { playMove, type MoveMarks } from '#shared/game/moves.ts';
  import { tidy } from '#shared/marks/words.ts';
  import { diceRolls, onSameDice } from '#shared/systems/rolls/making.ts';
  import type { Roll, RollMark } from '#shared/systems/rolls/roll.ts';
  import type { MarkAt } from '../../core/feature.ts';
  import { makeRolls, usualFaces, writeRolls, type Faces } from '../common/rolls.ts';
  import { inMidSentence } from '../../core/text/sentences.ts';
  import { useCore } from '../../core/core.ts';
  import Field from '../../ui/Field.svelte';
  import Form from '../../ui/Form.svelte';
  import DiceInput from '../common/rolls/DiceInput.svelte';
  import RollOptions from '../common/rolls/RollOptions.svelte';
  import { SheetDice } from '../common/rolls/sheet-dice.ts';
  import { useCast } from '../common/sheet/cast.svelte.ts';
  import Working from './Working.svelte';

  type Props = {
    /** The mark to replace. Without `given` it is being edited, and starts with its own faces. */
    at?: MarkAt<RollMark>;
    /** Dice that are already chosen, and wait only for their faces. */
    given?: string;
  };

  const props: Props = $props();
  // svelte-ignore state_referenced_locally
  const { at, given } = props;
  const core = useCore('dice', 'journal', 'ledger', 'memory', 'pen', 'settings', 'store');
  const thrown = given ? undefined : at?.mark.throws[0];
  const start: Faces = thrown
    ? { source: at?.mark.formula ? 'formula' : 'real', typed: thrown.faces.join(' ') }
    : usualFaces(core);

  let text = $state(given ?? thrown?.dice ?? core.memory.get('dice.last', ''));
  let purpose = $state(at?.mark.purpose ?? '');
  let { source, typed } = $state(start);
  let inline = $state(at ? at.mark.kind === 'inline roll' : !!given || inMidSentence(core.journal.view.state));

  const reader = new SheetDice(core, useCast(), () => (at ? core.ledger.stateBefore(at) : core.pen.state()));
  const reading = $derived(reader.read(text));

  const working = $derived.by(() => {
    if (source !== 'formula') return [];
    try {
      const rolls = chosenRolls();
      const from = rolls[0]?.formula;
      return typeof from === 'object' ? formulaWorking(from, diceOf(rolls.flatMap((roll) => roll.throws))) : [];
    } catch {
      // Rolling says what is wrong. Until then there is only nothing to work out.
      return [];
    }
  });

  /** An edit keeps its result until the dice are changed, and a formula's faces for as long as they are the same dice. */
  function chosenRolls(): Roll[] {
    const edited = thrown && source === start.source && typed === start.typed ? at?.mark : undefined;
    if (edited && text === thrown?.dice) {
      const { throws, formula, rerolled, result, fell } = edited;
      return [{ throws, formula, rerolled, result, fell }];
    }
    if ('error' in reading) throw reading.error;
    const rolling = diceRolls('rolls' in reading ? reading.rolls : []);
    const kept = edited?.formula && onSameDice(edited, rolling);
    return kept ? [kept] : makeRolls(core, rolling, { source, typed });
  }

  /** Like a skill check, it has a line of its own and never uses the formula. */
  function writeCheck(check: Move, words?: string): void {
    if (at && inline) throw new Error('A check takes a line of its own, so a roll in a sentence cannot become one.');
    const play = (dice = core.dice): MoveMarks => playMove(reader.attempt(check, tidy(purpose) || words), dice);
    const marks = source === 'real' ? withTyped(typed, play) : play();
    if (at) core.pen.replace([at, marks]);
    else core.pen.write(marks);
  }

  function write(): void {
    if ('check' in reading) return writeCheck(reading.check, reading.purpose);
    const rolls = chosenRolls();
    if (at && inline && rolls.length > 1) throw new Error('A roll in a sentence can only be changed into one roll.');
    writeRolls(core, rolls, { inline, purpose: tidy(purpose), replacing: at });
  }

  function roll(): boolean {
    if (text.trim() && 'error' in reading) return false;
    write();
    if (!at) core.memory.set('dice.last', text);
    return true;
  }
</script>

<Form title="Dice" submit={thrown ? 'Save' : 'Roll'} onsubmit={roll}>
  <DiceInput {reader} bind:value={text} />
  <RollOptions bind:source bind:typed bind:inline placed={!!at || 'check' in reading} facesFirst={!!given} />
  <Field label="For" inline><input bind:value={purpose} placeholder="Damage (optional)" /></Field>
  <Working sums={working} />
  {#snippet rule()}
    <p>
      <code>d%</code>, <code>d66</code> and <code>dF</code> are dice too. <code>4d6kh3</code> keeps the highest three
      (also <code>kl</code>, and <code>dh</code> or <code>dl</code> to drop). <code>d6!</code> explodes and
      <code>d6!!</code>
      compounds. <code>4d6r1</code> rerolls ones, and <code>ro1</code> only once. <code>2d6min2</code> counts no die as
      less than 2.
      <code>5d10>=8</code> counts successes, and <code>f1</code> after it takes the ones away. Use <code>+ - * /</code>
      and brackets, a comma between rolls, and <code>#</code> before a label. In the text, type <code>&lbrace;2d6</code> and
      Enter.
    </p>
    <p>
      A name is read from the sheet, as in <code>d6+Edge</code>, and <code>d20+Might >= 14</code> says whether it passed.
    </p>
  {/snippet}
</Form>
