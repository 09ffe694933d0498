/**
 * A browser that translates the page puts a `font` element in the place of each text node, and Preact goes on writing
 * to the node that was taken out. This puts a node back when its text changes, for the browser to translate afresh.
 */
export function keepTranslatedTextLive(root: HTMLElement): void {
  const translations = new WeakMap<Node, Element>();
  /** One translation may stand for several nodes in a row. */
  const originals = new WeakMap<Element, Node[]>();

  const edits = new MutationObserver((records) => {
    for (const { target } of records) {
      const translation = translations.get(target);
      translation?.replaceWith(...originals.get(translation)!);
    }
  });

  new MutationObserver((records) => {
    for (const { addedNodes, removedNodes, previousSibling, nextSibling } of records) {
      const translation = [...addedNodes, previousSibling, nextSibling].find(isTranslation);
      if (!translation) continue;
      for (const node of removedNodes) {
        if (!(node instanceof Text)) continue;
        translations.set(node, translation);
        originals.set(translation, [...(originals.get(translation) ?? []), node]);
        edits.observe(node, { characterData: true });
      }
    }
  }).observe(root, { childList: true, subtree: true });
}

function isTranslation(node: Node | null): node is Element {
  return node?.nodeName === 'FONT';
}
