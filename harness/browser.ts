import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium, type Browser, type Page } from 'playwright-core';

export const widths = { desktop: 900, phone: 380 };
export type Size = keyof typeof widths;
export const SIZES: Size[] = ['phone', 'desktop'];
export const SCREEN_HEIGHT = 800;

export function launchChromium(): Promise<Browser> {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const executablePath = ['chromium', 'chromium-browser', 'google-chrome']
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find((path) => existsSync(path));
  if (!executablePath)
    throw new Error('Chromium is not on PATH. Install it, with `apt-get install chromium` on Debian.');
  return chromium.launch({ executablePath });
}

/** Waits until no click or picture is on its way. */
export async function settled(page: Page): Promise<void> {
  await page.locator('body[aria-busy="false"]').waitFor();
}

/** A page that can reach this machine only. `problems` gathers its errors, and whatever else it tried to reach. */
export async function openPage(
  browser: Browser,
  url: string,
  width: number,
  colorScheme: 'dark' | 'light' = 'dark',
): Promise<{ page: Page; problems: string[] }> {
  const page = await browser.newPage({
    viewport: { width, height: SCREEN_HEIGHT },
    colorScheme,
    locale: 'en-US',
    timezoneId: 'UTC',
  });
  const problems: string[] = [];
  page.setDefaultTimeout(20_000);
  page.on('pageerror', (error) => problems.push(error.message));
  await page.route(
    ({ hostname }) => hostname !== '127.0.0.1',
    (route) => {
      problems.push(`The page asked for ${route.request().url()}`);
      return route.abort();
    },
  );
  await page.goto(url);
  await settled(page);
  return { page, problems };
}

/** Types a slash command, fills in its options and sends it. */
export async function runCommand(page: Page, path: string, options: Record<string, string> = {}): Promise<void> {
  await page.getByRole('textbox', { name: 'Command', exact: true }).fill(`/${path}`);
  for (const [name, value] of Object.entries(options)) {
    const field = page.locator(`.command-options [name="${name}"]`);
    if (await field.and(page.locator('select')).count()) await field.selectOption({ label: value });
    else await field.fill(value);
  }
  await page.getByRole('button', { name: 'Send', exact: true }).click();
  await page.locator('.command-options').waitFor({ state: 'detached' });
  await settled(page);
}
