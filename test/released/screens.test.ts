// A screen that is redesigned on purpose is retired from here, and stays in results.test.ts.
import { expect, it } from 'vitest';
import { replay } from './games.ts';
import { presserOn } from './presses.ts';
import { recorded, recordedStage } from './recording.ts';

it('every kind of control that the release posted draws what it drew', { timeout: 300_000 }, async () => {
  const press = await presserOn(await recordedStage());
  const controls = recorded('presses');
  for (const { kind, screens } of recorded('press-screens')) {
    const control = controls.find((each) => each.kind === kind);
    expect.soft((await press(control)).screens, kind).toEqual(screens);
  }
});

it.each(recorded('game-screens'))('$name looks as it did in the release', async ({ name, screens }) => {
  const game = recorded('games').find((each) => each.name === name);
  const seen = await replay(game);
  for (const [index, step] of game.steps.entries())
    expect(seen.screens[index], `step ${index}, ${step.command ?? step.customId}`).toEqual(screens[index]);
});
