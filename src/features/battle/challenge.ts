import type { Host } from '../../host/host.ts';
import type { Change } from '../../host/match/change.ts';
import { isMatchOf, type Match, type Seat, seatOf } from '../../host/match/match.ts';
import { KeyTaken } from '../../host/match/matches.ts';
import { act, seatIn } from '../../host/play.ts';
import { Refusal } from '../../host/refusal.ts';
import { type Reply, showMatch, showScreen } from '../../host/reply.ts';
import type { Click, Member } from '../../host/request.ts';
import type { Route } from '../../host/route.ts';
import type { Screen } from '../../host/screen.ts';
import { menuRow } from '../../host/widgets/controls.ts';
import { clip } from '../../host/widgets/text.ts';
import { speciesList } from '../pokemon/index.ts';
import { savedTeams, type Team } from '../teams/index.ts';
import { bringTeam } from './brought-team.ts';
import { type Challenge, CHALLENGED, challengeGame, CHALLENGER } from './challenge-game.ts';
import { channelBusy } from './channel.ts';
import { battleId, matchId } from './controls.ts';
import { BATTLE_GAMES } from './live-battle.ts';
import { battleOpening } from './opening.ts';
import { seatsFor } from './trainers.ts';
import { trainerName } from './wording.ts';

const RANDOM_TEAM = 'random';

/** The challenge, if it is still open and `seat` is the one allowed to give this answer. */
export function challengeFor(match: Match, seat: number | undefined, answerer: number): Match<Challenge> | Refusal {
  if (match.ending || !isMatchOf(challengeGame, match)) {
    return new Refusal('That challenge is no longer open. `/battle start` sends another.');
  }
  if (seat === answerer) return match;
  return new Refusal(
    answerer === CHALLENGED
      ? `Only **${trainerName(match, CHALLENGED)}** can answer this challenge. To take it back, press **Withdraw**.`
      : `Only **${trainerName(match, CHALLENGER)}** can withdraw this challenge. To turn it down, press **Decline**.`,
  );
}

/** The seats for the battle, with the challenged member's current name and any saved team that they chose. */
export async function seatsOnAccepting(
  { db }: Host,
  { seats, state: { order: terms } }: Match<Challenge>,
  member: Member,
  teamId?: string,
): Promise<Seat[] | Refusal> {
  // A challenge with random teams is random for both.
  const team = terms.team ? await bringTeam(db, member.id, teamId, terms.size) : undefined;
  return team instanceof Refusal ? team : seats.with(CHALLENGED, { ...(await seatsFor(db, member)).own, team });
}

async function begin(
  host: Host,
  click: Click,
  challenge: Match<Challenge>,
  teamId?: string,
): Promise<Change | Refusal> {
  const seats = await seatsOnAccepting(host, challenge, click.member, teamId);
  if (seats instanceof Refusal) return seats;
  const become = await battleOpening(host, challenge.state.order, click, seats);
  if (become instanceof Refusal) return become;
  challenge.seats = seats;
  return { become, events: become.events, move: { seat: CHALLENGED, action: 'accept' } };
}

function orThreadOffer(host: Host, click: Click, reply: Reply, teamId?: string): Reply | Promise<Reply> {
  if (!(reply instanceof KeyTaken)) return reply;
  return channelBusy(host, click, battleId('accept-in-thread', { subject: click.subject, argument: teamId }));
}

/** If the challenger brings a saved team, the member is first asked in private which team they bring. */
export const accept: Route<Click> = {
  answers: 'update',
  async run(click, host) {
    const seen = await host.matches.load(click.subject);
    const open = seen && challengeFor(seen, seatOf(seen, click.member.id), CHALLENGED);
    if (open && !(open instanceof Refusal) && open.state.order.team) {
      return showScreen('private', drawTeamChoice(open, await savedTeams(host.db, click.member.id)));
    }
    const reply = await act(host, BATTLE_GAMES, click, (match, seat) => {
      const challenge = challengeFor(match, seat, CHALLENGED);
      return challenge instanceof Refusal ? challenge : begin(host, click, challenge);
    });
    return orThreadOffer(host, click, reply);
  },
};

/** Accepts with a saved team from the menu, or else a random one. The private message becomes the member's panel. */
export const acceptWith: Route<Click> = {
  answers: 'update',
  async run(click, host) {
    const teamId = click.values.find((value) => value !== RANDOM_TEAM);
    const result = await host.matches.change(click.subject, (match) => {
      const seat = seatIn(match, click);
      if (seat instanceof Refusal) return seat;
      // A doubled click finds the battle begun, and only draws the panel again.
      if (!isMatchOf(challengeGame, match)) return undefined;
      const challenge = challengeFor(match, seat, CHALLENGED);
      return challenge instanceof Refusal ? challenge : begin(host, click, challenge, teamId);
    });
    return orThreadOffer(host, click, showMatch('update', result), teamId);
  },
};

function closeAs(answer: Challenge['answer'], answerer: number): Route<Click> {
  return {
    answers: 'update',
    run: (click, host) =>
      act(host, BATTLE_GAMES, click, (match, seat) => {
        const challenge = challengeFor(match, seat, answerer);
        if (challenge instanceof Refusal) return challenge;
        challenge.state.answer = answer;
        return { ending: challengeGame.ending(challenge.state) };
      }),
  };
}

export const decline = closeAs('declined', CHALLENGED);
export const withdraw = closeAs('withdrawn', CHALLENGER);

/** The private question to a member who accepts a challenge from a saved team. A menu, as it comes up under Accept. */
function drawTeamChoice(challenge: Match<Challenge>, teams: Team[]): Screen {
  const { size = 1 } = challenge.state.order;
  const options = teams
    .filter(({ members }) => members.length >= size)
    .map(({ id, name, members }) => {
      const playing = speciesList(members.slice(0, size));
      return {
        value: id,
        label: name,
        description: clip(members.length > size ? `First ${size}: ${playing}` : playing, 100),
      };
    });
  const random = { value: RANDOM_TEAM, label: 'Random team', emoji: { name: '🎲' } };
  return {
    content:
      options.length > 0
        ? `Which ${size} Pokémon will you bring? A random team matches their levels, but makes the battle unrated.`
        : `You have no saved team of ${size} or more. Take a random one at their levels for an unrated battle, or make one with \`/team build\` and press **Accept** again.`,
    rows: [menuRow(matchId(challenge, 'accept-with', 'saved'), [...options, random], { placeholder: 'Choose a team' })],
  };
}
