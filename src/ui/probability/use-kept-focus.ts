import { type DOMAttributes, useLayoutEffect, useRef } from 'react';

const controlsIn = (region: Element): HTMLElement[] => [
  ...region.querySelectorAll<HTMLElement>('button, input, select'),
];

/** For a region whose controls remove themselves: the keyboard carries on at the one that takes their place. */
export function useKeptFocus(): Pick<DOMAttributes<HTMLElement>, 'onFocus' | 'onBlur'> {
  const last = useRef<{ region: Element; control: HTMLElement; place: number }>(null);
  useLayoutEffect(() => {
    if (!last.current || last.current.control.isConnected) return;
    const { region, place } = last.current;
    last.current = null;
    const controls = controlsIn(region);
    if (document.activeElement === document.body) controls[Math.min(place, controls.length - 1)]?.focus();
  });
  return {
    onFocus: ({ currentTarget: region, target: control }) => {
      last.current = { region, control, place: controlsIn(region).indexOf(control) };
    },
    onBlur: ({ relatedTarget }) => {
      if (relatedTarget) last.current = null;
    },
  };
}
