// Links that open a file at a line. The browser hands them to the editor; the server runs nothing.

import { byId, element } from "./dom.js";

const EDITORS = {
  "Visual Studio Code": "vscode://file{path}:{line}:{column}",
  VSCodium: "vscodium://file{path}:{line}:{column}",
  Cursor: "cursor://file{path}:{line}:{column}",
  Zed: "zed://file{path}:{line}:{column}",
  "IntelliJ IDEA": "idea://open?file={path}&line={line}",
  PyCharm: "pycharm://open?file={path}&line={line}",
  TextMate: "txmt://open?url=file://{path}&line={line}&column={column}",
  Obsidian: "obsidian://open?path={path}",
  "No editor": "",
};
const OTHER = "Another editor";
const OWN_SCHEME = /^(?!javascript:|data:|blob:|vbscript:)[a-z][a-z0-9+.-]*:/i;

export const editorPattern = () => localStorage.getItem("editor") ?? Object.values(EDITORS)[0];

export function editorLink(place, ...children) {
  const pattern = editorPattern();
  if (!place?.isText || !OWN_SCHEME.test(pattern)) return null;
  const path = place.path.split("/").map(encodeURIComponent).join("/").replace(/^(\w)%3A/, "$1:");
  const values = { path, line: place.line || 1, column: place.column || 1 };
  // A path on Windows starts with its drive, and not with a slash.
  const slashed = path.startsWith("/") ? pattern : pattern.replace(/(\/file|file:\/\/)\{path\}/, "$1/{path}");
  const link = element("a", "editor", ...children);
  link.href = slashed.replace(/\{(path|line|column)\}/g, (_, name) => values[name]);
  return link;
}

export function setUpEditor(whenChanged) {
  const [menu, field] = [byId("editor"), byId("editor-link")];
  const showName = () => (menu.value = Object.keys(EDITORS).find((name) => EDITORS[name] === field.value) ?? OTHER);
  const keep = () => {
    localStorage.setItem("editor", field.value.trim());
    whenChanged();
  };
  menu.append(...[...Object.keys(EDITORS), OTHER].map((name) => element("option", "", name)));
  field.value = editorPattern();
  showName();
  menu.addEventListener("change", () => {
    if (menu.value === OTHER) field.select();
    else field.value = EDITORS[menu.value];
    keep();
  });
  field.addEventListener("input", () => {
    showName();
    keep();
  });
}
