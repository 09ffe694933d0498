// Text helpers for labels, counts and search.

/** "critChance" and "crit-chance" both give "Crit chance". */
export function toLabel(key: string): string {
  const words = key
    .replace(/([a-z\d])([A-Z])/g, '$1 $2')
    .replace(/[-_]/g, ' ')
    .toLowerCase()
    .replace(/\bxp\b/g, 'XP');
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** One of a kind of content, or of a list: "enemies" gives "enemy". The game's own words keep their capitals. */
export function singular(plural: string): string {
  return toLabel(plural)
    .toLowerCase()
    .replace(/ies$/, 'y')
    .replace(/(sh|ch|x)es$/, '$1')
    .replace(/([^s])s$/, '$1')
    .replace(/^(performer|talent|showstopper|headliner|act|showtime)$/, toLabel);
}

/** Every word of the search must be somewhere in the text. */
export function matches(search: string, text: string): boolean {
  const lowered = text.toLowerCase();
  return search
    .toLowerCase()
    .split(/\s+/)
    .every((word) => lowered.includes(word));
}

export function errorMessage(error: unknown): string {
  // An error from the preview's frame is no instance of this page's Error.
  return String((error as Partial<Error> | undefined)?.message ?? error);
}
