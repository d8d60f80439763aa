import { journeyOf, open, setOut, skipAhead } from '../../../../harness/games/journey.ts';
import { ButtonHands } from '../../../../harness/journey/button-hands.ts';
import { arrangeParty } from '../../../../src/engines/journey/index.ts';
import { add } from '../../../engines/journey/trainer.ts';
import { stage } from '../../../support/stage.ts';

/** Takes Ash past the first fight, and on to this party, bag and progress. */
export async function onTheRoad(world, { party, bag = {}, ...progress } = {}) {
  const { ash, db } = world;
  await ash.click(await setOut(ash), 'Auto');
  await skipAhead(world, ash, (trainer) => {
    Object.assign(trainer.progress, progress);
    Object.assign(trainer.bag, bag);
    if (party) arrangeParty(trainer, []);
    return party && add(trainer, party);
  });
  const hands = await new ButtonHands(db, ash).open();
  return Object.assign(world, {
    hands,
    screen: hands.screen,
    open: (page) => open(ash, page),
    saved: () => journeyOf(world, ash),
  });
}

/** With no pictures, which would take most of a test's time. */
export async function bareStage() {
  const world = await stage();
  world.discord.channel.deny('AttachFiles');
  return world;
}

export const travelling = async (options) => onTheRoad(await bareStage(), options);
