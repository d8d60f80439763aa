import type { Scene } from '../scene.ts';

export const scene: Scene = async ({ ash, shoot }) => {
  const { message } = await ash.command('calc', { attacker: 'Tauros', defender: 'Starmie', hp: 55 });
  await shoot('calc', { message, docs: 'phone' });
  await ash.select(message, ['Hyper Beam']);
  await ash.click(message, 'Screen');
  await shoot('calc-move', { message });
};
