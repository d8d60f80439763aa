// The buttons on a cup's post.
import { FEWEST_PLAYERS, MOST_PLAYERS } from '../../engines/cup/index.ts';
import { isTier } from '../../engines/formats/index.ts';
import type { Host } from '../../host/host.ts';
import { memberSeat } from '../../host/match/match.ts';
import { lockForSeating } from '../../host/match/rows.ts';
import { Refusal, transact } from '../../host/refusal.ts';
import { type Reply, showScreen } from '../../host/reply.ts';
import type { Click, Request } from '../../host/request.ts';
import { type ClickRoutes, publicRoutes, type Route } from '../../host/route.ts';
import { clip, tidyName } from '../../host/widgets/text.ts';
import type { Prisma } from '../../store/generated/client.ts';
import { logAction } from '../admin/index.ts';
import { playableTeamById, playableTeams, TEAM_GONE, tierRefusal } from '../teams/index.ts';
import { bracketOf, type Cup, entrantOf, loadCup, lockCup, NO_SUCH_CUP, postLink } from './cup.ts';
import { schedule, UPDATE_POST } from './job-kinds.ts';
import { start, type Step, withdraw } from './progress.ts';
import { drawBrowser, drawLeaveQuestion, drawPost, drawTeamChoice } from './screens.ts';
import { cupName } from './wording.ts';

const LONGEST_NAME = 32;
const NOT_IN_CUP = new Refusal("You aren't in this cup. `/cup create` holds one of your own.");
const SIGN_UP_OVER = new Refusal('The sign-up for this cup is over. `/cup create` holds another.');

/** Changes one of this server's cups under its lock, and returns it as it then is. */
export function changeCup(
  host: Host,
  request: Request,
  id: string,
  change: (step: Step) => Promise<Refusal | void>,
): Promise<Cup | Refusal> {
  return transact(host.db, async (tx) => {
    // So that a member who is joining can't be erased half-way.
    await lockForSeating(tx, [memberSeat(request.member.id, '')]);
    const cup = await lockCup(tx, id);
    if (cup?.guildId !== request.guildId) return NO_SUCH_CUP;
    return (await change({ tx, services: host, cup })) ?? cup;
  });
}

export function checkOrganiser(cup: Cup, { member, canManageServer }: Request): Refusal | undefined {
  if (canManageServer || member.id === cup.userId) return undefined;
  return new Refusal(`Only ${cup.userId ? `its organiser, <@${cup.userId}>, or ` : ''}an admin can do that.`);
}

/** An admin's hand in a cup goes in the server's log. `action` is as in "called off". */
export async function logIfAdmin({ tx, services, cup }: Step, request: Request, action: string): Promise<void> {
  if (request.canManageServer)
    await logAction(tx, services, request, `${action} [a cup](${postLink(cup)}) in <#${cup.channelId}>.`);
}

/** A second press finds it started, and changes nothing. */
export async function startIfAllowed(step: Step, request: Request): Promise<Refusal | void> {
  const { cup } = step;
  const refusal = checkOrganiser(cup, request);
  if (refusal || cup.status !== 'open') return refusal;
  if (cup.entrants.length < FEWEST_PLAYERS) {
    return new Refusal(
      `A cup needs ${FEWEST_PLAYERS} players or more. They press **Join** on [its post](${postLink(cup)}).`,
    );
  }
  await logIfAdmin(step, request, 'started');
  return start(step);
}

/** Joining again only changes the team. */
async function enter({ tx, services, cup }: Step, { member }: Request, brought?: object): Promise<Refusal | void> {
  const team = brought as Prisma.InputJsonValue | undefined;
  if (cup.status !== 'open') return SIGN_UP_OVER;
  const known = entrantOf(cup, member.id);
  if (known) {
    await tx.cupEntrant.updateMany({ where: { cupId: cup.id, number: known.number }, data: { team } });
    return;
  }
  if (cup.entrants.length >= MOST_PLAYERS) return new Refusal(`This cup is full, at ${MOST_PLAYERS} players.`);
  const number = (cup.entrants.at(-1)?.number ?? 0) + 1;
  const typed = clip(tidyName(member.displayName), LONGEST_NAME) || 'Trainer';
  const name = cup.entrants.some((other) => other.name === typed)
    ? `${clip(typed, LONGEST_NAME - 6)} (${number})`
    : typed;
  cup.entrants.push(await tx.cupEntrant.create({ data: { cupId: cup.id, number, userId: member.id, name, team } }));
  await schedule(tx, services, UPDATE_POST, cup);
}

const showPost = (cup: Cup | Refusal): Reply => (cup instanceof Refusal ? cup : showScreen('update', drawPost(cup)));

/** A route that only looks at the cup that its button names. */
function viewRoute(
  answers: Route<Click>['answers'],
  run: (cup: Cup, click: Click, host: Host) => Reply | Promise<Reply>,
): Route<Click> {
  return {
    answers,
    alwaysOpen: true,
    async run(click, host) {
      const cup = await loadCup(host.db, click.subject);
      return cup?.guildId === click.guildId ? run(cup, click, host) : NO_SUCH_CUP;
    },
  };
}

const join = viewRoute('update', async (cup, click, host) => {
  if (cup.status !== 'open' || !isTier(cup.format))
    return showPost(await changeCup(host, click, cup.id, (step) => enter(step, click)));
  return showScreen(
    'private',
    drawTeamChoice(cup, cup.format, await playableTeams(host.db, click.member.id, cup.format)),
  );
});

const joinWith = viewRoute('update', async ({ id, format }, click, host) => {
  if (!isTier(format)) return NO_SUCH_CUP;
  const team = await playableTeamById(host.db, click.member.id, click.values[0] ?? '');
  if (!team) return TEAM_GONE;
  const unfit = tierRefusal(team, format);
  if (unfit) return unfit;
  const cup = await changeCup(host, click, id, (step) => enter(step, click, { id: team.id, members: team.members }));
  return cup instanceof Refusal
    ? cup
    : showScreen('update', { content: `✅ You're in **${cupName(cup)}**. I'll call you when it's your turn.` });
});

function leave(status: Cup['status'], answer: (cup: Cup) => Reply): Route<Click> {
  return {
    answers: 'update',
    alwaysOpen: true,
    async run(click, host) {
      const cup = await changeCup(host, click, click.subject, async (step) => {
        const entrant = entrantOf(step.cup, click.member.id);
        if (!entrant) return NOT_IN_CUP;
        return step.cup.status === status ? withdraw(step, entrant) : undefined;
      });
      return cup instanceof Refusal ? cup : answer(cup);
    },
  };
}

function whereToPlay(cup: Cup, userId: string): Refusal | Reply {
  const entrant = entrantOf(cup, userId);
  if (!entrant) return NOT_IN_CUP;
  const { seed, hasLeft } = entrant;
  const threadId = cup.pairings.find((row) => !row.outcome && seed !== null && row.seeds.includes(seed))?.threadId;
  const isStillIn =
    !hasLeft &&
    !cup.endedAt &&
    bracketOf(cup).some(({ state, sides }) => state !== 'decided' && state !== 'bye' && sides.includes(seed));
  const waiting = isStillIn
    ? "Your next battle isn't open yet. I'll call you when it is."
    : 'You have nothing more to play in this cup.';
  return showScreen('private', { content: threadId && isStillIn ? `Your battle is in <#${threadId}>.` : waiting });
}

export const postRoutes: ClickRoutes = {
  ...publicRoutes({
    join,
    leave: leave('open', showPost),
    start: {
      answers: 'update',
      run: async (click, host) =>
        showPost(await changeCup(host, click, click.subject, (step) => startIfAllowed(step, click))),
    },
  }),
  'join-with': joinWith,
  mine: viewRoute('private', (cup, { member }) => whereToPlay(cup, member.id)),
  browse: viewRoute('private', (cup) => showScreen('private', drawBrowser(cup, ''))),
  part: viewRoute('update', (cup, { argument }) => showScreen('update', drawBrowser(cup, argument))),
  'ask-leave': viewRoute('private', (cup, { member }) =>
    entrantOf(cup, member.id) ? showScreen('private', drawLeaveQuestion(cup)) : NOT_IN_CUP,
  ),
  'drop-out': leave('running', (cup) =>
    showScreen('update', { content: `You have nothing more to play in **${cupName(cup)}**.` }),
  ),
  stay: viewRoute('update', () => showScreen('update', { content: "You're still in." })),
};
