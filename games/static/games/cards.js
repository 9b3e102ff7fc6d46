// @ts-check
// A narrow list has no columns, so each cell carries its heading for the stylesheet to show.

const list = document.getElementById("result_list");

if (list instanceof HTMLTableElement) {
  const [head, ...rows] = list.rows;
  const headings = [...head.cells].map((cell) => cell.querySelector(".text")?.textContent?.trim());
  for (const cell of rows.flatMap((row) => [...row.cells])) {
    const heading = headings[cell.cellIndex];
    if (heading) cell.dataset.heading = heading;
  }
}
