// Asks the engine about a ruling. In a large round robin that is slow, so it is done before the cup is locked, and
// again under the lock only if the cup has changed meanwhile.
import { type CupEvent, judge, type Ruling, stateOf, type Verdict } from '../../../engines/cup/index.ts';
import type { Database, Transaction } from '../../../store/store.ts';
import { loadOpenPairings, thenRest } from './advance.ts';
import { type Cup, type Step, termsOf } from './cup.ts';
import { loadEvents } from './events.ts';
import { readyGame } from './ready.ts';

export interface Trial {
  ruling: Ruling;
  events: CupEvent[];
  underWay: string[];
  verdict: Verdict;
}

async function loadUnderWay(db: Transaction, { id }: Cup): Promise<string[]> {
  const open = await loadOpenPairings(db, id);
  return open.flatMap(({ key, game }) => (game && game !== readyGame.name ? key : []));
}

export async function tryRuling(db: Database, cup: Cup, ruling: Ruling): Promise<Trial> {
  const events = await loadEvents(db, cup.id);
  const before = await thenRest(() => stateOf(termsOf(cup), events));
  const underWay = await loadUnderWay(db, cup);
  const verdict = await thenRest(() => judge(termsOf(cup), events, ruling, underWay, before));
  return { ruling, events, underWay, verdict };
}

export async function confirmTrial({ tx, cup }: Step, trial: Trial): Promise<Trial> {
  const { ruling } = trial;
  const events = await loadEvents(tx, cup.id, trial.events);
  const underWay = await loadUnderWay(tx, cup);
  const isSame = events.length === trial.events.length && underWay.every((key) => trial.underWay.includes(key));
  return isSame ? trial : { ruling, events, underWay, verdict: judge(termsOf(cup), events, ruling, underWay) };
}
