import { ChannelSelectMenuBuilder, EmbedBuilder } from '@discordjs/builders';
import { ChannelType } from 'discord-api-types/v10';
import { customIds } from '../../host/custom-id.ts';
import type { Host } from '../../host/host.ts';
import type { GameSwitch } from '../../host/listing.ts';
import { Refusal } from '../../host/refusal.ts';
import { showScreen } from '../../host/reply.ts';
import type { Click, Request } from '../../host/request.ts';
import type { Route } from '../../host/route.ts';
import type { Screen } from '../../host/screen.ts';
import type { ServerSettings } from '../../host/server-settings.ts';
import { menuRow, row } from '../../host/widgets/controls.ts';
import { counted } from '../../text/format.ts';

const adminId = customIds('admin');

const MOST_CHANNELS = 25;
const CLOCK_MINUTES = [1, 2, 3, 5, 10, 30, 60];
/** What the games menu listed before its id began to say. */
const FIRST_SWITCHES = ['classic', 'gen1', 'safari', 'plants', 'tournament'];
const PLAYABLE_CHANNELS = [
  ChannelType.GuildText,
  ChannelType.GuildAnnouncement,
  ChannelType.GuildVoice,
  ChannelType.GuildStageVoice,
  ChannelType.GuildForum,
  ChannelType.GuildMedia,
];

const switchesOf = ({ features }: Host): GameSwitch[] => features.flatMap(({ switches = [] }) => switches);

function drawSettings(settings: ServerSettings, switches: GameSwitch[]): Screen {
  const { channelIds, switchedOff, turnSeconds, picturesOff } = settings;
  const isOn = ({ id }: GameSwitch): boolean => !switchedOff.includes(id);
  const embed = new EmbedBuilder()
    .setTitle('Settings for this server')
    .addFields(
      {
        name: 'Channels',
        value:
          channelIds.length > 0 ? `${channelIds.map((id) => `<#${id}>`).join(' ')} and their threads` : 'All of them',
      },
      { name: 'Games', value: switches.map((game) => `${isOn(game) ? '✅' : '🚫'} ${game.label}`).join('\n') },
      {
        name: 'Turn clock',
        value: `${counted(turnSeconds / 60, 'minute')} between members, and never under 10 against the computer`,
      },
    )
    .setFooter({ text: 'Changes are saved at once. Battles under way finish as they began.' });

  const channels = new ChannelSelectMenuBuilder()
    .setCustomId(adminId('channels'))
    .setPlaceholder('Limit play to these channels')
    .setChannelTypes(PLAYABLE_CHANNELS)
    .setMinValues(0)
    .setMaxValues(MOST_CHANNELS)
    .setDefaultChannels(channelIds);
  const games = menuRow(
    adminId('games', { argument: switches.map(({ id }) => id).join('.') }),
    switches.map((game) => ({ label: game.label, value: game.id, default: isOn(game) })),
    { placeholder: 'Games that are on', least: 0, most: switches.length },
  );
  const clock = menuRow(
    adminId('clock'),
    CLOCK_MINUTES.map((minutes) => ({
      label: `${counted(minutes, 'minute')} a turn`,
      value: String(minutes),
      default: minutes * 60 === turnSeconds,
    })),
  );
  const pictures = menuRow(
    adminId('pictures'),
    [
      { label: 'Pictures on', value: 'on', description: 'Fights and gardens are drawn', default: !picturesOff },
      { label: 'Pictures off', value: 'off', description: 'Every game is played in text alone', default: picturesOff },
    ],
    { placeholder: 'Pictures' },
  );
  return { embeds: [embed], rows: [row(channels), games, clock, pictures] };
}

export const openSettings: Route<Request> = {
  answers: 'private',
  run: async ({ guildId }, host) =>
    showScreen('private', drawSettings(await host.servers.settings(guildId), switchesOf(host))),
};

/** `read` turns a menu's values into a change, or into nothing if the menu could not have sent them. */
function menu(read: (values: string[], host: Host) => Partial<ServerSettings> | undefined): Route<Click> {
  return {
    answers: 'update',
    async run({ guildId, values }, host) {
      const change = read(values, host);
      if (!change) return new Refusal("That isn't one of the choices. Open `/admin settings` again.");
      return showScreen('update', drawSettings(await host.servers.change(guildId, change), switchesOf(host)));
    },
  };
}

export const chooseChannels = menu((ids) =>
  ids.length <= MOST_CHANNELS && ids.every((id) => /^\d{1,20}$/.test(id))
    ? { channelIds: [...new Set(ids)] }
    : undefined,
);

/** A menu changes only the games that it lists, so an old one can't switch off a game that came later. */
export const chooseGames: Route<Click> = {
  answers: 'update',
  async run(click, host) {
    const listed = click.argument ? click.argument.split('.') : FIRST_SWITCHES;
    const before = (await host.servers.settings(click.guildId)).switchedOff;
    const isOff = (id: string): boolean => (listed.includes(id) ? !click.values.includes(id) : before.includes(id));
    return menu(() => ({
      switchedOff: switchesOf(host)
        .map(({ id }) => id)
        .filter(isOff),
    })).run(click, host);
  },
};

export const chooseClock = menu(([minutes]) =>
  CLOCK_MINUTES.includes(Number(minutes)) ? { turnSeconds: Number(minutes) * 60 } : undefined,
);

export const choosePictures = menu(([choice]) =>
  choice === 'on' || choice === 'off' ? { picturesOff: choice === 'off' } : undefined,
);
