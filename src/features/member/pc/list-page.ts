import type { Host } from '../../../host/host.ts';
import { type Reply, showScreen } from '../../../host/reply.ts';
import type { Request } from '../../../host/request.ts';
import type { Form } from '../../../host/screen.ts';
import { type Bookmark, readPcPage } from './list.ts';
import { drawPc } from './screens.ts';

export async function showPc(
  { db }: Host,
  { member }: Request,
  form: Form,
  { order, page }: Bookmark,
  notice?: string,
): Promise<Reply> {
  const contents = await readPcPage(db, member.id, page, { order });
  const species = await db.ownedSpecies.count({ where: { userId: member.id } });
  return showScreen(form, { ...drawPc(contents, order, species), content: notice });
}
