import type { Host } from '../../../host/host.ts';
import type { Match } from '../../../host/match/match.ts';
import { Refusal, transact } from '../../../host/refusal.ts';
import { type Reply, showMatch, showScreen } from '../../../host/reply.ts';
import type { Click, Request } from '../../../host/request.ts';
import type { Route } from '../../../host/route.ts';
import type { Form } from '../../../host/screen.ts';
import type { Garden } from './garden/garden.ts';
import { type Cause, changeGarden, loadOrCreateGarden, OutOfDate } from './garden/storage.ts';
import { type Page, toScreen } from './page.ts';

/** What a page is drawn from. `argument`, `values` and `fields` come from the click, and are untrusted. */
export interface PageContext {
  garden: Garden;
  now: number;
  argument: string;
  values: string[];
  fields: Record<string, string>;
  host: Host;
}

/** Gives a page, or a fight that has to be shown in its place. */
export type DrawPage = (context: PageContext) => Page | Match | Refusal | Promise<Page | Match | Refusal>;

type PageRequest = Request & Partial<Pick<Click, 'argument' | 'values' | 'fields'>>;

export const NOT_ON_OFFER = "That choice isn't open to you. `/plants menu` shows what is.";

export function pageContext(
  garden: Garden,
  { argument = '', values = [], fields = {} }: PageRequest,
  host: Host,
): PageContext {
  return { garden, now: host.now(), argument, values, fields, host };
}

export async function show(
  form: Form,
  draw: DrawPage,
  request: PageRequest,
  host: Host,
  noteFor?: (garden: Garden) => string | undefined,
): Promise<Reply> {
  const garden = await loadOrCreateGarden(host, request.member.id);
  const drawn = await draw(pageContext(garden, request, host));
  if (drawn instanceof Refusal || 'game' in drawn) return showMatch(form, drawn);
  return showScreen(form, toScreen({ note: noteFor?.(garden), ...drawn }));
}

/** A click that draws a page and changes nothing. */
export function viewRoute(draw: DrawPage): Route<Click> {
  return { answers: 'update', run: (click, host) => show('update', draw, click, host) };
}

export function causeOf(click: Click, host: Host): Cause {
  return { source: `click:${click.prompt}`, reason: click.route, at: new Date(host.now()) };
}

const controlOf = ({ route, argument, values }: Click): string => [route, argument, ...values].join(' ');

/** For a button that is out of date. If its own first press made it so, the page keeps that press's receipt. */
export function showAgain(draw: DrawPage, click: Click, host: Host): Promise<Reply> {
  const { reason } = new OutOfDate();
  return show('update', draw, click, host, ({ receipt }) => {
    if (receipt?.prompt !== click.prompt) return reason;
    return receipt.control === controlOf(click) ? receipt.note : [receipt.note, reason].join('\n').trim();
  });
}

/** A click that changes the garden. An out-of-date button changes nothing, and `redraw` gives the page. */
export function changeRoute(
  change: (context: PageContext) => Page | Refusal,
  redraw: DrawPage,
  { atAnyPrompt = false } = {},
): Route<Click> {
  return {
    answers: 'update',
    spends: true,
    async run(click, host) {
      const which = { userId: click.member.id, prompt: atAnyPrompt ? undefined : click.prompt };
      const page = await transact(host.db, (tx) =>
        changeGarden(tx, which, causeOf(click, host), (garden) => {
          const changed = change(pageContext(garden, click, host));
          if (changed instanceof Refusal) return changed;
          garden.receipt = { prompt: garden.prompt - 1, control: controlOf(click), note: changed.note };
          return changed;
        }),
      );
      if (page instanceof OutOfDate) return showAgain(redraw, click, host);
      return page instanceof Refusal ? page : showScreen('update', toScreen(page));
    },
  };
}
