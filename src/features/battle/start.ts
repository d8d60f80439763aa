import { DIFFICULTIES } from '../../engines/classic/computer.ts';
import { MAX_TEAM_SIZE } from '../../engines/gen1/index.ts';
import { commandRoute } from '../../host/command.ts';
import { isMatchOf, type Match, memberSeat } from '../../host/match/match.ts';
import { choiceOption, integerOption, memberOption, textOption } from '../../host/options.ts';
import { loadPlayer } from '../../host/play.ts';
import { Refusal } from '../../host/refusal.ts';
import { showMatch } from '../../host/reply.ts';
import type { Click } from '../../host/request.ts';
import type { Route } from '../../host/route.ts';
import { findTeam, suggestTeams } from '../teams/index.ts';
import { broughtTeamOf } from './brought-team.ts';
import { challengeGame } from './challenge-game.ts';
import { BATTLE_GAMES } from './live-battle.ts';
import { modeOf } from './modes.ts';
import { openHere } from './opening.ts';
import { type BattleTerms, MODE_NAMES, type ModeName, termsSchema } from './terms.ts';
import { LONGEST_NAME, rememberNames, seatsFor } from './trainers.ts';

export const start = commandRoute({
  description: 'Start a battle against the computer or another member',
  options: {
    mode: choiceOption('The kind of battle; classic if left out', MODE_NAMES),
    opponent: memberOption('A member to challenge; the computer if left out'),
    difficulty: choiceOption('How well the computer plays', DIFFICULTIES),
    name: textOption('Your trainer name, remembered for next time', { longest: LONGEST_NAME }),
    rival: textOption("The computer's name, remembered for next time", { longest: LONGEST_NAME }),
    team: textOption('Gen 1: one of your saved teams; a random one if left out', { suggest: suggestTeams }),
    size: integerOption(
      'Gen 1: Pokémon in each random team; 3 if left out. A saved team sets its own size',
      1,
      MAX_TEAM_SIZE,
    ),
  },
  answers: 'public',
  async run(request, host) {
    const { options, member } = request;
    const { opponent, team: typedTeam, size } = options;
    if (opponent?.id === member.id || opponent?.isBot) {
      const who = opponent.isBot ? 'a bot' : 'yourself';
      return new Refusal(
        `You can't challenge ${who}. Pick another member, or leave \`opponent\` out to play the computer.`,
      );
    }

    const asksForGen1 = typedTeam !== undefined || size !== undefined;
    const mode = options.mode ?? (asksForGen1 ? 'gen1' : 'classic');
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
      difficulty: opponent ? undefined : options.difficulty,
    });
    await rememberNames(host.db, member.id, { name: options.name, rivalName: options.rival });
    const opponentSeat = opponent && (await seatsFor(host.db, opponent)).own;
    return showMatch('public', await openHere(host, request, terms, opponentSeat));
  },
});

/** The button in `/help`, which is the command with only its mode filled in. */
export const startFromHelp: Route<Click> = {
  answers: 'public',
  run: (click, host) => start.run({ ...click, subcommand: 'start', options: { mode: click.argument } }, host),
};

/** The terms on which the player would play again, after a battle or a challenge that came to nothing. */
function termsAgain(match: Match, seat: number): Partial<BattleTerms> | undefined {
  if (isMatchOf(challengeGame, match)) return match.state.order;
  const mode = modeOf(match);
  return mode && { mode: mode.game.name as ModeName, ...mode.rematchTerms(match.state, seat) };
}

/** Starts afresh on a new message, so that the finished board stays as a record. A member has to accept again. */
export const rematch: Route<Click> = {
  answers: 'public',
  async run(click, host) {
    const player = await loadPlayer(host, BATTLE_GAMES, click);
    if (player instanceof Refusal) return player;
    const { match, seat } = player;
    const again = match.ending && termsAgain(match, seat);
    if (!again) return new Refusal('A rematch follows a finished battle. Start another with `/battle start`.');

    const other = match.seats[1 - seat];
    if (!other?.isComputer && !other?.userId) {
      return new Refusal('Your opponent is no longer playing. Challenge someone else with `/battle start`.');
    }
    const terms = termsSchema.parse({
      ...again,
      against: other.isComputer ? 'computer' : 'member',
      team: broughtTeamOf(match.seats[seat])?.id,
    });
    return showMatch(
      'public',
      await openHere(host, click, terms, other.userId ? memberSeat(other.userId, other.name) : undefined),
    );
  },
};
