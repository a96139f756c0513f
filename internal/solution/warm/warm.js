// Runs a solution many times, each time in a fresh context. See warm.go for the protocol.
"use strict";

const fs = require("fs");
const util = require("util");
const vm = require("vm");

/** @typedef {(...args: any[]) => void} Listener */

/** As much of a stream, or of readline's interface, as solutions use. */
class Events {
  /** @type {Map<string, Listener[]>} */
  #listeners = new Map();
  closed = false;

  /** @param {string} name @param {Listener} listener */
  on(name, listener) {
    this.#listeners.set(name, [...(this.#listeners.get(name) ?? []), listener]);
    return this;
  }

  /** @param {string} name @param {unknown[]} args */
  emit(name, ...args) {
    for (const listener of this.#listeners.get(name) ?? []) listener(...args);
  }

  close() {
    if (this.closed) return;
    this.closed = true;
    this.emit("close");
  }
}

/** One run, with stand-ins for all that a solution may reach outside itself. */
class Run {
  ending = "";
  code = 0;
  out = "";
  err = "";
  /** @type {Events[]} */
  #readers = [];
  #stdinRead = false;
  #mostOutput;

  /** @param {number} mostOutput */
  constructor(mostOutput) {
    this.#mostOutput = mostOutput;
  }

  /** @param {string} ending @param {number} code @returns {never} */
  #stop(ending, code) {
    if (!this.ending) [this.ending, this.code] = [ending, code];
    throw new Error("the run is over");
  }

  /** @param {"out" | "err"} stream @param {unknown} text */
  #write(stream, text) {
    if (typeof text !== "string") throw new TypeError("only a string can be written");
    if (this.ending || (this[stream] += text).length > this.#mostOutput) this.#stop("output", 0);
    return true;
  }

  /** @param {string | number} path @param {any} [options] */
  #read(path, options) {
    if (path !== 0) return fs.readFileSync(path, options);
    const data = fs.readFileSync("gridsim.stdin", options);
    const unread = this.#stdinRead ? data.slice(0, 0) : data;
    this.#stdinRead = true;
    return unread;
  }

  get globals() {
    /** @param {"out" | "err"} stream */
    const logger = (stream) => (/** @type {unknown[]} */ ...values) => void this.#write(stream, `${util.format(...values)}\n`);
    /** @type {Record<string, object>} */
    const modules = {
      fs: { readFileSync: this.#read.bind(this) },
      readline: { createInterface: () => this.#readers[this.#readers.push(new Events()) - 1] },
    };
    return {
      require: (/** @type {string} */ name) => modules[name.replace("node:", "")],
      console: { log: logger("out"), error: logger("err") },
      process: {
        stdin: { fd: 0 }, stdout: { write: (/** @type {unknown} */ text) => this.#write("out", text) },
        exit: (code = 0) => this.#stop(code ? "crashed" : "exited", code),
      },
    };
  }

  /** Gives readline's listeners their lines, as the event loop would. */
  feed() {
    for (const reader of this.#readers) {
      const lines = reader.closed ? [] : String(this.#read(0)).split(/\r?\n/);
      if (lines.at(-1) === "") lines.pop();
      for (const line of lines) reader.emit("line", line);
      reader.close();
    }
  }
}

const enter = new vm.Script("enter()");

/** @param {string} path @param {number} limitMicros @param {number} mostOutput */
function play(path, limitMicros, mostOutput) {
  const run = new Run(mostOutput);
  const { globals } = run;
  const context = vm.createContext({});
  const began = process.hrtime.bigint();
  try {
    const main = vm.compileFunction(fs.readFileSync(path, "utf8"), ["require"], { filename: path, parsingContext: context });
    Object.assign(context, { console: globals.console, process: globals.process });
    context.enter = () => {
      delete context.enter;
      main.call({}, globals.require);
      run.feed();
    };
    enter.runInContext(context, { timeout: Math.ceil(limitMicros / 1000) });
  } catch (/** @type {any} */ error) {
    if (!run.ending) {
      [run.ending, run.code] = error?.code === "ERR_SCRIPT_EXECUTION_TIMEOUT" ? ["time", 0] : ["crashed", 1];
      run.err += error?.stack ?? error;
    }
  }
  const [out, err] = [Buffer.from(run.out), Buffer.from(run.err)];
  const header = `${run.ending || "exited"} ${run.code} ${(process.hrtime.bigint() - began) / 1000n} ${out.length} ${err.length}\n`;
  process.stdout.write(Buffer.concat([Buffer.from(header), out, err]));
}

require("readline").createInterface({ input: process.stdin }).on("line", (/** @type {string} */ line) => {
  const [, path, , , , limit, mostOutput] = line.split("\t");
  play(path, Number(limit), Number(mostOutput));
});
