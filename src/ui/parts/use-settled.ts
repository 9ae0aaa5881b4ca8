import { useEffect, useState } from 'react';

const QUIET_MS = 350;

/** The value once it has stopped changing, so that costly views are not redrawn at each keystroke. */
export function useSettled<Value>(value: Value): Value {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), QUIET_MS);
    return () => clearTimeout(timer);
  }, [value]);
  return settled;
}
