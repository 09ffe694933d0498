// boot.ts imports the game in rounds, to keep its tasks short. These links fetch every round's files at once.
import type { HtmlTagDescriptor, Plugin } from 'vite';

const ALWAYS_IMPORTED = /\/src\/main\.ts$|\/pack-startup\.ts$|virtual:shipped-content$/;

export function preloadGame(): Plugin {
  return {
    name: 'preload-game',
    apply: 'build',
    transformIndexHtml: {
      order: 'post',
      handler(html, { bundle }) {
        const chunks = Object.values(bundle!).filter((file) => file.type === 'chunk');
        const roots = chunks.filter(({ moduleIds }) => moduleIds.some((id) => ALWAYS_IMPORTED.test(id)));
        const files = new Set(roots.map(({ fileName }) => fileName));
        // A set visits what is added to it on the way.
        for (const file of files)
          for (const next of chunks.find((each) => each.fileName === file)!.imports) files.add(next);
        return [...files]
          .filter((file) => !html.includes(file))
          .map((file): HtmlTagDescriptor => ({
            tag: 'link',
            attrs: { rel: 'modulepreload', crossorigin: true, href: `./${file}` },
            injectTo: 'head',
          }));
      },
    },
  };
}
