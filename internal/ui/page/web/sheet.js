// Draws a board or a list as a table.

/** @import { Table } from "./types.js" */
import { el } from "./dom.js";

/**
 * @param {Table} table
 * @param {(row: number, column: number) => boolean} isMarked
 * @param {(row: number, column: number) => void} [onPick] makes its cells answer a click, or the arrow keys and Enter
 */
export function sheet({ rows, firstRow, firstColumn, isList }, isMarked, onPick) {
  const columns = [...Array(Math.max(0, ...(rows ?? []).map((row) => row.length))).keys()];
  const cells = (rows ?? []).map((texts, row) => columns.map((column) => {
    const cell = el("td", { class: isMarked(row, column) ? "marked" : "" }, texts[column]);
    if (!onPick) return cell;
    cell.tabIndex = row + column === 0 ? 0 : -1;
    cell.addEventListener("click", () => onPick(row, column));
    cell.addEventListener("keydown", (event) => {
      const [down, across] = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] }[event.key] ?? [0, 0];
      if (event.key === "Enter") onPick(row, column);
      else if (down || across) cells[row + down]?.[column + across]?.focus();
      else return;
      event.preventDefault();
    });
    return cell;
  }));
  return el("div", { class: "sheet" }, el("table", {},
    el("tr", {}, !isList && el("th"), ...columns.map((column) => el("th", { scope: "col" }, String(column + firstColumn)))),
    ...cells.map((line, row) => el("tr", {}, !isList && el("th", { scope: "row" }, String(row + firstRow)), ...line))));
}
