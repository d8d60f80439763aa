import { onTestFinished } from 'vitest';
import { launchChromium } from '../../harness/browser.ts';
import { Viewer } from '../../harness/viewer.ts';
import { stage } from '../support/stage.ts';

/** A stage with a `viewer`, which measures its messages. */
export async function viewedStage(options) {
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const world = await stage(options);
  const viewer = new Viewer(browser, world);
  onTestFinished(() => viewer.close());
  return Object.assign(world, { viewer });
}
