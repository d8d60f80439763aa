import type { Host } from '../host.ts';
import { type MatchReply, Refusal, showMatch } from '../reply.ts';
import type { Click } from '../request.ts';
import { asText, listOf } from '../widgets/text.ts';
import type { Change } from './change.ts';
import type { GameEvent } from './game.ts';
import { awaitedSeats, type Match, seatOf } from './match.ts';

/** Decides what a seated member's click on the current prompt does. */
export type DecideClick = (match: Match, seat: number) => Change | Refusal | Promise<Change | Refusal>;

/** The path of a click on a match: checks the seat and the prompt, saves what `decide` says, and shows the result. */
export async function act(host: Host, click: Click, decide: DecideClick): Promise<MatchReply | Refusal> {
  const result = await host.matches.change(click.subject, (match) => {
    const seat = seatOf(match, click.member.id);
    if (seat === undefined) return notYourMatch(match);
    if (!match.ending && match.prompt === click.prompt) return decide(match, seat);
    // Deciding nothing redraws the clicked message, which says more than a refusal would if it was behind.
    return host.boards.isUpToDate(match, click) ? staleClick(match) : undefined;
  });
  return showMatch('update', result);
}

/** A click that stands for one of the game's own actions. */
export function play(host: Host, click: Click, action: string): Promise<MatchReply | Refusal> {
  return act(host, click, (match, seat) => takeAction(host, match, seat, action));
}

/** Applies the action if it is legal, and lets the computer answer. */
export async function takeAction(host: Host, match: Match, seat: number, action: string): Promise<Change | Refusal> {
  const { game, state } = match;
  const awaited = awaitedSeats(match);
  if (!awaited.includes(seat)) return notYourTurn(match, awaited);
  if (!game.actions(state, seat).includes(action))
    return new Refusal("That choice isn't open to you. Press one of your own, on the board as it is now.");

  const events = [...game.apply(state, seat, action), ...(await computerActions(host, match))];
  return {
    move: { seat, action },
    events,
    samePrompt: awaited.some((other) => other !== seat && !match.seats[other]?.isComputer),
    ending: game.ending(state),
    write: game.consequences?.(match, events, host),
  };
}

/** The computer chooses only once no member has to, so its choice is never stored ahead of theirs. */
async function computerActions(host: Host, match: Match): Promise<GameEvent[]> {
  const { game, state, seats } = match;
  const events: GameEvent[] = [];
  for (;;) {
    const awaited = awaitedSeats(match);
    const [seat] = awaited;
    if (seat === undefined || !game.computerAction || !awaited.every((each) => seats[each]?.isComputer)) return events;
    events.push(...game.apply(state, seat, await game.computerAction(state, seat, host)));
  }
}

export function notYourMatch({ game, seats }: Match): Refusal {
  if (game.audience === 'private')
    return new Refusal("That is another member's game. `/help` shows how to start your own.");
  const names = listOf(seats.map(({ name }) => `**${asText(name)}**`));
  return new Refusal(
    `This one is between ${names}. \`/battle start\` gets you one of your own, in a thread if this channel is busy.`,
  );
}

function staleClick({ ending }: Match): Refusal {
  return new Refusal(
    ending
      ? 'That one is already over. `/battle start` begins another.'
      : 'That button was for an earlier turn, so nothing changed. Use the buttons on the board as it is now.',
  );
}

function notYourTurn(match: Match, awaited: number[]): Refusal {
  const names = listOf(awaited.map((seat) => `**${asText(match.seats[seat]?.name ?? '')}**`));
  return new Refusal(names ? `It's not your move: wait for ${names} to choose.` : 'There is nothing to choose here.');
}
