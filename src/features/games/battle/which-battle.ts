// Which battle a command such as `/battle show` means.
import { withShownSeats } from '../../../host/hidden-names.ts';
import type { Host } from '../../../host/host.ts';
import { boardLink, type Match, seatName } from '../../../host/match/match.ts';
import { Refusal } from '../../../host/refusal.ts';
import { isInServer, type Request } from '../../../host/request.ts';
import { button, BUTTONS_IN_A_ROW, type ButtonLook, row } from '../../../host/widgets/controls.ts';
import { t } from '../../../text/messages.ts';
import { challengeGame } from './challenge-game.ts';
import { battleIn } from './channel.ts';
import { matchId } from './controls.ts';
import { MODES } from './modes.ts';

/** The channel's battle, or else the member's own in this chat, or else their challenges. The newest come first. */
async function candidates(host: Host, request: Request): Promise<Match[]> {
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
  const found = battles.length > 0 ? battles : own.filter(({ game }) => game === challengeGame.name);
  const matches = await Promise.all(found.slice(0, BUTTONS_IN_A_ROW).map(({ id }) => host.matches.load(id)));
  return matches.filter((match) => match !== undefined);
}

function describe(match: Match, index: number): string {
  const players = t('{first} vs {second}', { first: seatName(match, 0), second: seatName(match, 1) });
  return `${index + 1}. ${players} · [${t('Go to the board')}](${boardLink(match)})`;
}

/** Outside a server a member can be in several battles at once. They are then asked which, with buttons for `route`. */
export async function battleMeant(
  host: Host,
  request: Request,
  route: string,
  look?: ButtonLook,
): Promise<Match | Refusal | undefined> {
  const matches = await candidates(host, request);
  if (matches.length <= 1) return matches[0];
  const settings = await host.servers.settings(request.guildId);
  const lines = matches.map((match) => withShownSeats(match, settings)).map(describe);
  return new Refusal([t('You are in more than one battle here. Which do you mean?'), ...lines].join('\n'), [
    row(...matches.map((match, index) => button(matchId(match, route), `${index + 1}`, look))),
  ]);
}
