// A page left open picks up a newer file, but not under a reader's hands.
const IDLE_MS = 600_000;
let refresh;
function putOffRefresh() {
  clearTimeout(refresh);
  refresh = setTimeout(() => location.reload(), IDLE_MS);
}
for (const type of ["keydown", "pointerdown", "wheel"]) addEventListener(type, putOffRefresh, { passive: true });
putOffRefresh();
