import { ButtonStyle } from 'discord-api-types/v10';
import type { Host } from '../../../host/host.ts';
import { boardLink, type Match, seatName, seatOf } from '../../../host/match/match.ts';
import { explainObstacle, lackingForThread, type Obstacle } from '../../../host/reach.ts';
import { Refusal } from '../../../host/refusal.ts';
import { isInServer, type Place, type Request } from '../../../host/request.ts';
import { button, row } from '../../../host/widgets/controls.ts';
import { msg, t } from '../../../text/messages.ts';
import type { BattleTerms } from './terms.ts';

/** One live battle in a channel or thread: a unique key in the database enforces it. */
export function channelKey(channelId: string): string {
  return `channel:${channelId}`;
}

export function battleIn(host: Host, channelId: string): Promise<Match | undefined> {
  return host.matches.findLive(channelKey(channelId));
}

/** Outside a server no clock frees a chat from an abandoned battle, so each member may begin one of their own there. */
export function battleKey(place: Place, starterId: string | null | undefined): string {
  return isInServer(place) ? channelKey(place.channelId) : `chat:${place.channelId}:${starterId}`;
}

/** Refuses a battle whose board the bot could not keep up to date here, and gives the fix. */
export async function checkReach(host: Host, request: Request): Promise<Refusal | undefined> {
  const obstacle = await host.reach.checkHere(request);
  return obstacle && outOfReach(obstacle);
}

/** A slow battle needs a thread to live in: the one that it is asked for in, or else a new one. */
export function checkSlow(request: Request, { hours }: Pick<BattleTerms, 'hours'>): Refusal | undefined {
  if (!hours) return undefined;
  if (!isInServer(request))
    return new Refusal(t('Outside a server a battle has no clock, so take as long as you like. Leave `clock` out.'));
  if (request.threadParentId !== undefined) return undefined;
  if (!request.allowsThreads) return new Refusal(t('A slow battle lives in a thread, so start it in a text channel.'));
  const obstacle = lackingForThread(request);
  return obstacle && outOfReach(obstacle);
}

export function outOfReach(obstacle: Obstacle): Refusal {
  const elsewhere = obstacle.kind === 'no-bot' ? '' : ` ${t('Or try another channel.')}`;
  return new Refusal(
    explainObstacle(obstacle, msg('I need {permissions} here to run a battle. Ask an admin to grant that.')) +
      elsewhere,
  );
}

/** `threadButtonId` is for the button that takes the battle to a new thread instead. */
export async function channelBusy(host: Host, request: Request, threadButtonId: string, key: string): Promise<Refusal> {
  const battle = await host.matches.findLive(key);
  if (!battle) return new Refusal(t('Another battle has only just ended here. Try again.'));
  if (!isInServer(battle) && seatOf(battle, request.member.id) === undefined) {
    return new Refusal(
      t('**{trainer}** is in [another battle]({link}) here. Accept again when it is over.', {
        trainer: seatName(battle, 0),
        link: boardLink(battle),
      }),
    );
  }

  const link = boardLink(battle);
  const isOwn = seatOf(battle, request.member.id) !== undefined;
  if (!request.allowsThreads) {
    return new Refusal(
      isOwn
        ? t(
            "You're already in [a battle]({link}) here. Bring it back with `/battle show`, end it with `/battle forfeit`, or play in another channel.",
            { link },
          )
        : t('[A battle]({link}) is already going on here. Wait for it to end, or play in another channel.', { link }),
    );
  }
  return new Refusal(
    isOwn
      ? t(
          "You're already in [a battle]({link}) here. Bring it back with `/battle show`, end it with `/battle forfeit`, or play in a thread of your own.",
          { link },
        )
      : t('[A battle]({link}) is already going on here. Wait for it to end, or play in a thread of your own.', {
          link,
        }),
    [row(button(threadButtonId, t('Play in a new thread'), { style: ButtonStyle.Primary, emoji: '🧵' }))],
  );
}
