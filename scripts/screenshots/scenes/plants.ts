import { HOUR } from '../../../harness/clock.ts';
import { endow, fightOnAuto, open, takeTurn } from '../../../harness/games/plants.ts';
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
  await visit('pull', ['Open General']);
  await visit('lineup', ['Battle']);
  await visit('first-turn', ['Fight']);
  for (let turn = 0; turn < 4; turn++) await takeTurn(ash, screen);
  await visit('fight', [], 'phone');
  await visit('inspect', ['Inspect']);
  await visit('give-up', ['‹ Fight', 'Give up']);
  await visit('result', ['‹ Fight', 'Auto']);
  await visit('log', ['Log']);
  await visit('tower', ['Menu', 'Tower']);
  await fightOnAuto(ash, screen);
  await visit('offer', []);
  await visit('blessings', [screen.labels[0], 'All blessings']);
  await visit('tower-fight', ['‹ Back', 'Fight']);
  await visit('target', [screen.labels[0]]);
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
    items: { general: 4, tower: 2, water: 3, fertilizer: 6, plot: 3, 'plant:rose': 2 },
    crops: new Map([crop('orchid', 4, 0), crop('tulip', 2, HOUR), crop('rose', 0, 0)].entries()),
  });
  const page = await open(ash, 'roster', { plant: 'Rose' });
  const visit = clickAndShoot(context, ash, page);
  await visit('page', ['Evolve'], 'phone');
  await visit('packs', ['Menu', 'Seeds', 'Open all'], 'phone');
  await visit('roster', ['Plants']);
  await visit('soil', ['Menu', 'Soil'], 'phone');
  await visit('collection', ['Menu', 'Collection'], 'phone');
  await context.shoot('plants-shared', await ash.click(page, 'Share'));
}

export const scene: Scene = async (context) => {
  await newcomer(context);
  await regular(context);
};
