import { afterAll, onTestFinished } from 'vitest';
import { launchChromium } from '../../harness/browser.ts';
import { Viewer } from '../../harness/viewer.ts';
import { stage } from '../support/stage.ts';

let browser;
afterAll(() => browser?.close());

/** A stage with a `viewer`, which measures its messages. The tests of one file share a browser. */
export async function viewedStage(options) {
  browser ??= await launchChromium();
  const world = await stage(options);
  const viewer = new Viewer(browser, world);
  onTestFinished(() => viewer.close());
  return Object.assign(world, { viewer });
}
