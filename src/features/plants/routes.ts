import type { Host } from '../../host/host.ts';
import type { Match } from '../../host/match/match.ts';
import { Refusal, transact } from '../../host/refusal.ts';
import { type Reply, showMatch, showScreen } from '../../host/reply.ts';
import type { Click, Request } from '../../host/request.ts';
import type { Route } from '../../host/route.ts';
import type { Form } from '../../host/screen.ts';
import type { Garden } from './garden/garden.ts';
import { type Cause, changeGarden, loadOrCreateGarden, OutOfDate } from './garden/storage.ts';
import { type Page, toScreen } from './page.ts';

/** What a page is drawn from. `argument` and `values` come from the click, and are untrusted. */
export interface PageContext {
  garden: Garden;
  now: number;
  argument: string;
  values: string[];
  host: Host;
}

/** Gives a page, or a fight that has to be shown in its place. */
export type DrawPage = (context: PageContext) => Page | Match | Refusal | Promise<Page | Match | Refusal>;

type PageRequest = Request & Partial<Pick<Click, 'argument' | 'values'>>;

export const NOT_ON_OFFER = "That choice isn't open to you. `/plants menu` shows what is.";

export function pageContext(garden: Garden, { argument = '', values = [] }: PageRequest, host: Host): PageContext {
  return { garden, now: host.now(), argument, values, host };
}

export async function show(
  form: Form,
  draw: DrawPage,
  request: PageRequest,
  host: Host,
  note?: string,
): Promise<Reply> {
  const drawn = await draw(pageContext(await loadOrCreateGarden(host, request.member.id), request, host));
  if (drawn instanceof Refusal || 'game' in drawn) return showMatch(form, drawn);
  return showScreen(form, toScreen({ note, ...drawn }));
}

/** A click that draws a page and changes nothing. */
export function viewRoute(draw: DrawPage): Route<Click> {
  return { answers: 'update', run: (click, host) => show('update', draw, click, host) };
}

export function causeOf(click: Click, host: Host): Cause {
  return { source: `click:${click.prompt}`, reason: click.route, at: new Date(host.now()) };
}

/** A click that changes the garden. An out-of-date button changes nothing, and `redraw` gives the page. */
export function changeRoute(change: (context: PageContext) => Page | Refusal, redraw: DrawPage): Route<Click> {
  return {
    answers: 'update',
    async run(click, host) {
      const which = { userId: click.member.id, prompt: click.prompt };
      const page = await transact(host.db, (tx) =>
        changeGarden(tx, which, causeOf(click, host), (garden) => change(pageContext(garden, click, host))),
      );
      if (page instanceof OutOfDate) return show('update', redraw, click, host, page.reason);
      return page instanceof Refusal ? page : showScreen('update', toScreen(page));
    },
  };
}
