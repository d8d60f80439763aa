import type { Route } from '../../host/feature.ts';
import { isMatchOf, type Match } from '../../host/match/match.ts';
import { KeyTaken } from '../../host/match/matches.ts';
import { act } from '../../host/match/play.ts';
import { Refusal } from '../../host/reply.ts';
import type { Click } from '../../host/request.ts';
import { type Challenge, CHALLENGED, challengeGame, CHALLENGER } from './challenge-game.ts';
import { channelBusy } from './channel.ts';
import { battleId } from './controls.ts';
import { battleOpening } from './opening.ts';
import { seatsFor } from './trainers.ts';
import { trainerName } from './wording.ts';

/** The challenge, if it is still open and this answer is the seat's to give. */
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

export const accept: Route<Click> = {
  answers: 'update',
  async run(click, host) {
    const reply = await act(host, click, async (match, seat) => {
      const challenge = challengeFor(match, seat, CHALLENGED);
      if (challenge instanceof Refusal) return challenge;
      match.seats[seat] = (await seatsFor(host.db, click.member)).own;
      return { become: battleOpening(host, challenge.state.order, match), move: { seat, action: 'accept' } };
    });
    return reply instanceof KeyTaken
      ? channelBusy(host, click, battleId('accept-in-thread', { subject: click.subject }))
      : reply;
  },
};

function closeAs(answer: Challenge['answer'], answerer: number): Route<Click> {
  return {
    answers: 'update',
    run: (click, host) =>
      act(host, click, (match, seat) => {
        const challenge = challengeFor(match, seat, answerer);
        if (challenge instanceof Refusal) return challenge;
        challenge.state.answer = answer;
        return { ending: challengeGame.ending(challenge.state) };
      }),
  };
}

export const decline = closeAs('declined', CHALLENGED);
export const withdraw = closeAs('withdrawn', CHALLENGER);
