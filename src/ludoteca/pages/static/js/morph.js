/** Changing the page into new markup in place, so that focus, scrolling and open dialogs survive. */

/**
 * @param {Element} shown
 * @param {string} html its new content
 */
export function morph(shown, html) {
  const wanted = document.createElement("template");
  wanted.innerHTML = html;
  morphChildren(shown, wanted.content);
}

/**
 * Children are matched by tag and `data-key`. One with a new key is a new element, and is animated in.
 * @param {Element} shown
 * @param {Node} wanted
 */
function morphChildren(shown, wanted) {
  const children = [...wanted.childNodes];
  /** @type {Map<string, ChildNode[]>} */
  const spare = new Map();
  for (const node of shown.childNodes) {
    const alike = spare.get(identity(node));
    if (alike) alike.push(node);
    else spare.set(identity(node), [node]);
  }
  const twins = children.map((child) => spare.get(identity(child))?.shift());
  for (const unwanted of [...spare.values()].flat()) unwanted.remove();
  children.forEach((child, index) => {
    const node = twins[index] ?? child;
    if (shown.childNodes[index] !== node) shown.insertBefore(node, shown.childNodes[index] ?? null);
    if (node instanceof Element && child instanceof Element && node !== child) {
      morphAttributes(node, child);
      morphChildren(node, child);
    } else if (node.nodeValue !== child.nodeValue) {
      node.nodeValue = child.nodeValue;
    }
  });
}

/**
 * @param {Element} shown
 * @param {Element} wanted
 */
function morphAttributes(shown, wanted) {
  for (const name of shown.getAttributeNames()) {
    if (name !== "open" && !wanted.hasAttribute(name)) shown.removeAttribute(name);
  }
  for (const { name, value } of wanted.attributes) {
    if (shown.getAttribute(name) !== value) shown.setAttribute(name, value);
  }
}

/** @param {Node} node */
function identity(node) {
  return `${node.nodeName} ${node instanceof Element ? node.getAttribute("data-key") : ""}`;
}
