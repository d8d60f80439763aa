import { newPokemon } from '../../../engines/pokemon/index.ts';
import type { Wild } from '../../../engines/safari/wild.ts';
import type { Write } from '../../../host/match/match.ts';
import { Refusal } from '../../../host/refusal.ts';
import { recordScore } from '../../../host/scores.ts';
import { row } from '../../../host/widgets/controls.ts';
import type { Transaction } from '../../../store/store.ts';
import { counted } from '../../../text/format.ts';
import { addToPc, freeSpace, lockCollection, PC_CAPACITY, pcButton } from '../../pc/index.ts';
import { speciesLeaderboard } from '../records.ts';
import { catchId, type SafariMatch } from './state.ts';

/** The write that goes with a thrown ball: it stores a catch, or refuses any throw if the PC is full. */
export function saveThrow(match: SafariMatch, at: Date): Write | undefined {
  const [event] = match.state.recent;
  const userId = match.seats[0]?.userId;
  if (!userId || (event?.type !== 'catch' && event?.type !== 'break-free')) return undefined;
  return async (tx) => {
    await lockCollection(tx, userId);
    if ((await freeSpace(tx, userId)) < 1) return pcIsFull();
    return event.type === 'catch' ? storeCatch(tx, match, userId, event.wild, at) : undefined;
  };
}

function pcIsFull(): Refusal {
  return new Refusal(
    `Bill's PC is full at ${counted(PC_CAPACITY, 'Pokémon', 'Pokémon')}, so you hold on to the ball. Release one and throw again: this one will wait.`,
    [row(pcButton())],
  );
}

async function storeCatch(tx: Transaction, match: SafariMatch, userId: string, wild: Wild, at: Date): Promise<void> {
  const { version, area, catches } = match.state.visit;
  const { species } = wild;
  await tx.safariTrainer.updateMany({ where: { userId }, data: { catches: { increment: 1 } } });
  await addToPc(tx, userId, newPokemon(catchId(match, catches.length - 1), wild), { version, area, caughtAt: at });
  const { count: newSpecies } = await tx.safariSpecies.createMany({
    data: { userId, species, firstCaughtAt: at },
    skipDuplicates: true,
  });
  const score = await tx.safariSpecies.count({ where: { userId } });
  match.state.speciesSoFar = newSpecies > 0 ? score : undefined;
  await recordScore(tx, { board: speciesLeaderboard.id, userId, guildId: match.guildId, score, at });
}
