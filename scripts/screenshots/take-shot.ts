import { join, relative } from 'node:path';
import type { Browser, Page } from 'playwright-core';
import { openPage, SCREEN_HEIGHT, settled, widths } from '../../harness/browser.ts';
import type { Playground } from '../../src/playground/index.ts';
import type { Shot } from './scene.ts';

/** Room for the tallest message, since only what is scrolled into view gets painted. */
const TALL = 3000;

export interface ShotOptions {
  browser: Browser;
  /** Whether to take every shot at both widths, or only those for the docs. */
  all: boolean;
  only: RegExp;
  theme: 'dark' | 'light';
  folder: string;
}

/** A phone keeps its height, so that its picture shows what a member must scroll for. */
async function growToFit(page: Page, width: number): Promise<void> {
  const hidden = await page.locator('.scroller').evaluate((box) => box.scrollHeight - box.clientHeight);
  await page.setViewportSize({ width, height: Math.min(TALL, SCREEN_HEIGHT + hidden) });
}

export async function takeShot(options: ShotOptions, playground: Playground, name: string, shot: Shot): Promise<void> {
  if (!options.only.test(name)) return;
  const { message, as = playground.ash, prepare, docs } = shot;
  const url = `${playground.url}/?member=${as.id}&channel=${(message ?? as).channel.id}`;
  for (const [size, width] of Object.entries(widths)) {
    if (!options.all && size !== docs) continue;
    const { page, problems } = await openPage(options.browser, url, width, options.theme);
    if (message) await page.setViewportSize({ width, height: TALL });
    else if (size === 'desktop') await growToFit(page, width);
    await prepare?.(page);
    await settled(page);
    await page.mouse.move(0, 0);
    const path = join(
      options.folder,
      options.all ? `${name}-${size}${options.theme === 'light' ? '-light' : ''}.png` : `${name}.png`,
    );
    await (message ? page.locator(`#message-${message.id}`) : page).screenshot({ path });
    await page.close();
    if (problems.length > 0) throw new Error(`${name}: ${problems.join('; ')}`);
    console.log(relative('.', path));
  }
}
