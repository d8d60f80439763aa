// Results hold for every later release: if one differs, the fault is in the change and not in the recording.
import { expect, it } from 'vitest';
import { replay } from './games.ts';
import { correctPlants } from './plants-corrections.ts';
import { presserOn } from './presses.ts';
import { recorded, recordedStage } from './recording.ts';

const NOT_ROUTED = /isn't one that I know|Something went wrong/;

it('every kind of control that the release posted still does what it did', { timeout: 300_000 }, async () => {
  const press = await presserOn(await recordedStage());
  for (const control of recorded('presses')) {
    const { kind } = control;
    const { outcome, answer, changes } = await press(control);
    correctPlants(kind, control.changes, changes);
    // The release let both trainers be Sprout, and equal names are now told apart.
    if (kind === 'battle:rename modal classic') control.changes.Seat.added[1].name = 'Sprout (2)';
    expect.soft(outcome.text, kind).not.toMatch(NOT_ROUTED);
    expect.soft({ answer, changes }, kind).toEqual({ answer: control.answer, changes: control.changes });
  }
});

it.each(recorded('games'))('$name plays as it did in the release', async (game) => {
  const { answers, rows } = await replay(game);
  correctPlants(game.name, game.rows, rows);
  expect(answers).toEqual(game.answers);
  expect(rows).toEqual(game.rows);
});
