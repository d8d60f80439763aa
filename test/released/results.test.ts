// These hold for every later release. If one fails, the fault is in the change and not in the recording.
import { expect, it } from 'vitest';
import { replay } from './games.ts';
import { presserOn } from './presses.ts';
import { recorded, recordedStage } from './recording.ts';

const NOT_ROUTED = /isn't one that I know|Something went wrong/;

it('every kind of control that the release posted still does what it did', { timeout: 300_000 }, async () => {
  const press = await presserOn(await recordedStage());
  for (const control of recorded('presses')) {
    const { outcome, answer, changes } = await press(control);
    expect.soft(outcome.text, control.kind).not.toMatch(NOT_ROUTED);
    expect.soft({ answer, changes }, control.kind).toEqual({ answer: control.answer, changes: control.changes });
  }
});

it.each(recorded('games'))('$name has the results that it had in the release', async (game) => {
  const { answers, rows } = await replay(game);
  expect(answers).toEqual(game.answers);
  expect(rows).toEqual(game.rows);
});
