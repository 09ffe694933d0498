/** What one pack may hold, and how many a browser keeps. Nesting is limited as in any content file. */
export const PACK_LIMITS = {
  bytes: 1_000_000,
  nameCharacters: 40,
  files: 200,
  filesOfOneKind: 50,
  icons: 200,
  /** Counting every take. Sounds are all decoded at once, so this bounds memory. */
  soundSeconds: 120,
  /** For the checks, and for building and briefly playing every Act. */
  trialSeconds: 30,
  packs: 12,
  /** Of a link that Backstage makes. One that arrives is limited by what it unpacks to. */
  linkCharacters: 60_000,
} as const;
