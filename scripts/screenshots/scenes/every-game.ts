// Each game that has a driver, played at random, so that a new game has pictures before it has a scene of its own.
import { SOLO_DRIVERS } from '../../../harness/drivers.ts';
import { Player } from '../../../harness/player.ts';
import { Rng } from '../../../src/engines/rng.ts';
import type { Scene } from '../scene.ts';

const STEPS = 6;

export const scene: Scene = async ({ ash, discord, shoot }) => {
  for (const driver of SOLO_DRIVERS) {
    const player = new Player(driver, ash.in(discord.server.addChannel(driver.name)), Rng.seeded(1));
    for (let step = 1; step <= STEPS; step++) {
      const { message } = (await player.step()).outcome;
      if (step === 1 || step === STEPS) await shoot(`every-game-${driver.name}-${step}`, { message });
    }
  }
};
