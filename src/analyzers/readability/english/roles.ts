import type { Parse } from '../../../text/syntax/parser.ts';

/** Who acts, what is acted on, who receives, what is said or wanted, what is described and as what, and the setting. */
export type Role = 'agent' | 'patient' | 'recipient' | 'proposition' | 'theme' | 'attribute' | 'circumstance';

/** A predicate with its arguments, as places in the sentence. */
export interface Frame {
  predicate: number;
  roles: { role: Role; at: number }[];
}

const ROLES: Partial<Record<string, Role>> = {
  nsubj: 'agent',
  dobj: 'patient',
  nsubjpass: 'patient',
  dative: 'recipient',
  ccomp: 'proposition',
  xcomp: 'proposition',
  csubj: 'proposition',
  attr: 'attribute',
  acomp: 'attribute',
  oprd: 'attribute',
  prep: 'circumstance',
  advmod: 'circumstance',
  npadvmod: 'circumstance',
  advcl: 'circumstance',
};

/**
 * Reads predicates and roles off a parse. A passive has the roles of its active: in "the bone was buried by the dog",
 * the dog is the agent. The subject of "is tall" or "became king" is a theme.
 */
export function framesOf({ heads, relations }: Parse): Frame[] {
  const frames = new Map<number, Frame>();
  relations.forEach((relation, at) => {
    const isOfPhrase = relation === 'pobj' && ['agent', 'dative'].includes(relations[heads[at]]);
    const predicate = isOfPhrase ? heads[heads[at]] : heads[at];
    const role = isOfPhrase ? (ROLES[relations[heads[at]]] ?? 'agent') : ROLES[relation];
    // "To her" fills its role by its object.
    if (
      !role ||
      (relation === 'dative' && heads.some((head, own) => head === at && relations[own] === 'pobj'))
    )
      return;
    const frame = frames.get(predicate) ?? { predicate, roles: [] };
    frames.set(predicate, frame);
    frame.roles.push({ role, at });
  });
  return [...frames.values()]
    .filter(({ roles }) => roles.some(({ role }) => role !== 'circumstance'))
    .map(({ predicate, roles }) => {
      const isLinking = roles.some(({ at }) => relations[at] === 'attr' || relations[at] === 'acomp');
      const own = roles.map(
        ({ role, at }) => ({ role: isLinking && role === 'agent' ? 'theme' : role, at }) as const,
      );
      return { predicate, roles: own };
    });
}
