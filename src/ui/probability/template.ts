/** A template's words and slots, in order. */
export function filled<Slot>(template: string, slots: Record<string, Slot>): (string | Slot)[] {
  return template.split(/\{(\w+)\}/).map((piece, index) => (index % 2 ? slots[piece] : piece));
}

export function sentence(template: string, slots: Record<string, string>): string {
  return filled(template, slots).join('').trim();
}
