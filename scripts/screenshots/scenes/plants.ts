import { HOUR } from '../../../harness/clock.ts';
import { endow, fightOnAuto, open, takeBlessing, takeTurn } from '../../../harness/games/plants.ts';
import { SPECIES_IDS } from '../../../src/engines/plants/species/index.ts';
import type { Member, Message } from '../../../src/playground/index.ts';
import type { Scene, SceneContext } from '../scene.ts';

/** Clicks through the labels, and shoots where they lead. */
function clickAndShoot({ shoot }: SceneContext, member: Member, message: Message) {
  return async (name: string, labels: (string | RegExp)[], docs?: 'desktop' | 'phone'): Promise<void> => {
    for (const label of labels) await member.click(message, label);
    await shoot(`plants-${name}`, { message, docs });
  };
}

async function newcomer(context: SceneContext): Promise<void> {
  const { ash } = context;
  const screen = await open(ash, 'menu');
  const visit = clickAndShoot(context, ash, screen);
  await visit('menu', []);
  await visit('seeds', ['Seeds']);
  await visit('pull', ['Open one']);
  await visit('lineup', ['Battle']);
  await visit('first-turn', ['Fight']);
  for (let turn = 0; turn < 4; turn++) await takeTurn(ash, screen);
  await visit('early-fight', []);
  await visit('inspect', ['Inspect']);
  await visit('enemies', ['Enemies']);
  await visit('more', ['‹ Back', 'More']);
  await visit('round', ['‹ Back', 'One round']);
  await visit('result', ['Auto']);
  await visit('log', ['Log']);
  await visit('tower', ['Menu', 'Tower']);
  await fightOnAuto(ash, screen);
  await visit('offer', []);
  await takeBlessing(ash, screen);
  await visit('blessings', ['All blessings']);
  await visit('tower-fight', ['‹ Back', 'Fight']);
  await visit('target', [screen.labels[0]]);
  context.discord.channel.deny('AttachFiles');
  await visit('text-only', ['‹ Back']);
  context.discord.channel.allow('AttachFiles');
  await ash.click(screen, 'Auto');
}

async function regular(context: SceneContext): Promise<void> {
  const { ash, bot, clock } = context;
  const crop = (species: string, stagesGrown: number, agoMs: number) => ({
    species,
    stagesGrown,
    since: clock.time - agoMs,
  });
  await endow(bot.host, ash, {
    plants: ['rose', 'orchid', 'tulip', ...SPECIES_IDS.filter((_, index) => index % 3 === 0)],
    growth: { level: 12, stage: 2 },
    openDifficulty: 5,
    difficulty: 4,
    lineups: [
      { name: 'Thorns', team: ['rose', 'orchid', 'tulip', 'marigold'], strategy: 'attack' },
      { name: 'Slow burn', team: ['marigold', 'orchid', 'zinnia', 'lily'], strategy: 'control' },
    ],
    items: { general: 4, tower: 2, water: 3, fertilizer: 6, plot: 3, 'plant:rose': 2 },
    crops: new Map([crop('orchid', 4, 0), crop('tulip', 2, HOUR), crop('rose', 0, 0)].entries()),
  });
  const page = await open(ash, 'roster', { plant: 'Rose' });
  const visit = clickAndShoot(context, ash, page);
  await visit('page', ['Evolve'], 'phone');
  await visit('details', ['Details']);
  await visit('packs', ['Menu', 'Seeds', 'Open all'], 'phone');
  await visit('roster', ['Plants']);
  await visit('soil', ['Menu', 'Soil']);
  await visit('collection', ['Menu', 'Collection']);
  await context.shoot('plants-shared', await ash.click(page, 'Share'));
  await visit('battle', ['Menu', 'Battle', 'Thorns']);
  await visit('lineups', ['Line-ups']);
  await visit('fight', ['‹ Back', 'Fight', 'One round'], 'phone');
}

export const scene: Scene = async (context) => {
  await newcomer(context);
  await regular(context);
};
