// Records a Node.js solution. See recording.go for the form.

/** @param {unknown} value @param {number} depth @returns {string} */
function gridsim_show(value, depth) {
  const [plainList, otherList, deepest, longestText] = [128, 32, 5, 128];
  const inner = (/** @type {unknown} */ item) => gridsim_show(item, depth + 1);
  if (typeof value === "string") return `'${value.slice(0, longestText).replace(/['\t\r\n]/g, "?")}'`;
  if (typeof value === "number" || typeof value === "boolean" || typeof value === "bigint") return String(value);
  if (typeof value !== "object" || !value || depth > deepest || "_events" in value || "readFileSync" in value) return "";
  if (value instanceof Set) return `[${[...value].slice(0, plainList).map(inner).sort().join(",")}]`;
  if (value instanceof Map) return `{${[...value].slice(0, plainList).map(([key, item]) => `${inner(key)}:${inner(item)}`).join(",")}}`;
  if (Array.isArray(value) || ArrayBuffer.isView(value)) {
    const list = /** @type {unknown[]} */ (value);
    return `[${Array.from(list.slice(0, depth === 0 && !Array.isArray(list[0]) ? plainList : otherList), inner).join(",")}]`;
  }
  const entries = Object.entries(value).slice(0, plainList);
  return `{${entries.map(([name, item]) => `${name.replace(/[^\w-]/g, "_")}:${gridsim_show(item, depth + 2)}`).join(",")}}`;
}

/** @type {{file: number, last: string[], steps: number, bytes: number, deadline: number, cut: boolean, share: number}} */
var gridsim_state;

/** @param {number} point @param {any[]} variables each number, then a function that reads it */
function gridsim_at(point, ...variables) {
  const [mostSteps, mostBytes, milliseconds] = [60_000, 6 << 20, 2000];
  const fs = require("fs");
  const state = (gridsim_state ??= {
    file: fs.openSync("gridsim.recording", "w"), last: [], steps: 0, bytes: 0, deadline: Date.now() + milliseconds, cut: false,
    share: fs.existsSync("gridsim.glimpse") ? 8 : 1,
  });
  if (state.cut) return;
  state.cut = ++state.steps > mostSteps / state.share || state.bytes > mostBytes / state.share || Date.now() > state.deadline;
  let line = state.cut ? "cut" : String(point);
  for (let i = 0; i < variables.length && !state.cut; i += 2) {
    try {
      const text = gridsim_show(variables[i + 1](), 0);
      if (text && text !== state.last[variables[i]]) line += `\t${variables[i]}=${(state.last[variables[i]] = text)}`;
    } catch {
      // It is not declared yet.
    }
  }
  state.bytes += fs.writeSync(state.file, `${line}\n`);
  if (state.cut && state.share > 1) process.exit();
}
