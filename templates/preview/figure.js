// One card, chapter or piece on the page. A picture is fetched only once it is near the window.

import { element, setText } from "./dom.js";

const WIDTH_STEP = 20; // pixels, so that a window's resizing asks for few pictures

const near = new WeakSet();
const observer = new IntersectionObserver(
  (entries) => {
    for (const { target, isIntersecting } of entries) {
      if (isIntersecting) near.add(target);
      else near.delete(target);
      load(target);
    }
  },
  { scrollMargin: "120px" },
);

// The browser goes on showing the old picture until the new one has come.
function load(image) {
  const address = image.dataset.address;
  if (address && near.has(image) && image.getAttribute("src") !== address) image.src = address;
}

function newFace() {
  const image = element("img");
  image.alt = "";
  image.draggable = false;
  image.addEventListener("error", () => image.removeAttribute("src"));
  observer.observe(image);
  return element("div", "face", image, element("span", "cut"), element("span", "safe"));
}

function dropFace(face) {
  observer.unobserve(face.firstChild);
  face.remove();
}

export function setLengths(node, scale, { cut, safe, shape }) {
  node.dataset.shape = shape;
  node.style.setProperty("--mm", `${scale}px`);
  node.style.setProperty("--cut", cut);
  node.style.setProperty("--safe", safe);
}

export class Figure {
  constructor() {
    this.faces = element("div", "faces");
    this.name = element("span", "name");
    this.name.dir = "auto";
    this.remark = element("span", "remark");
    this.node = element("figure", "", this.faces, element("figcaption", "", this.name, this.remark));
  }

  // `pages` are the unit's to show. `blank` is the size that stands in until it has them.
  draw(unit, { pages, blank, scale, sharpness, caption, remark = "", nameOf }) {
    setText(this.name, caption);
    setText(this.remark, remark);
    this.node.title = pages.length > 2 ? "" : caption;
    this.node.classList.toggle("faulty", !!unit?.problems.length);
    const state = `${unit?.digest} ${pages} ${blank} ${scale} ${devicePixelRatio} ${caption}`;
    if (state === this.state) return;
    this.state = state;
    while (this.faces.children.length > pages.length) dropFace(this.faces.lastChild);
    pages.forEach((page, at) => {
      const face = this.faces.children[at] ?? this.faces.appendChild(newFace());
      const image = face.firstChild;
      const [width, height] = unit?.sizes?.[page] ?? blank;
      face.dataset.page = page;
      face.style.setProperty("--width", width);
      face.style.setProperty("--height", height);
      if (unit?.sizes?.[page]) {
        const pixels = WIDTH_STEP * Math.ceil((width * scale * Math.max(devicePixelRatio, sharpness)) / WIDTH_STEP);
        image.dataset.address = `picture/${unit.digest}/${page}/${pixels}.png`;
        image.alt = nameOf(page);
        load(image);
      } else {
        delete image.dataset.address;
        image.removeAttribute("src");
        image.alt = "";
      }
    });
  }

  remove() {
    [...this.faces.children].forEach(dropFace);
    this.node.remove();
  }
}
