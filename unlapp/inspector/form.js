// Sends the form's texts to the server, which answers with escaped HTML or a picture.
const form = document.querySelector("form");
const main = document.querySelector("main");
const statusLine = form.querySelector('[role="status"]');
let shown = null;
let latest = null;

function say(message, failed = false) {
  statusLine.textContent = message;
  statusLine.classList.toggle("failed", failed);
}

async function post(path, content) {
  const request = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(content) };
  const response = await fetch(path, request).catch(() => {
    throw new Error("The server does not answer. Is unl serve still running?");
  });
  if (!response.ok) throw new Error((await response.json().catch(() => ({}))).error ?? response.statusText);
  return response;
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const texts = (latest = { first: form.first.value, second: form.second.value.trim() ? form.second.value : null });
  main.ariaBusy = "true";
  say("Working…");
  try {
    const html = await (await post("view", texts)).text();
    if (texts !== latest) return;
    main.innerHTML = html;
    shown = texts;
    say("");
  } catch (error) {
    if (texts !== latest) return;
    main.replaceChildren();
    shown = null;
    say(error.message, true);
  }
  main.ariaBusy = "false";
  form.querySelector(".saving").hidden = !shown;
});

form.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) form.requestSubmit();
});

form.addEventListener("click", async ({ target }) => {
  const { first, second, format } = target.dataset;
  if (first) {
    form.first.value = first;
    form.second.value = second;
    form.requestSubmit();
  } else if (format) {
    try {
      const picture = await (await post("api/picture", { ...shown, format })).blob();
      const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(picture), download: `unlgraph.${format}` });
      link.click();
      URL.revokeObjectURL(link.href);
    } catch (error) {
      say(error.message, true);
    }
  }
});
