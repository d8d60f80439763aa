import { stage } from '../../../support/stage.ts';

/** Pictures are most of what a test of Plants costs, so those that are not about them go without. */
export async function bareStage() {
  const world = await stage();
  world.discord.channel.deny('AttachFiles');
  return world;
}
