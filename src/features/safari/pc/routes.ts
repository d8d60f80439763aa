import { commandRoute } from '../../../host/command.ts';
import type { Host } from '../../../host/host.ts';
import { choiceOption } from '../../../host/options.ts';
import { Refusal } from '../../../host/refusal.ts';
import { type Reply, showModal, showScreen } from '../../../host/reply.ts';
import type { Click, Request } from '../../../host/request.ts';
import type { ClickRoutes, Route } from '../../../host/route.ts';
import type { Form } from '../../../host/screen.ts';
import { catchLine } from '../wording.ts';
import { type Bookmark, firstPage, PC_ORDERS, readBookmark } from './bookmark.ts';
import { drawCatch, drawPc, drawReleaseQuestion, drawSpecies, releaseManyModal } from './screens.ts';
import { findCatch, NOT_IN_PC, readPcPage, releaseCatches, speciesCaught } from './storage.ts';

async function showPc(
  host: Host,
  { member }: Request,
  form: Form,
  { order, page }: Bookmark,
  notice?: string,
): Promise<Reply> {
  const contents = await readPcPage(host.db, member.id, page, { order });
  const species = await speciesCaught(host.db, member.id);
  return showScreen(form, { ...drawPc(contents, order, species.length), content: notice });
}

/** A route that draws one catch, or the list if that catch has gone. */
function catchRoute(draw: typeof drawCatch): Route<Click> {
  return {
    answers: 'update',
    async run(click, host) {
      const from = readBookmark(click.argument);
      const caught = await findCatch(host.db, click.member.id, click.values[0] ?? click.subject);
      return caught ? showScreen('update', draw(caught, from, host)) : showPc(host, click, 'update', from, NOT_IN_PC);
    },
  };
}

export const pc = commandRoute({
  description: "See, rename or release the catches in Bill's PC",
  options: { sort: choiceOption('The order of the list; newest if left out', PC_ORDERS) },
  answers: 'private',
  run: (request, host) => showPc(host, request, 'private', firstPage(request.options.sort)),
});

export const pcRoutes: ClickRoutes = {
  'open-pc': { answers: 'private', run: (click, host) => showPc(host, click, 'private', firstPage()) },
  pc: { answers: 'update', run: (click, host) => showPc(host, click, 'update', readBookmark(click.argument)) },
  sort: { answers: 'update', run: (click, host) => showPc(host, click, 'update', firstPage(click.values[0])) },
  catch: catchRoute(drawCatch),
  species: {
    answers: 'update',
    run: async (click, host) =>
      showScreen('update', drawSpecies(await speciesCaught(host.db, click.member.id), readBookmark(click.argument))),
  },
  'ask-release': catchRoute(drawReleaseQuestion),
  'ask-release-many': {
    answers: 'modal',
    async run(click, host) {
      const from = readBookmark(click.argument);
      const contents = await readPcPage(host.db, click.member.id, from.page, from);
      return contents.catches.length > 0
        ? showModal(releaseManyModal(contents, from))
        : new Refusal('Your PC is empty, so there is nothing to release.');
    },
  },
  release: {
    answers: 'update',
    async run(click, host) {
      const ids = click.fields.catches?.split(',') ?? [click.subject];
      const [first, ...others] = await releaseCatches(host.db, click.member.id, ids);
      const leaving = others.length > 0 ? `${others.length + 1} Pokémon head` : first && `${catchLine(first)} heads`;
      const notice = leaving ? `👋 ${leaving} back to the wild.` : NOT_IN_PC;
      return showPc(host, click, 'update', readBookmark(click.argument), notice);
    },
  },
};
