import { ButtonStyle } from 'discord-api-types/v10';
import type { Host } from '../../../host/host.ts';
import { boardLink, type Match, seatOf } from '../../../host/match/match.ts';
import { explainObstacle, type Obstacle } from '../../../host/reach.ts';
import { Refusal } from '../../../host/refusal.ts';
import type { Request } from '../../../host/request.ts';
import { button, row } from '../../../host/widgets/controls.ts';

/** One live battle in a channel or thread: a unique key in the database enforces it. */
export function channelKey(channelId: string): string {
  return `channel:${channelId}`;
}

export function battleIn(host: Host, channelId: string): Promise<Match | undefined> {
  return host.matches.findLive(channelKey(channelId));
}

/** Refuses a battle whose board the bot could not keep up to date here, and gives the fix. */
export async function checkReach(host: Host, request: Request): Promise<Refusal | undefined> {
  const obstacle = await host.reach.checkHere(request);
  return obstacle && outOfReach(obstacle);
}

export function outOfReach(obstacle: Obstacle): Refusal {
  const elsewhere = obstacle.kind === 'no-bot' ? '' : ' Or try another channel.';
  return new Refusal(explainObstacle(obstacle, 'to run a battle') + elsewhere);
}

/** `threadButtonId` is for the button that takes the battle to a new thread instead. */
export async function channelBusy(host: Host, request: Request, threadButtonId: string): Promise<Refusal> {
  const battle = await battleIn(host, request.channelId);
  if (!battle) return new Refusal('Another battle has only just ended here. Try again.');

  const situation =
    seatOf(battle, request.member.id) === undefined
      ? `[A battle](${boardLink(battle)}) is already going on here. Wait for it to end`
      : `You're already in [a battle](${boardLink(battle)}) here. Bring it back with \`/battle show\`, end it with \`/battle forfeit\``;
  if (!request.allowsThreads) return new Refusal(`${situation}, or play in another channel.`);
  return new Refusal(`${situation}, or play in a thread of your own.`, [
    row(button(threadButtonId, 'Play in a new thread', { style: ButtonStyle.Primary, emoji: '🧵' })),
  ]);
}
