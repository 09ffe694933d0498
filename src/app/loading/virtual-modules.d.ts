// See tools/vite/shipped-content.ts.
declare module 'virtual:shipped-content' {
  /** `ShippedContent` as JSON. Undefined if the files have errors, or have not been checked. */
  const json: string | undefined;
  export default json;
}

declare module 'virtual:reference-paths' {
  const paths: import('../../content/needs').ReferencePaths;
  export default paths;
}
