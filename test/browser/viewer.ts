import { onTestFinished } from 'vitest';
import { launchChromium } from '../../harness/browser.ts';
import { Viewer } from '../../harness/viewer.ts';
import { stage } from '../support/stage.ts';

/** Starting Chromium takes a second, so the tests of a worker share one. It ends when the worker does. */
let browser;

/** A stage with a `viewer`, which measures its messages. */
export async function viewedStage(options) {
  const world = await stage(options);
  const viewer = new Viewer(await (browser ??= launchChromium()), world);
  onTestFinished(() => viewer.close());
  return Object.assign(world, { viewer });
}
