// Watches the page from outside: the bytes it has read, the sounds it makes, and what it shows.
(() => {
  const probe = window.probe = { notes: [], wakeLocks: [] };
  const realTimeout = setTimeout; // this script runs before the virtual clock is installed

  // The page has dealt with a chunk once it asks for the next.
  let taken = 0, done = 0, check = () => {};
  const { read } = ReadableStreamDefaultReader.prototype;
  ReadableStreamDefaultReader.prototype.read = async function () {
    done = taken;
    probe.reading = true;
    check();
    const chunk = await read.call(this);
    taken += chunk.value?.length ?? 0;
    return chunk;
  };
  let sent = 0;
  probe.digest = (count) => new Promise((resolve, reject) => {
    realTimeout(() => reject(new Error("the page is not reading")), 10_000);
    sent += count;
    check = () => done >= sent && resolve();
    check();
  });

  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (when) {
    probe.notes.push(this.type);
    start.call(this, when);
  };
  probe.fanfares = () => probe.notes.filter((type) => type === "triangle").length / 4; // with no countdown
  probe.buzzes = () => probe.notes.filter((type) => type === "square").length / 3; // a chord of three

  let meter;
  const { connect } = AudioNode.prototype;
  AudioNode.prototype.connect = function (target) {
    if (target === this.context.destination) connect.call(this, meter ??= new AnalyserNode(this.context));
    return connect.call(this, target);
  };
  probe.loudness = () => {
    const samples = new Float32Array(2048);
    meter?.getFloatTimeDomainData(samples);
    return Math.hypot(...samples) / Math.sqrt(samples.length);
  };
  probe.loudnessAfter = (ms) => new Promise((wake) => realTimeout(wake, ms)).then(probe.loudness);

  // A headless browser has no screen to keep awake.
  Object.defineProperty(navigator, "wakeLock", {
    value: { request: async (type) => probe.wakeLocks[probe.wakeLocks.push({ type, released: false }) - 1] },
  });

  const visible = (selector, root = document) => [...root.querySelectorAll(selector)].filter((e) => e.checkVisibility());
  const words = (element) => element?.innerText.replace(/\s+/g, " ").trim() ?? null;
  const text = (selector, root) => words(visible(selector, root)[0]);
  probe.view = () => ({
    ...Object.fromEntries([
      "game", "goal", "event", "advice", "who", "face", "category", "big", "paused", "haul", "penalties", "uncuffed",
      "banner", "notes", "coverage",
    ].map((id) => [id, text(`#${id}`)])),
    grey: visible("main").some((main) => getComputedStyle(main).filter.includes("grayscale")),
    todo: visible("#activities p").map((activity) => activity.textContent),
    picked: text("#activities .picked b"),
    lanes: Object.fromEntries(visible(".lane").map((lane) => [text(".badge", lane), {
      name: text(".name", lane),
      score: Number(text(".score", lane)),
      gain: text(".gain", lane),
      tags: text(".tags", lane),
      mend: text(".mend", lane),
      lifelines: visible(".lifelines span", lane).map((kind) => visible("i:not(.spent)", kind).length),
      along: parseFloat(lane.style.getPropertyValue("--run")),
    }])),
    chart: visible("#chart")[0]?.ariaLabel ?? null,
    honours: visible("#honours li").map(words),
  });

  /** For each line of the chart, in pixels: where it ends, where its leader runs, and its badge's left edge. */
  probe.chartLines = () => visible("#chart .badge").map((badge) => {
    const [curve, leader] = [".curves $ path", ".leaders $"].map((path) => visible(path.replace("$", `[data-id=${badge.dataset.id}]`))[0]);
    const along = (path, share) => {
      const { x, y } = path.getPointAtLength(share * path.getTotalLength()).matrixTransform(path.getScreenCTM());
      return [x, y];
    };
    const { left, top, height } = badge.getBoundingClientRect();
    return {
      stroke: `${getComputedStyle(curve).strokeWidth} ${getComputedStyle(curve).strokeDasharray}`,
      end: along(curve, 1), leaderStart: along(leader, 0), leaderEnd: along(leader, 1), badge: [left, top + height / 2],
    };
  });

  const texts = () => {
    const walker = document.createTreeWalker(document.querySelector("dialog[open]") ?? document.body, NodeFilter.SHOW_TEXT);
    const found = [];
    while (walker.nextNode()) found.push(walker.currentNode);
    return found.filter((node) => node.data.trim() && node.parentElement.checkVisibility());
  };
  const size = (node) => parseFloat(getComputedStyle(node.parentElement).fontSize);
  /** A box round each line of a text, without the font's space above and below. */
  const inkOf = (node) => {
    const range = document.createRange();
    range.selectNodeContents(node);
    const trim = size(node) * 0.25;
    return [...range.getClientRects()].map(({ left, right, top, bottom }) => ({ left, right, top: top + trim, bottom: bottom - trim }));
  };
  const inside = (a, b) => a.left > b.left - 2 && a.right < b.right + 2 && a.top > b.top - 2 && a.bottom < b.bottom + 2;
  const overlap = (a, b) => a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom && b.top < a.bottom;

  /** Text that leaves the screen or a box that it belongs in, or that lies on other text, the die or the time bar. */
  probe.spills = () => {
    const inks = texts().flatMap((node) => inkOf(node).map((ink) => ({ node, ink })));
    const frames = (node) => visible("body, dialog, header, #stage, #recap, #cube, li, .fit").filter((box) => box.contains(node));
    const covers = (node) => node.parentElement.closest(".mend"); // for a moment, on purpose
    const obstacles = (node) => visible("#cube, #bar").filter((box) => !box.contains(node));
    return inks.filter(({ node, ink }) =>
      frames(node).some((frame) => !inside(ink, frame.getBoundingClientRect()))
      || (!node.parentElement.closest("dialog") && obstacles(node).some((box) => overlap(ink, box.getBoundingClientRect())))
      || inks.some((other) => other.node !== node && !covers(node) && !covers(other.node) && overlap(ink, other.ink)),
    ).map(({ node }) => node.data);
  };
  probe.texts = () => texts().map((node) => node.data);
  probe.hints = () => [document.title, ...[...document.all].flatMap((e) => [e.title, e.ariaLabel, e.placeholder]).filter(Boolean)];
  probe.smallestText = (selector = "body") => Math.min(...texts().filter((node) => node.parentElement.closest(selector)).map(size));
})();
