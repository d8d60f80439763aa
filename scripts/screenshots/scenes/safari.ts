import type { Message } from '../../../src/playground/index.ts';
import type { Scene, SceneContext } from '../scene.ts';

async function enter({ ash, shoot }: SceneContext): Promise<Message> {
  const { message } = await ash.command('safari start');
  if (!message) throw new Error('The gate did not open.');
  await shoot('safari-gate', { message });
  await ash.click(message, /Pay/);
  await shoot('safari-name', { message });
  await ash.click(message, 'Ash');
  await shoot('safari-field', { message });
  return message;
}

async function hunt({ ash, misty, shoot }: SceneContext, message: Message): Promise<void> {
  const throwOrWalk = (): Promise<unknown> => ash.click(message, message.labels.includes('Ball') ? 'Ball' : 'Walk');
  await ash.click(message, 'Walk');
  await shoot('safari-appears', { message });
  await ash.click(message, 'Bait');
  await shoot('safari-bait', { message });
  while (!/breaks out[^]*an eye on you\.\n👣/.test(message.text)) await throwOrWalk();
  await shoot('safari-encounter', { message, docs: 'phone' });

  while (!message.labels.includes('Nickname')) await throwOrWalk();
  await shoot('safari-catch', { message });
  const { modal } = await ash.click(message, 'Nickname');
  if (modal) await ash.submit(modal, { Nickname: 'Pebble' });
  await shoot('safari-shared-catch', { ...(await ash.click(message, 'Share')), as: misty });
  await ash.click(message, 'Map');
  await shoot('safari-catch-map', { message });
  await shoot('safari-places', { prepare: (page) => page.getByText('Head for…').click() });
}

async function explore({ ash, shoot }: SceneContext, message: Message): Promise<void> {
  const isFacing = (): boolean => message.labels.includes('Run');
  for (const goal of ['east', 'north', 'west', 'secret-house']) {
    await ash.select(message, [`head-${goal}`]);
    for (let stops = 0; isFacing() || message.labels.includes('Go on'); stops++) {
      while (isFacing()) await ash.click(message, /\*\*[1-5] balls/.test(message.text) ? 'Run' : 'Ball');
      if (stops === 0) {
        if (message.labels.includes('Map')) await ash.click(message, 'Map');
        await shoot(`safari-to-${goal}`, { message });
      }
      if (message.labels.includes('Go on')) await ash.click(message, 'Go on');
    }
    await shoot(goal === 'east' ? 'safari' : `safari-${goal}`, {
      message,
      docs: goal === 'east' ? 'phone' : undefined,
    });
  }
  await ash.click(message, 'More');
  await shoot('safari-more', { message });
  await ash.click(message, '‹ Back');
  while (!message.labels.includes('Visit again')) await ash.click(message, isFacing() ? 'Ball' : 'Walk');
  await shoot('safari-summary', { message });
}

async function billsPc({ ash, shoot }: SceneContext): Promise<void> {
  const { message } = await ash.command('pc');
  if (!message) throw new Error('The PC did not open.');
  await shoot('safari-pc', { message });
  await shoot('safari-species', await ash.click(message, 'Safari species'));
  await ash.click(message, /Back/);
  await shoot('safari-stored', await ash.select(message, [/^1\./], { menu: /rename/ }));
  await shoot('safari-release', await ash.click(message, 'Release'));
}

export const scene: Scene = async (context) => {
  const { ash, shoot } = context;
  const message = await enter(context);
  await hunt(context, message);
  await explore(context, message);
  await billsPc(context);
  await shoot('safari-odds', await ash.command('safari odds'));
};
