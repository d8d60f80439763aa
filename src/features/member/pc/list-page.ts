import type { Host } from '../../../host/host.ts';
import type { Request } from '../../../host/request.ts';
import type { Screen } from '../../../host/screen.ts';
import { type Bookmark, readPcPage } from './list.ts';
import { countPokedex } from './owned-species.ts';
import { drawPc } from './screens.ts';

export async function pcScreen({ db }: Host, { member }: Request, at: Bookmark, notice?: string): Promise<Screen> {
  const contents = await readPcPage(db, member.id, at.page, at);
  const pokedex = await countPokedex(db, member.id);
  return { ...drawPc(contents, at.order, pokedex), content: notice };
}
