// The parts of a cup that need Discord or the clock.
import { roundIn, roundName } from '../../engines/cup/index.ts';
import { DeliveryError, editOrPost } from '../../host/delivery.ts';
import { defineJob, type Job, lastingFailure } from '../../host/feature.ts';
import type { Host } from '../../host/host.ts';
import { awaitedSeats, memberSeat, type Seat } from '../../host/match/match.ts';
import { KeyTaken } from '../../host/match/matches.ts';
import { lockForSeating } from '../../host/match/rows.ts';
import type { Place } from '../../host/request.ts';
import { clip } from '../../host/widgets/text.ts';
import type { CupPairing } from '../../store/generated/client.ts';
import { channelKey } from '../battle/index.ts';
import { type Cup, entrantOf, loadCup, lockCup, seriesOf } from './cup.ts';
import { ANNOUNCE, CHECK_MEMBERS, OPEN_PAIRING, schedule, START, STOP_MATCH, UPDATE_POST } from './job-kinds.ts';
import { cancel, savePairing, start, withdraw } from './progress.ts';
import { type Ready, readyGame } from './ready.ts';
import { drawAnnouncement, drawPost } from './screens.ts';
import { entrantName } from './wording.ts';

const LONGEST_THREAD_NAME = 100;
/** Under the shortest time to press Ready, and long enough that most players have, and so cost no request. */
const CHECK_MEMBERS_AFTER_MS = 30_000;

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
    terms: {
      mode: cup.mode,
      against: 'member',
      format: cup.format ?? undefined,
      firstPick: played % 2 === 0 ? 0 : 1,
      stakes: { kind: 'cup', subject: cup.id },
    },
    title: titleOf(cup, row) + (played > 0 || cup.bestOf > 1 ? `, battle ${played + 1}` : ''),
    wins,
    isReady: [false, false],
  };
}

/** A try that was killed may have started the thread. One of this name with messages in it is an earlier cup's. */
async function threadFor({ delivery }: Host, cup: Cup, row: CupPairing, failures: number): Promise<string> {
  const names = row.seeds.flatMap((seed) => cup.entrants[seed] ?? []).map((entrant) => entrantName(cup, entrant));
  const name = clip(`${titleOf(cup, row)}: ${names.join(' vs ')}`, LONGEST_THREAD_NAME);
  const plainTitle = `${titleOf(cup, row)}: ${row.seeds.map((seed) => `Seed ${seed + 1}`).join(' vs ')}`;
  const plan = { title: name, plainTitle, quietMinutes: cup.readyMinutes + 60 };
  return (failures > 0 && (await delivery.findEmptyThread(cup, plan))) || delivery.startThread(cup, plan);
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
    if (!(match instanceof KeyTaken)) {
      await schedule(tx, host, CHECK_MEMBERS, cup, { item: match.id, inMs: CHECK_MEMBERS_AFTER_MS });
      return savePairing(step, row, { threadId, matchId: match.id });
    }
    // Someone has started a battle of their own in the thread, so the pairing moves to a new one.
    await savePairing(step, row, { threadId: null });
    await schedule(tx, host, OPEN_PAIRING, cup, { item: row.key });
  },
});

/** If Discord can't say, they are taken to be there, and the call's own deadline decides. */
function hasLeftServer({ delivery }: Host, place: Place, userId: string): Promise<boolean> {
  return delivery.lookUpMember(place, userId).then(
    () => false,
    (error: unknown) => {
      if (!(error instanceof DeliveryError)) throw error;
      return error.failure === 'member-gone';
    },
  );
}

/** Without a privileged intent, nobody tells the bot that a member has left. So it asks after those who don't answer a call. */
const checkMembers = defineJob({
  ...CHECK_MEMBERS,
  async prepare({ payload }, host) {
    const call = await host.matches.load(payload.item);
    const gone: string[] = [];
    if (call?.game.name !== readyGame.name) return gone;
    for (const userId of awaitedSeats(call).flatMap((seat) => call.seats[seat]?.userId ?? [])) {
      if (await hasLeftServer(host, call, userId)) gone.push(userId);
    }
    return gone;
  },
  async run(tx, { payload }, services, gone) {
    const cup = gone.length > 0 && (await lockCup(tx, payload.cupId));
    if (cup) await withdraw({ tx, services, cup }, ...gone.flatMap((userId) => entrantOf(cup, userId) ?? []));
  },
});

const stopMatch = defineJob({
  ...STOP_MATCH,
  run: (tx, { payload }, { matches }) =>
    matches.changeIn(tx, payload.item, ({ ending }) =>
      ending ? undefined : { ending: { reason: 'called-off', winner: null } },
    ),
});

async function showPost({ db, delivery }: Host, cup: Cup): Promise<void> {
  const screen = drawPost(cup);
  const messageId = await editOrPost(delivery, cup, cup.id, (send) => send(screen));
  if (messageId !== cup.messageId) await db.cup.updateMany({ where: { id: cup.id }, data: { messageId } });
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

export const cupJobs: Job[] = [startOnTime, openPairing, checkMembers, stopMatch, updatePost, announce];
