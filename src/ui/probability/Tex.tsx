import katex, { type KatexOptions } from 'katex';
import 'katex/dist/katex.min.css';
import { type ReactNode, useLayoutEffect, useRef } from 'react';
import { defineMessages, useMessages } from '../parts/i18n.ts';

/** Each region's textbooks have their own signs for combinations, permutations, variance and intersection. */
const NOTATION = defineMessages({
  en: {
    '\\binom': '{}^{#1}C_{#2}',
    '\\perm': '{}^{#1}P_{#2}',
    '\\variance': '\\operatorname{Var}',
    '\\meet': '\\cap',
  },
  'zh-Hans': {
    '\\binom': '\\mathrm{C}_{#1}^{#2}',
    '\\perm': '\\mathrm{A}_{#1}^{#2}',
    '\\variance': 'D',
    '\\meet': '',
  },
  'zh-Hant': {
    '\\binom': 'C^{#1}_{#2}',
    '\\perm': 'P^{#1}_{#2}',
    '\\variance': '\\operatorname{Var}',
    '\\meet': '\\cap',
  },
});

/** A problem's own formulas come here too: none may load, link or outgrow anything, and a faulty one stays as typed. */
const OPTIONS: KatexOptions = {
  trust: false,
  maxSize: 5,
  strict: false,
  throwOnError: false,
  errorColor: 'inherit',
};

export function Tex({ children: tex }: { children: string }): ReactNode {
  const element = useRef<HTMLSpanElement>(null);
  const macros = useMessages(NOTATION);
  useLayoutEffect(() => {
    if (element.current) katex.render(tex, element.current, { ...OPTIONS, macros: { ...macros } });
  }, [tex, macros]);
  return <span className="tex" ref={element} />;
}
