// Which battle a command such as `/battle show` means.
import { withShownSeats } from '../../../host/hidden-names.ts';
import type { Host } from '../../../host/host.ts';
import { boardLink, type Match } from '../../../host/match/match.ts';
import { Refusal } from '../../../host/refusal.ts';
import { isInServer, type Request } from '../../../host/request.ts';
import { button, BUTTONS_IN_A_ROW, type ButtonLook, row } from '../../../host/widgets/controls.ts';
import { t } from '../../../text/messages.ts';
import { challengeGame } from './challenge-game.ts';
import { battleIn } from './channel.ts';
import { matchId } from './controls.ts';
import { MODES } from './modes.ts';
import { playersLine } from './wording.ts';

interface Question {
  /** The route of the buttons that answer it. */
  route: string;
  look?: ButtonLook;
  /** Whether a member who is in no battle here can mean one of their challenges. */
  orChallenge?: boolean;
}

/** The channel's battle, or else the member's own in this chat, or else their challenges. The newest come first. */
async function candidates(host: Host, request: Request, { orChallenge }: Question): Promise<Match[]> {
  const { channelId, member } = request;
  const channels = isInServer(request) ? await battleIn(host, channelId) : undefined;
  if (channels) return [channels];
  // A server may have added Tallgrass since a battle began there, so this is asked on servers too.
  const own = await host.db.match.findMany({
    where: { guildId: null, channelId, endedAt: null, seats: { some: { userId: member.id } } },
    select: { id: true, game: true },
    orderBy: { createdAt: 'desc' },
  });
  const battles = own.filter(({ game }) => game in MODES);
  const found = battles.length === 0 && orChallenge ? own.filter(({ game }) => game === challengeGame.name) : battles;
  const matches = await Promise.all(found.slice(0, BUTTONS_IN_A_ROW).map(({ id }) => host.matches.load(id)));
  return matches.filter((match) => match !== undefined);
}

function askWhich(matches: Match[], { route, look }: Question): Refusal {
  const [question, link] =
    matches[0]?.game.name === challengeGame.name
      ? [t('You have more than one challenge here. Which do you mean?'), t('Go to the challenge')]
      : [t('You are in more than one battle here. Which do you mean?'), t('Go to the board')];
  const lines = matches.map((match, index) => `${index + 1}. ${playersLine(match)} · [${link}](${boardLink(match)})`);
  return new Refusal([question, ...lines].join('\n'), [
    row(...matches.map((match, index) => button(matchId(match, route), `${index + 1}`, look))),
  ]);
}

/** Outside a server a member can be in several battles at once. They are then asked which. */
export async function battleMeant(
  host: Host,
  request: Request,
  question: Question,
): Promise<Match | Refusal | undefined> {
  const matches = await candidates(host, request, question);
  if (matches.length <= 1) return matches[0];
  const settings = await host.servers.settings(request.guildId);
  return askWhich(
    matches.map((match) => withShownSeats(match, settings)),
    question,
  );
}
