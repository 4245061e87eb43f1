import { ownerOfPage } from '#shared/pages/directory.ts';
import type { Fact } from '#shared/systems/facts/fact.ts';
import { completing } from '../../core/text/completing.ts';
import type { Command } from '../../core/command.ts';
import type { Feature } from '../../core/feature.ts';
import { ComponentWidget } from '../common/component-widget.ts';
import { useOpenQuestion } from '../common/open-question.svelte.ts';
import type { Needs } from '../../core/core.ts';
import { oracleActions } from './actions.ts';
import { Asker, STEPS } from './asker.svelte.ts';
import UnderQuestion from './UnderQuestion.svelte';
import { factCompletion, SIGNED } from './completion.ts';
import { makeWayForForms } from './make-way.svelte.ts';
import { openForm } from './open-form.ts';
import { underQuestion } from './question-field.ts';
import { withArgument } from '../../core/command.ts';

/** A question about a Fact starts from no guess, whatever the odds of the last question were. */
const AT_EVEN = { by: 'd100', likelihood: 0 } as const;

declare module '../../core/command.ts' {
  interface CommandArguments {
    'oracle.byFact': Fact;
    'oracle.end': Fact;
  }
}

/** One for each button under a question. The usual five stay, for a question that weighs a Fact. */
function stepCommands(asker: Asker): Command[] {
  const own = asker.own?.steps ?? [];
  return [...own, ...STEPS.slice(own.length)].map((step, index) => ({
    id: `oracle.ask${index + 1}`,
    title: `Ask the oracle: ${step}`,
    menu: 'Play',
    key: index < 9 ? `Mod-${index + 1}` : undefined,
    run: () => asker.press(index),
  }));
}

export default function oracle(
  core: Needs<
    'commands' | 'dice' | 'journal' | 'ledger' | 'memory' | 'moment' | 'panes' | 'pen' | 'settings' | 'stage' | 'store'
  >,
): Feature {
  const { commands, memory, moment, stage } = core;
  const open = useOpenQuestion();
  const asker = new Asker(core, open);
  open.inText = asker;
  moment.isAsking = (): boolean => asker.isWaiting;
  makeWayForForms(core);

  const withFacts = { menu: 'Play', needsState: true, switch: 'facts' } as const;
  const ask: Command = {
    id: 'oracle.ask',
    title: 'Ask the oracle',
    menu: 'Play',
    key: 'Mod-Enter',
    slash: 'ask',
    bar: { label: 'Ask', order: 10 },
    needsState: true,
    run(): void {
      const own = asker.ownInHand();
      if (own) own.openForm();
      else openForm(core, asker);
    },
  };
  const aboutFacts: Command[] = [
    withArgument({
      ...withFacts,
      id: 'oracle.byFact',
      title: 'Answer by a Fact',
      slash: 'answer',
      run(fact): void {
        const answer = (): void => openForm(core, asker, { by: 'fact', deciding: fact });
        // Chosen in the panel while a question waits, the Fact answers that question, wherever it stands.
        stage.at(asker.isWaiting ? 'cursor' : stage.acting, answer);
      },
    }),
    {
      ...withFacts,
      id: 'oracle.propose',
      title: 'Ask whether a new Fact or Theme holds',
      slash: 'propose',
      run(): void {
        const owner = ownerOfPage(core.panes.active.page);
        openForm(core, asker, {
          ...AT_EVEN,
          aYes: 'establishes',
          proposed: { sort: 'Fact', owner, name: '', value: 1 },
        });
      },
    },
    withArgument({
      ...withFacts,
      id: 'oracle.end',
      title: 'Ask whether a Fact or Theme has ended',
      slash: 'doubt',
      run: (fact) => openForm(core, asker, { ...AT_EVEN, aYes: 'ends', ending: fact }),
    }),
  ];
  return {
    switch: 'oracle',
    group: 'Oracle',
    get commands(): Command[] {
      return [ask, ...stepCommands(asker), ...aboutFacts];
    },
    editor: (pane) =>
      pane === core.journal
        ? [
            underQuestion(new ComponentWidget(UnderQuestion, { asker, commands, memory })),
            completing(SIGNED, factCompletion(asker)),
          ]
        : [],
    settings: [
      {
        title: 'The oracles',
        holds: ['The usual oracle', 'Exceptional results', 'Interrupts', 'Aspect dice', 'Relevance'],
        load: () => import('./OracleSettings.svelte'),
      },
    ],
    odds: [
      { title: '4d6 oracle', load: () => import('./FourD6Odds.svelte') },
      { title: 'd100 Oracle', load: () => import('./D100Odds.svelte') },
    ],
    markActions: (at) => oracleActions(core, at),
  };
}
