// Making elements, and marking them.

/** @param {string} id */
function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * The one way that anything gets into the page, so that a user's text is never read as markup.
 * @param {string} tag @param {string} classes @param {...(Node | string)} content
 */
function make(tag, classes, ...content) {
  const element = document.createElement(tag);
  if (classes) element.className = classes;
  element.append(...content.map((part) => (typeof part === "string" ? harmless(part) : part)));
  return element;
}

/** Of the same length, without what would break a line or reorder it. @param {string} text */
function harmless(text) {
  return text.replace(/(?!\t)[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu, "\ufffd");
}

/** Takes a list of any length, which a spread argument does not. @param {Element} parent @param {Node[]} children */
function fill(parent, children) {
  parent.replaceChildren();
  children.forEach((child) => parent.append(child));
}

/** Scrolls `element` to the middle of `pane`. @param {HTMLElement} pane @param {Element} element */
function centre(pane, element) {
  const { top, height } = element.getBoundingClientRect();
  pane.scrollTop += top + height / 2 - pane.getBoundingClientRect().top - pane.clientHeight / 2;
}

/** Scrolls a little to what is near, and centres what is far. @param {HTMLElement} pane @param {Element} element */
function reveal(pane, element) {
  const [inner, outer] = [element.getBoundingClientRect(), pane.getBoundingClientRect()];
  const distance = Math.max(outer.top - inner.bottom, inner.top - outer.bottom);
  if (distance > inner.height) centre(pane, element);
  element.scrollIntoView({ block: "nearest", inline: "nearest" });
}

/** @typedef {Record<string, (() => unknown) | undefined>} Actions What each key does. */

/** @param {HTMLElement} element @param {() => Actions | undefined} actions */
function onKeys(element, actions) {
  element.addEventListener("keydown", (event) => {
    if (event.defaultPrevented || event.isComposing || event.ctrlKey || event.metaKey || event.altKey) return;
    const action = actions()?.[event.key];
    if (!action) return;
    event.preventDefault();
    action();
  });
}

/** Remembers which elements were given a class, so that taking it off needs no search. */
class Marks {
  /** @type {[Element, string][]} */
  #given = [];

  /** @param {Element | undefined} element @param {string} mark */
  add(element, mark) {
    if (!element) return;
    element.classList.add(mark);
    this.#given.push([element, mark]);
  }

  clear() {
    this.#given.splice(0).forEach(([element, mark]) => element.classList.remove(mark));
  }
}
