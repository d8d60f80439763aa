import { ChannelSelectMenuBuilder } from '@discordjs/builders';
import { ChannelType } from 'discord-api-types/v10';
import { customIds } from '../../host/custom-id.ts';
import type { Host } from '../../host/host.ts';
import { explainObstacle } from '../../host/reach.ts';
import { Refusal } from '../../host/refusal.ts';
import { showScreen } from '../../host/reply.ts';
import type { Click, Request } from '../../host/request.ts';
import type { Route } from '../../host/route.ts';
import type { Screen } from '../../host/screen.ts';
import { row } from '../../host/widgets/controls.ts';
import { MOST_UNANSWERED, setSightingChannel } from '../sightings/index.ts';

const adminId = customIds('admin');

async function drawSightings({ db }: Host, guildId: string): Promise<Screen> {
  const { channelId } = (await db.sightingChannel.findUnique({ where: { guildId } })) ?? {};
  const menu = new ChannelSelectMenuBuilder()
    .setCustomId(adminId('sightings'))
    .setPlaceholder('Where they appear; none for off')
    .setChannelTypes(ChannelType.GuildText, ChannelType.GuildAnnouncement)
    .setMinValues(0)
    .setDefaultChannels(channelId ? [channelId] : []);
  return {
    content: [
      `**Sightings are ${channelId ? `on, in <#${channelId}>` : 'off'}.**`,
      `A wild Pokémon appears every 4 to 8 hours, and each member may throw one ball at it. After ${MOST_UNANSWERED} that nobody tries for they stop, until someone presses one.`,
    ].join('\n'),
    rows: [row(menu)],
  };
}

export const openSightings: Route<Request> = {
  answers: 'private',
  run: async ({ guildId }, host) => showScreen('private', await drawSightings(host, guildId)),
};

export const chooseSightingChannel: Route<Click> = {
  answers: 'update',
  async run({ guildId, values: [channelId] }, host) {
    if (channelId !== undefined) {
      const obstacle = /^\d{1,20}$/.test(channelId)
        ? await host.reach.check({ guildId, channelId })
        : ({ kind: 'gone' } as const);
      if (obstacle)
        return new Refusal(`<#${channelId.slice(0, 20)}>: ${explainObstacle(obstacle, 'to post sightings')}`);
    }
    await setSightingChannel(host, guildId, channelId);
    return showScreen('update', await drawSightings(host, guildId));
  },
};
