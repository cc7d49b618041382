// The selection and the theme as the URL's fragment, such as `#at=src/main.c:12:5&theme=dark`.

/**
 * All that a selection is made from. It has a symbol's key or a scope's index where the place alone does not tell.
 * @typedef {{path: string, line?: number, column?: number, symbol?: string, scope?: number}} Address
 */

/** @param {Address} address @param {string} [theme] */
function toFragment({ path, line, column, symbol, scope }, theme) {
  const at = [path, line, column].filter((it) => it !== undefined).join(":");
  const legibly = (/** @type {unknown} */ value) => encodeURIComponent(String(value)).replace(/%2F|%3A|%40/g, decodeURIComponent);
  const fields = Object.entries({ at, symbol, scope, theme }).filter(([, value]) => value !== undefined);
  return `#${fields.map(([name, value]) => `${name}=${legibly(value)}`).join("&")}`;
}

/** Anyone may have written the fragment, so its parts need not exist. @param {string} fragment */
function fromFragment(fragment) {
  const fields = new URLSearchParams(fragment.slice(1));
  const [, path = "", line, column] = /^(.*?)(?::(\d+))?(?::(\d+))?$/s.exec(fields.get("at") ?? "") ?? [];
  const number = (/** @type {string | null | undefined} */ text) => (text ? Number(text) : undefined);
  /** @type {Address} */
  const address = {
    path,
    line: number(line),
    column: number(column) || undefined,
    symbol: fields.get("symbol") ?? undefined,
    scope: number(fields.get("scope")),
  };
  return { address, theme: ["light", "dark"].find((it) => it === fields.get("theme")) };
}
