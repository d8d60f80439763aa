import { DeliveryError } from '../../host/delivery.ts';
import type { Host } from '../../host/host.ts';
import { type Match, seatOf, type Write } from '../../host/match/match.ts';
import { boardPermissions } from '../../host/permissions.ts';
import { KeyedQueue } from '../../host/queues.ts';
import { lacking } from '../../host/reach.ts';
import { Refusal } from '../../host/refusal.ts';
import { type Reply, showScreen } from '../../host/reply.ts';
import type { Click } from '../../host/request.ts';
import type { Route } from '../../host/route.ts';
import { bringTeam } from './brought-team.ts';
import { CHALLENGED, challengeGame, CHALLENGER } from './challenge-game.ts';
import { challengeFor, seatsOnAccepting } from './challenge.ts';
import { outOfReach } from './channel.ts';
import { battleOpening, checkAllowed, open } from './opening.ts';
import { type BattleTerms, decodeTerms } from './terms.ts';
import { seatsFor } from './trainers.ts';

const offers = new KeyedQueue();
const OFFER_GONE = new Refusal('That offer no longer stands. Use `/battle start` again.');

/** Makes a thread and opens the match `id` in it, unless an earlier click has. */
function inNewThread(
  host: Host,
  click: Click,
  { id, terms }: { id: string; terms: BattleTerms },
  openIn: (thread: Click) => Promise<Match | Refusal>,
): Promise<Reply> {
  return offers.run(id, async () => {
    let match: Match | Refusal | undefined = await host.matches.load(id);
    if (!match) {
      const threadId = (await checkAllowed(host, click, terms)) ?? (await startThread(host, click));
      match =
        threadId instanceof Refusal
          ? threadId
          : await openIn({ ...click, channelId: threadId, threadParentId: click.channelId });
    }
    if (match instanceof Refusal) return match;
    await host.boards.refresh(match);
    return showScreen('update', { content: `Your battle is ready in <#${match.channelId}>.` });
  });
}

async function startThread(host: Host, click: Click): Promise<string | Refusal> {
  const obstacle = lacking(click, ['Create Public Threads', ...boardPermissions('thread')]);
  if (obstacle) return outOfReach(obstacle);
  const { own } = await seatsFor(host.db, click.member);
  return host.delivery.startThread(click, `${own.name}'s battle`).catch((error: unknown) => {
    if (!(error instanceof DeliveryError)) throw error;
    return new Refusal(
      "Discord wouldn't let me start a thread here. Make one yourself, and use `/battle start` in it.",
    );
  });
}

/** The offer in a busy channel's refusal. Its argument is the opponent's id, if any, then the terms. */
export const playInThread: Route<Click> = {
  answers: 'update',
  async run(click, host) {
    const [, opponentId, encoded = ''] = /^(\d*)\.(.*)$/.exec(click.argument) ?? [];
    const terms = decodeTerms(encoded);
    if (!terms || (terms.against === 'member') !== Boolean(opponentId) || opponentId === click.member.id)
      return OFFER_GONE;
    const team = await bringTeam(host.db, click.member.id, terms.team, terms.size);
    if (team instanceof Refusal) return team;

    return inNewThread(host, click, { id: click.subject, terms }, async (thread) => {
      // The click does not say what the opponent is called. Their own name takes this one's place when they accept.
      const opponent = opponentId
        ? await seatsFor(host.db, { id: opponentId, displayName: 'their rival', isBot: false })
        : undefined;
      return open(host, thread, terms, opponent?.own, click.subject);
    });
  },
};

/** Without this, the challenger's first ping in the thread would be the reminder at half time. */
async function pingChallenger({ delivery }: Host, match: Match): Promise<void> {
  const userId = match.seats[CHALLENGER]?.userId ?? '';
  const content = `<@${userId}>, your challenge was accepted. The channel is busy, so the battle is here.`;
  await delivery.post(match, { content, pings: [userId] }).catch(() => {});
}

/** The offer to a member who accepts a challenge after another battle has taken the channel. Its argument is their team's id, if any. */
export const acceptInThread: Route<Click> = {
  answers: 'update',
  async run(click, host) {
    const match = await host.matches.load(click.subject);
    const challenge = match ? challengeFor(match, seatOf(match, click.member.id), CHALLENGED) : OFFER_GONE;
    if (challenge instanceof Refusal) return challenge;

    const seats = await seatsOnAccepting(host, challenge, click.member, click.argument);
    if (seats instanceof Refusal) return seats;

    const id = `${challenge.id}t`;
    return inNewThread(host, click, { id, terms: challenge.state.order }, async (thread) => {
      const opening = await battleOpening(host, challenge.state.order, thread, seats);
      if (opening instanceof Refusal) return opening;
      // While the thread was being made, the challenger may have withdrawn or erased their data, or the battle begun in the channel.
      const write: Write = async (tx) =>
        (await tx.match.count({ where: { id: challenge.id, game: challengeGame.name, endedAt: null } })) === 1
          ? undefined
          : OFFER_GONE;
      const battle = await host.matches.create({ ...opening, id, place: thread, seats, write });
      const closed = await host.matches.change(challenge.id, (current) => {
        const stillOpen = challengeFor(current, CHALLENGED, CHALLENGED);
        if (stillOpen instanceof Refusal) return undefined;
        stillOpen.state.answer = 'moved';
        return { ending: challengeGame.ending(stillOpen.state) };
      });
      if (!(closed instanceof Refusal)) await host.boards.refresh(closed);
      if (!(battle instanceof Refusal)) await pingChallenger(host, battle);
      return battle;
    });
  },
};
