import { applyEdits, modify } from 'jsonc-parser';
import { folderOf } from '../paths';
import { PACK_LIMITS } from './limits';
import { causesOf } from './load-packs';
import { type Pack, readPack } from './pack';

/** `pack` is set only if `causes` is empty. An oversized file is refused unread. */
export async function readPackFile(file: Blob): Promise<{ pack?: Pack; text: string; causes: string[] }> {
  if (file.size > PACK_LIMITS.bytes) {
    const [size, limit] = [file.size, PACK_LIMITS.bytes].map((bytes) => bytes.toLocaleString('en'));
    return { text: '', causes: [`The file has ${size} bytes. The limit is ${limit}.`] };
  }
  const text = await file.text();
  const { pack, problems } = readPack(text);
  return { pack, text, causes: causesOf(problems) };
}

/** The same file under another name. Its comments and layout stay. */
export function renamePack(text: string, name: string): string {
  return applyEdits(text, modify(text, ['name'], name, {}));
}

/** Such as "New: weapons (1), upgrades (2). Changed files: 1." */
export function summarisePack({ added, changed, removed }: Pack): string {
  const folders = Object.keys(added).map(folderOf);
  const kinds = [...new Set(folders)].map((kind) => `${kind} (${folders.filter((each) => each === kind).length})`);
  const parts = {
    New: kinds.join(', '),
    'Changed files': Object.keys(changed).length,
    'Removed files': removed.length,
  };
  const said = Object.entries(parts).flatMap(([label, what]) => (what ? `${label}: ${what}.` : []));
  return said.join(' ') || 'It changes nothing.';
}
