declare module 'virtual:game-icons' {
  /** SVG path data in a 512 by 512 box, by the icon's name. See tools/vite/icons.ts. */
  const paths: Readonly<Record<string, string>>;
  export default paths;
}

declare module 'virtual:later-icons' {
  /** The same, for those that the title does not need. */
  const paths: Readonly<Record<string, string>>;
  export default paths;
}

declare module 'virtual:game-icon-names' {
  /** Of the whole set. */
  const names: readonly string[];
  export default names;
}
