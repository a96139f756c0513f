// Times the lines of a Node.js solution. See profile.go for the form.

/** @param {number} line */
function gridsim_at(line) {
  const seconds = 2;
  const own = /** @type {{ state?: { spent: Float64Array, current: number, since: number, deadline: number } }} */ (gridsim_at);
  const now = performance.now();
  if (!own.state) {
    const state = (own.state = { spent: new Float64Array(1 << 16), current: 0, since: now, deadline: now + 1000 * seconds });
    const { process } = /** @type {any} */ (globalThis);
    process.on("exit", () => {
      const lines = Array.from(state.spent, (spent, at) => (spent ? `${at} ${spent}\n` : ""));
      // @ts-ignore - Node's types are not installed
      require("fs").writeFileSync("gridsim.profile", lines.join(""));
    });
  }
  own.state.spent[own.state.current] += now - own.state.since;
  if (now > own.state.deadline) /** @type {any} */ (globalThis).process.exit(0);
  own.state.current = line;
  own.state.since = now;
}
