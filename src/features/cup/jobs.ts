// The parts of a cup that need Discord or the clock.
import { roundIn, roundName } from '../../engines/cup/index.ts';
import { DeliveryError, type DeliveryFailure } from '../../host/delivery.ts';
import { defineJob, type Job } from '../../host/feature.ts';
import type { Host } from '../../host/host.ts';
import { memberSeat, type Seat } from '../../host/match/match.ts';
import { KeyTaken } from '../../host/match/matches.ts';
import { lockForSeating } from '../../host/match/rows.ts';
import { clip } from '../../host/widgets/text.ts';
import type { CupPairing } from '../../store/generated/client.ts';
import { channelKey } from '../battle/index.ts';
import { type Cup, loadCup, lockCup, seriesOf } from './cup.ts';
import { ANNOUNCE, OPEN_PAIRING, schedule, START, STOP_MATCH, UPDATE_POST } from './job-kinds.ts';
import { cancel, savePairing, start } from './progress.ts';
import { type Ready, readyGame } from './ready.ts';
import { drawAnnouncement, drawPost } from './screens.ts';

const LONGEST_THREAD_NAME = 100;
/** The waits between so many tries add up to about half an hour. */
const MOST_FAILURES = 7;

/** What Discord would never take is returned. Anything else is thrown, and so tried again, until it has failed for too long. */
function lastingFailure(failures: number): (error: unknown) => DeliveryFailure {
  return (error) => {
    if (error instanceof DeliveryError && (error.failure === 'channel-gone' || failures >= MOST_FAILURES))
      return error.failure;
    throw error;
  };
}

const startOnTime = defineJob({
  ...START,
  async run(tx, { payload }, services) {
    const cup = await lockCup(tx, payload.cupId);
    if (cup?.status !== 'open') return;
    const step = { tx, services, cup };
    await (cup.startsAt ? start(step) : cancel(step, 'never-started'));
  },
});

/** The pairing, if it is waiting for its next match. */
function waitingRow(cup: Cup | undefined, key: string): CupPairing | undefined {
  return cup?.status === 'running'
    ? cup.pairings.find((row) => row.key === key && !row.outcome && !row.matchId)
    : undefined;
}

function seatsOf({ entrants }: Cup, { seeds }: CupPairing): Seat[] {
  return seeds
    .flatMap((seed) => entrants[seed] ?? [])
    .map(({ userId, name, team }) => ({ ...memberSeat('', name), userId, team: team ?? undefined }));
}

function titleOf(cup: Cup, { key }: CupPairing): string {
  return roundName(roundIn(key), cup.style, cup.entrants.length);
}

function readyState(cup: Cup, row: CupPairing): Ready {
  const { wins, draws } = seriesOf(row);
  const played = wins[0] + wins[1] + draws;
  return {
    // In a draft, the first pick changes hands with each battle.
    terms: { mode: cup.mode, against: 'member', format: cup.format ?? undefined, firstPick: played % 2 === 0 ? 0 : 1 },
    title: titleOf(cup, row) + (played > 0 || cup.bestOf > 1 ? `, battle ${played + 1}` : ''),
    wins,
    isReady: [false, false],
  };
}

/** A try that was killed may have started the thread already. */
async function threadFor({ delivery }: Host, cup: Cup, row: CupPairing, failures: number): Promise<string> {
  const name = clip(
    `${titleOf(cup, row)}: ${seatsOf(cup, row)
      .map((seat) => seat.name)
      .join(' vs ')}`,
    LONGEST_THREAD_NAME,
  );
  return (failures > 0 && (await delivery.findThread(cup, name))) || delivery.startThread(cup, name);
}

const openPairing = defineJob({
  ...OPEN_PAIRING,
  async prepare({ payload, failures }, host) {
    const cup = await loadCup(host.db, payload.cupId);
    const row = waitingRow(cup, payload.item);
    if (!cup || !row) return undefined;
    const threadId =
      row.threadId ??
      (await threadFor(host, cup, row, failures).catch((error: unknown) => void lastingFailure(failures)(error)));
    return { threadId, seats: seatsOf(cup, row) };
  },
  async run(tx, { payload }, host, prepared) {
    if (!prepared) return;
    // Before the cup, which is the order in which an erasure takes them.
    await lockForSeating(tx, prepared.seats);
    const cup = await lockCup(tx, payload.cupId);
    const row = waitingRow(cup, payload.item);
    if (!cup || !row) return;
    const step = { tx, services: host, cup };
    const { threadId } = prepared;
    if (!threadId) return cancel(step, 'unreachable');

    const match = await host.matches.createIn(tx, {
      game: readyGame,
      state: readyState(cup, row),
      liveKey: channelKey(threadId),
      turnMs: cup.readyMinutes * 60_000,
      place: { guildId: cup.guildId, channelId: threadId },
      seats: seatsOf(cup, row),
    });
    if (!(match instanceof KeyTaken)) return savePairing(step, row, { threadId, matchId: match.id });
    // Someone has started a battle of their own in the thread, so the pairing moves to a new one.
    await savePairing(step, row, { threadId: null });
    await schedule(tx, host, OPEN_PAIRING, cup, { item: row.key });
  },
});

const stopMatch = defineJob({
  ...STOP_MATCH,
  run: (tx, { payload }, { matches }) =>
    matches.changeIn(tx, payload.item, ({ ending }) =>
      ending ? undefined : { ending: { reason: 'admin', winner: null } },
    ),
});

/** Edits the post, or posts it again if it is gone. */
async function showPost({ db, delivery }: Host, cup: Cup): Promise<void> {
  const screen = drawPost(cup);
  try {
    if (cup.messageId) return await delivery.edit(cup, cup.messageId, screen);
  } catch (error) {
    if (!(error instanceof DeliveryError) || error.failure !== 'message-gone') throw error;
  }
  const messageId = await delivery.post(cup, screen, `${cup.id}${cup.messageId?.slice(-6) ?? ''}`);
  await db.cup.updateMany({ where: { id: cup.id }, data: { messageId } });
}

const updatePost = defineJob({
  ...UPDATE_POST,
  async prepare({ payload, failures }, host) {
    const cup = await loadCup(host.db, payload.cupId);
    return cup && showPost(host, cup).catch(lastingFailure(failures));
  },
  async run(tx, { payload }, services, failure) {
    if (failure !== 'channel-gone') return;
    const cup = await lockCup(tx, payload.cupId);
    if (cup && !cup.endedAt) await cancel({ tx, services, cup }, 'unreachable');
  },
});

const announce = defineJob({
  ...ANNOUNCE,
  async prepare({ payload, failures }, { db, delivery }) {
    const cup = await loadCup(db, payload.cupId);
    const champion = cup?.entrants.find(({ isChampion }) => isChampion);
    if (!cup || !champion?.userId) return;
    await delivery
      .post(cup, drawAnnouncement(cup, champion.userId), `${cup.id}!${champion.number}`)
      .catch(lastingFailure(failures));
  },
});

export const cupJobs: Job[] = [startOnTime, openPairing, stopMatch, updatePost, announce];
