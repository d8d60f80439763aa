// Every step that a cup takes. Each runs under `lockCup`, keeps the loaded cup in step with the rows, and leaves
// whatever needs Discord to a job.
import {
  FEWEST_PLAYERS,
  isOver,
  type Pairing,
  placingsOf,
  type Result,
  resultAsItStands,
  type Series,
  seriesResult,
} from '../../engines/cup/index.ts';
import type { EndedMatch } from '../../host/match/match.ts';
import type { Services } from '../../host/services.ts';
import type { CupEntrant, CupPairing } from '../../store/generated/client.ts';
import type { Transaction } from '../../store/store.ts';
import { pointsOf } from '../ladder/index.ts';
import { bracketOf, type Cup, lockCup, type Outcome, seriesOf } from './cup.ts';
import { ANNOUNCE, OPEN_PAIRING, schedule, STOP_MATCH, UPDATE_POST } from './job-kinds.ts';
import { readyGame } from './ready.ts';

/** After so many unanswered calls, a cup stops waiting for a player. */
export const MOST_ABSENCES = 2;

export interface Step {
  tx: Transaction;
  services: Services;
  cup: Cup;
}

async function saveCup(
  { tx, services, cup }: Step,
  data: Partial<Pick<Cup, 'status' | 'reason' | 'liveKey' | 'endedAt'>>,
): Promise<void> {
  await tx.cup.updateMany({ where: { id: cup.id }, data });
  Object.assign(cup, data);
  await schedule(tx, services, UPDATE_POST, cup);
}

async function saveEntrant({ tx }: Step, entrant: CupEntrant, data: Partial<Omit<CupEntrant, 'team'>>): Promise<void> {
  await tx.cupEntrant.updateMany({ where: { cupId: entrant.cupId, number: entrant.number }, data });
  Object.assign(entrant, data);
}

export async function savePairing({ tx }: Step, row: CupPairing, data: Partial<CupPairing>): Promise<void> {
  await tx.cupPairing.updateMany({ where: { cupId: row.cupId, key: row.key }, data });
  Object.assign(row, data);
}

/** A job ends the match: it must be locked before the cup, as it is when it ends by play. */
async function stopMatch(step: Step, row: CupPairing): Promise<void> {
  if (!row.matchId) return;
  await schedule(step.tx, step.services, STOP_MATCH, step.cup, { item: row.matchId });
  await savePairing(step, row, { matchId: null });
}

export async function decide(
  step: Step,
  row: CupPairing,
  { winner, isDraw }: Omit<Result, 'seeds'>,
  outcome: Outcome,
): Promise<void> {
  await stopMatch(step, row);
  await savePairing(step, row, { winner, outcome: isDraw ? 'draw' : outcome });
}

export async function cancel(step: Step, reason: Cup['reason']): Promise<void> {
  for (const row of step.cup.pairings) await stopMatch(step, row);
  await saveCup(step, { status: 'cancelled', reason, liveKey: null, endedAt: new Date(step.services.now()) });
}

/** Seeds by rating, and then by the order of joining. */
export async function start(step: Step): Promise<void> {
  const { tx, cup } = step;
  if (cup.entrants.length < FEWEST_PLAYERS) return cancel(step, 'too-few');
  const ratingOf = await pointsOf(
    tx,
    cup.guildId,
    cup.format ?? cup.mode,
    cup.entrants.flatMap(({ userId }) => userId ?? []),
  );
  cup.entrants.sort((a, b) => ratingOf(b.userId) - ratingOf(a.userId) || a.number - b.number);
  for (const [seed, entrant] of cup.entrants.entries()) await saveEntrant(step, entrant, { seed });
  await advance(step);
}

/** Before the start it takes them off the list. Afterwards their opponents win by walkover. */
export async function withdraw(step: Step, ...leaving: CupEntrant[]): Promise<void> {
  const { tx, services, cup } = step;
  if (cup.status === 'open') {
    await tx.cupEntrant.deleteMany({ where: { cupId: cup.id, number: { in: leaving.map(({ number }) => number) } } });
    cup.entrants = cup.entrants.filter((entrant) => !leaving.includes(entrant));
  } else if (cup.status === 'running') {
    for (const entrant of leaving) await saveEntrant(step, entrant, { hasLeft: true });
    await advance(step);
  }
  await schedule(tx, services, UPDATE_POST, cup);
}

/** Opens every pairing that can be played, gives the walkovers that are due, and ends the cup if nothing is left. */
export async function advance(step: Step): Promise<void> {
  const { tx, services, cup } = step;
  let bracket: Pairing[];
  let hasMoved: boolean;
  do {
    bracket = bracketOf(cup);
    hasMoved = false;
    await dropOutdated(step, bracket);
    const rows = new Map(cup.pairings.map((row) => [row.key, row]));
    for (const { key, sides } of bracket.filter(({ state }) => state === 'open')) {
      const row = rows.get(key) ?? (await addPairing(step, key, sides as number[]));
      const staying = row.seeds.filter((seed) => !cup.entrants[seed]?.hasLeft);
      if (staying.length < 2) {
        const winner = staying[0] ?? resultAsItStands(seriesOf(row), cup.style).winner;
        await decide(step, row, { winner, isDraw: false }, 'walkover');
        hasMoved = true;
      } else if (!rows.has(key)) {
        await schedule(tx, services, OPEN_PAIRING, cup, { item: key });
      }
    }
  } while (hasMoved);
  await crown(step, bracket);
}

async function addPairing({ tx, cup }: Step, key: string, seeds: number[]): Promise<CupPairing> {
  const row = await tx.cupPairing.create({ data: { cupId: cup.id, key, seeds, wins: [0, 0] } });
  cup.pairings.push(row);
  return row;
}

/** The rows whose players a corrected result has changed. */
export function outdatedRows(cup: Cup, bracket: Pairing[]): CupPairing[] {
  const current = new Map(bracket.map(({ key, sides, state }) => [key, state === 'bye' ? '' : sides.join()]));
  return cup.pairings.filter(({ key, seeds }) => current.get(key) !== seeds.join());
}

async function dropOutdated(step: Step, bracket: Pairing[]): Promise<void> {
  const { tx, cup } = step;
  for (const row of outdatedRows(cup, bracket)) {
    await stopMatch(step, row);
    await tx.cupPairing.deleteMany({ where: { cupId: cup.id, key: row.key } });
    cup.pairings = cup.pairings.filter((other) => other !== row);
  }
}

/** The champion is the best placed of those who are still in the cup. A corrected result may take a trophy back. */
async function crown(step: Step, bracket: Pairing[]): Promise<void> {
  const { tx, services, cup } = step;
  const placings = isOver(bracket) ? placingsOf(cup.style, cup.entrants.length, bracket) : [];
  const champion = placings.map(({ seed }) => cup.entrants[seed]).find((entrant) => !entrant?.hasLeft);
  if (champion && !champion.isChampion) await schedule(tx, services, ANNOUNCE, cup);
  for (const entrant of cup.entrants) {
    if (entrant.isChampion !== (entrant === champion))
      await saveEntrant(step, entrant, { isChampion: entrant === champion });
  }
  if (!isOver(bracket)) await saveCup(step, { status: 'running', endedAt: null });
  else if (champion) await saveCup(step, { status: 'finished', liveKey: null, endedAt: new Date(services.now()) });
  else await cancel(step, 'too-few');
}

/** Counts a match of a cup, in the transaction that ends it. */
export async function recordMatch(tx: Transaction, match: EndedMatch, services: Services): Promise<void> {
  if (match.seats.length !== 2 || match.seats.some(({ isComputer }) => isComputer)) return;
  const found = await tx.cupPairing.findUnique({ where: { matchId: match.id }, select: { cupId: true } });
  const cup = found && (await lockCup(tx, found.cupId));
  const row = cup?.pairings.find(({ matchId }) => matchId === match.id);
  if (!cup || !row) return;

  const step = { tx, services, cup };
  const { reason, winner } = match.ending;
  const threadId = reason === 'undeliverable' ? null : row.threadId;
  if (match.game.name === readyGame.name && (winner !== null || reason === 'expired')) {
    await savePairing(step, row, { matchId: null });
    await recordAbsence(step, row, match.ending);
  } else {
    const series = withBattle(seriesOf(row), match.ending);
    await savePairing(step, row, { ...series, threadId, matchId: null });
    const result = seriesResult(series, cup.style, cup.bestOf);
    if (result) await decide(step, row, result, 'played');
    else await schedule(tx, services, OPEN_PAIRING, cup, { item: row.key });
  }
  await advance(step);
}

/** Walking away before the first turn costs a casual battle nothing, but loses one in a cup. */
function withBattle(series: Series, { reason, winner, quitter }: EndedMatch['ending']): Series {
  const seat = winner ?? (quitter === undefined ? undefined : 1 - quitter);
  const [first, second] = series.wins;
  if (seat !== undefined) return { ...series, wins: seat === 0 ? [first + 1, second] : [first, second + 1] };
  return reason === 'played' ? { ...series, draws: series.draws + 1 } : { ...series, voids: series.voids + 1 };
}

/** Whoever pressed Ready takes the whole pairing. */
async function recordAbsence(
  step: Step,
  row: CupPairing,
  { reason, winner: seat }: EndedMatch['ending'],
): Promise<void> {
  const { cup } = step;
  const present = seat === null ? undefined : row.seeds[seat];
  const result =
    present === undefined ? resultAsItStands(seriesOf(row), cup.style) : { winner: present, isDraw: false };
  await decide(step, row, result, reason === 'forfeit' ? 'walkover' : 'absent');
  if (reason === 'forfeit') return;
  for (const entrant of row.seeds.flatMap((seed) => (seed === present ? [] : (cup.entrants[seed] ?? [])))) {
    const absences = entrant.absences + 1;
    await saveEntrant(step, entrant, { absences, hasLeft: entrant.hasLeft || absences >= MOST_ABSENCES });
  }
}
