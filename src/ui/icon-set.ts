/** The file of @iconify-json/game-icons. */
export interface IconSet {
  icons: Record<string, { body: string }>;
}

/** Path data by name. Every icon of this set is a single path. */
export function outlinesOfSet({ icons }: IconSet): Map<string, string> {
  return new Map(Object.entries(icons).map(([name, { body }]) => [name, body.split(' d="')[1].split('"')[0]]));
}
