import type { Route } from '../../host/feature.ts';
import { memberSeat, seatOf } from '../../host/match/match.ts';
import { notYourMatch } from '../../host/match/play.ts';
import { Refusal, showMatch } from '../../host/reply.ts';
import type { Click, CommandRequest } from '../../host/request.ts';
import { findTeam } from '../teams/index.ts';
import { broughtTeamOf } from './brought-team.ts';
import { modeOf } from './modes.ts';
import { openHere } from './opening.ts';
import { termsSchema } from './terms.ts';
import { rememberNames, seatsFor } from './trainers.ts';

export const start: Route<CommandRequest> = {
  answers: 'public',
  async run(request, host) {
    const { options, member } = request;
    const opponent = options.member('opponent');
    if (opponent?.id === member.id || opponent?.isBot) {
      const who = opponent.isBot ? 'a bot' : 'yourself';
      return new Refusal(
        `You can't challenge ${who}. Pick another member, or leave \`opponent\` out to play the computer.`,
      );
    }

    const typedTeam = options.string('team');
    const size = options.number('size');
    const asksForGen1 = typedTeam !== undefined || size !== undefined;
    const mode = options.string('mode') ?? (asksForGen1 ? 'gen1' : 'classic');
    if (asksForGen1 && mode !== 'gen1') {
      return new Refusal('`team` and `size` are for Gen 1 battles. Leave them out, or choose `mode:gen1`.');
    }
    const team = typedTeam === undefined ? undefined : await findTeam(host.db, member.id, typedTeam);
    if (team instanceof Refusal) return team;

    const terms = termsSchema.parse({
      mode,
      team: team?.id,
      size: team ? team.members.length || undefined : size,
      against: opponent ? 'member' : 'computer',
      difficulty: opponent ? undefined : options.string('difficulty'),
    });
    await rememberNames(host.db, member.id, { name: options.string('name'), rivalName: options.string('rival') });
    const opponentSeat = opponent && (await seatsFor(host.db, opponent)).own;
    return showMatch('public', await openHere(host, request, terms, opponentSeat));
  },
};

/** Starts afresh on a new message, so that the finished board stays as a record. A member has to accept again. */
export const rematch: Route<Click> = {
  answers: 'public',
  async run(click, host) {
    const match = await host.matches.load(click.subject);
    const mode = match?.ending && modeOf(match);
    if (!match || !mode) return new Refusal('That battle is no longer on record. Start another with `/battle start`.');
    const seat = seatOf(match, click.member.id);
    if (seat === undefined) return notYourMatch(match);

    const other = match.seats[1 - seat];
    if (!other?.isComputer && !other?.userId) {
      return new Refusal('Your opponent is no longer playing. Challenge someone else with `/battle start`.');
    }
    const terms = termsSchema.parse({
      mode: mode.game.name,
      against: other.isComputer ? 'computer' : 'member',
      team: broughtTeamOf(match.seats[seat])?.id,
      ...mode.rematchTerms(match.state, seat),
    });
    return showMatch(
      'public',
      await openHere(host, click, terms, other.userId ? memberSeat(other.userId, other.name) : undefined),
    );
  },
};
