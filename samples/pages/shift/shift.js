const screens = [...document.querySelectorAll("section")];

for (const [index, screen] of screens.entries()) {
  for (const reply of screen.querySelectorAll("[data-result]"))
    reply.addEventListener("click", () => choose(screen, reply));
  screen.querySelector(".next").addEventListener("click", () => show(screens[(index + 1) % screens.length]));
}

function show(screen) {
  for (const one of screens) one.hidden = one !== screen;
  if (screen.querySelector("[data-result]")) choose(screen, null);
  screen.querySelector("h2").focus();
}

function choose(screen, reply) {
  for (const one of screen.querySelectorAll("[data-result]")) one.setAttribute("aria-pressed", one === reply);
  screen.querySelector("[role=status]").textContent = reply?.dataset.result ?? "";
  screen.querySelector(".next").hidden = !reply;
}
