// Lights a word, its node and its match together, and shows the details of what is clicked.
(() => {
  // Graphviz writes a node's name as its title, and an arc's as its second class.
  const keyOf = (target) => {
    const part = target.closest?.("[data-key], g.node, g.edge");
    if (!part) return "";
    return part.dataset.key ?? (part.matches(".edge") ? part.classList[1] : part.querySelector("title").textContent);
  };
  const detailOf = (key) => document.querySelector(`[data-detail="${CSS.escape(key)}"]`);

  const light = (key) => {
    const keys = key ? [key, detailOf(key)?.dataset.partner] : [];
    for (const part of document.querySelectorAll("[data-key], g.node, g.edge")) {
      part.classList.toggle("lit", keys.includes(keyOf(part)));
    }
  };

  for (const name of ["mouseover", "focusin"]) document.addEventListener(name, (event) => light(keyOf(event.target)));
  document.addEventListener("click", (event) => {
    const key = keyOf(event.target);
    if (!key) return;
    for (const detail of document.querySelectorAll("[data-detail]")) detail.hidden = detail.dataset.detail !== key;
    detailOf(key)?.scrollIntoView({ block: "nearest" });
  });
})();
