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
      "game", "goal", "event", "notice", "advice", "who", "face", "category", "big", "penalties", "uncuffed", "banner",
    ].map((id) => [id, text(`#${id}`)])),
    todo: visible("#activities span").map((span) => span.textContent),
    picked: text("#activities .picked b"),
    lanes: Object.fromEntries(visible(".lane").map((lane) => [text(".badge", lane), {
      name: text(".name", lane),
      score: Number(text(".score", lane)),
      gain: text(".gain", lane),
      tags: text(".tags", lane),
      lifelines: visible(".lifelines span", lane).map((kind) => visible("i:not(.spent)", kind).length),
      along: parseFloat(lane.style.getPropertyValue("--run")),
    }])),
  });

  /** Text that leaves the screen or the box that it belongs in. */
  probe.spills = () => visible("h1, button, .fit, .lane, .tags, #activities li, #tally, #advice").filter((element) => {
    const range = document.createRange();
    range.selectNodeContents(element);
    const ink = range.getBoundingClientRect();
    const box = element.getBoundingClientRect();
    const frame = (element.parentElement.closest("#hero, #todo, #stage, .lane") ?? document.body).getBoundingClientRect();
    const sideways = ink.width > 0 && (ink.left < box.left - 2 || ink.right > box.right + 2);
    const clipped = getComputedStyle(element).whiteSpace === "normal" && element.matches(".fit")
      && element.scrollHeight > 1.1 * element.clientHeight;
    return sideways || clipped || box.top < frame.top - 2 || box.bottom > frame.bottom + 2 || box.right > innerWidth;
  }).map(words);
})();
