import { invertedEffects } from '@codemirror/commands';
import { EditorState, StateEffect, type Transaction } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { update } from '../../library/store.ts';
import { activeText, changeActiveText } from '../../library/texts.ts';
import { currentMessages } from '../../parts/i18n.ts';
import { showToast } from '../../parts/toast.tsx';
import { shellMessages } from '../messages.ts';
import { areRelated } from './related.ts';

const replaceOriginal = StateEffect.define<{ from: string; to: string }>();

const replacementsIn = ({ effects }: Transaction): { from: string; to: string }[] =>
  effects.flatMap((effect) => (effect.is(replaceOriginal) ? effect.value : []));

function isPasteOverAll(transaction: Transaction): boolean {
  const { doc, selection } = transaction.startState;
  const { from, to } = selection.main;
  return transaction.isUserEvent('input.paste') && !/\S/.test(doc.sliceString(0, from) + doc.sliceString(to));
}

function announce(id: string, from: string): void {
  const words = currentMessages(shellMessages);
  showToast(words.anotherText, {
    label: words.keepBefore,
    run: () => update('texts', id, { original: from }),
  });
}

/** An unrelated text that is pasted over all becomes the "before". Undoing the paste undoes that too. */
export const followingOriginal = [
  EditorState.transactionExtender.of((transaction) => {
    const from = activeText()?.original;
    if (!from || !transaction.docChanged || !isPasteOverAll(transaction)) return null;
    const to = transaction.newDoc.toString();
    return areRelated(from, to) ? null : { effects: replaceOriginal.of({ from, to }) };
  }),
  invertedEffects.of((transaction) =>
    replacementsIn(transaction).map(({ from, to }) => replaceOriginal.of({ from: to, to: from })),
  ),
  EditorView.updateListener.of(({ transactions }) => {
    for (const transaction of transactions) {
      for (const { from, to } of replacementsIn(transaction)) {
        changeActiveText({ original: to });
        if (transaction.isUserEvent('input.paste')) announce(activeText()?.id ?? '', from);
      }
    }
  }),
];
