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

async function visit({ ash, misty, shoot }: SceneContext, message: Message): Promise<void> {
  const throwOrWalk = (): Promise<unknown> => ash.click(message, message.labels.includes('Ball') ? 'Ball' : 'Walk');
  await ash.click(message, 'Walk');
  await shoot('safari-encounter', { message });
  await ash.click(message, 'Bait');
  await shoot('safari-bait', { message });
  while (!/breaks out[^]*an eye on you\.\n\n/.test(message.text)) await throwOrWalk();
  await shoot('safari', { message, docs: 'phone' });

  while (!message.labels.includes('Nickname')) await throwOrWalk();
  await shoot('safari-catch', { message });
  await shoot('safari-nickname', { prepare: (page) => page.getByRole('button', { name: 'Nickname' }).click() });
  const { modal } = await ash.click(message, 'Nickname');
  if (modal) await ash.submit(modal, { Nickname: 'Pebble' });
  await shoot('safari-shared-catch', { ...(await ash.click(message, 'Share catch')), as: misty });
  await shoot('safari-areas', { prepare: (page) => page.getByText('Change area').click() });
  await ash.select(message, ['West area']);
  await ash.click(message, 'Pause');
  await shoot('safari-pause', { message });
  await ash.click(message, 'Resume');

  while (!message.labels.includes('Visit again')) await throwOrWalk();
  await shoot('safari-summary', { message });
}

async function billsPc({ ash, shoot }: SceneContext): Promise<void> {
  const { message } = await ash.command('safari pc');
  if (!message) throw new Error('The PC did not open.');
  await shoot('safari-pc', { message, docs: 'phone' });
  await shoot('safari-release-several', {
    prepare: (page) => page.getByRole('button', { name: 'Release several' }).click(),
  });
  await shoot('safari-species', await ash.click(message, 'Species'));
  await ash.click(message, /Back/);
  await shoot('safari-stored', await ash.select(message, [/^1\./], { menu: /rename/ }));
  await shoot('safari-release', await ash.click(message, 'Release'));
}

export const scene: Scene = async (context) => {
  const { ash, shoot } = context;
  await visit(context, await enter(context));
  await billsPc(context);
  await shoot('safari-odds', await ash.command('safari odds'));
  const { message: help } = await ash.command('help');
  if (help) await shoot('safari-help', await ash.select(help, /Safari/));
};
