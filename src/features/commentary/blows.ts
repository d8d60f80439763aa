import type { BattleEvent, Subject } from '../../engines/gen1/index.ts';

/** All that one use of an attack did to its target. */
export interface Blow extends Subject {
  readonly type: 'blow';
  critical: boolean;
  multiplier: number;
  hits: number;
  damage?: { amount: number; hp: number; maxHp: number };
  substitute?: 'held' | 'broke';
}

type BlowEvent = BattleEvent & { type: 'critical-hit' | 'effectiveness' | 'damage' | 'substitute-hit' | 'hit-count' };

function isPartOfBlow(event: BattleEvent): event is BlowEvent {
  if (event.type === 'damage') return event.cause === 'move';
  return ['critical-hit', 'effectiveness', 'substitute-hit', 'hit-count'].includes(event.type);
}

function addTo(blow: Blow, event: BlowEvent): void {
  if (event.type === 'critical-hit') blow.critical = true;
  else if (event.type === 'effectiveness') blow.multiplier = event.multiplier;
  else if (event.type === 'hit-count') blow.hits = event.hits;
  else if (event.type === 'substitute-hit') blow.substitute = event.broke ? 'broke' : 'held';
  else blow.damage = { amount: (blow.damage?.amount ?? 0) + event.amount, hp: event.hp, maxHp: event.maxHp };
}

/** Folds an attack's critical hit, effectiveness and hits into one entry, so that they read as one line. */
export function joinBlows(events: readonly BattleEvent[]): (BattleEvent | Blow)[] {
  const joined: (BattleEvent | Blow)[] = [];
  let blow: Blow | undefined;
  for (const event of events) {
    if (!isPartOfBlow(event)) {
      // Rage builds between the hits of one attack.
      if (event.type !== 'stage') blow = undefined;
      joined.push(event);
      continue;
    }
    const { side, slot, species } = event;
    if (blow?.side !== side) {
      blow = { type: 'blow', side, slot, species, critical: false, multiplier: 1, hits: 1 };
      joined.push(blow);
    }
    addTo(blow, event);
  }
  return joined;
}
