// The script of the fleet's page: it draws the charts and sorts the tables.
import {
  BarController,
  BarElement,
  CategoryScale,
  Chart,
  Legend,
  LinearScale,
  LineController,
  LineElement,
  PointElement,
  Tooltip,
} from "chart.js";

/** As src/report/fleet-page.ts writes it into each canvas. */
interface Repository {
  name: string;
  agents: { name: string; tokens: number }[];
  growth: { date: string; tokens: number }[];
}

// Okabe and Ito's, which people who confuse red and green can tell apart.
const COLOURS = ["#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00", "#8a8a8a", "#c7b800"];
const MOST_AGENTS = 5;
const TOKEN_AXIS = { beginAtZero: true, title: { display: true, text: "Tokens in every request" } };

Chart.register(
  BarController,
  BarElement,
  CategoryScale,
  Legend,
  LinearScale,
  LineController,
  LineElement,
  PointElement,
  Tooltip,
);
Object.assign(Chart.defaults, { animation: false, maintainAspectRatio: false, locale: "en-US", borderColor: "#8883" });
Chart.defaults.color = getComputedStyle(document.body).color;

function drawTokens(canvas: HTMLCanvasElement, repositories: Repository[]): void {
  const totals = new Map<string, number>();
  for (const { name, tokens } of repositories.flatMap(({ agents }) => agents))
    totals.set(name, (totals.get(name) ?? 0) + tokens);
  const datasets = [...totals]
    .sort((a, b) => b[1] - a[1])
    .map(([label], index) => ({
      label,
      data: repositories.map(({ agents }) => agents.find(({ name }) => name === label)?.tokens ?? null),
      backgroundColor: COLOURS[index % COLOURS.length],
      // A click on the legend shows it.
      hidden: index >= MOST_AGENTS && !repositories.some(({ agents }) => agents[0]?.name === label),
      skipNull: true,
      maxBarThickness: 12,
    }));
  canvas.parentElement?.style.setProperty("height", `${110 + 32 * repositories.length}px`);
  const data = { labels: repositories.map(({ name }) => name), datasets };
  new Chart(canvas, {
    type: "bar",
    data,
    options: { indexAxis: "y", scales: { x: TOKEN_AXIS, y: { grid: { display: false } } } },
  });
}

function drawGrowth(canvas: HTMLCanvasElement, repositories: Repository[]): void {
  const datasets = repositories.map(({ name, growth }, index) => ({
    label: name,
    data: growth.map(({ date, tokens }) => ({ x: Date.parse(date), y: tokens })),
    borderColor: COLOURS[index],
    backgroundColor: COLOURS[index],
  }));
  const day = (time: number | string | null) => new Date(Number(time)).toISOString().slice(0, 10);
  new Chart(canvas, {
    type: "line",
    data: { datasets },
    options: {
      scales: { x: { type: "linear", bounds: "data", ticks: { callback: day, count: 7 } }, y: TOKEN_AXIS },
      plugins: { tooltip: { callbacks: { title: ([point]) => day(point?.parsed.x ?? 0) } } },
    },
  });
}

function sortBy(header: HTMLTableCellElement): void {
  const body = header.closest("table")?.tBodies[0];
  const isFigure = header.classList.contains("figure");
  const descends = header.ariaSort ? header.ariaSort === "ascending" : isFigure;
  for (const other of header.parentElement?.children ?? []) other.ariaSort = null;
  header.ariaSort = descends ? "descending" : "ascending";
  const keyOf = ({ cells }: HTMLTableRowElement) => {
    const cell = cells[header.cellIndex];
    return cell?.dataset.value ?? cell?.textContent ?? "";
  };
  const compare = (a: string, b: string) => (isFigure ? Number(a) - Number(b) : a.localeCompare(b));
  body?.append(...[...body.rows].sort((a, b) => compare(keyOf(a), keyOf(b)) * (descends ? -1 : 1)));
}

for (const canvas of document.querySelectorAll("canvas")) {
  (canvas.id === "tokens" ? drawTokens : drawGrowth)(canvas, JSON.parse(canvas.dataset.repositories ?? "[]"));
}
for (const header of document.querySelectorAll("th")) header.addEventListener("click", () => sortBy(header));
for (const link of document.querySelectorAll("a")) {
  link.addEventListener("click", () => document.querySelector(link.hash)?.setAttribute("open", ""));
}
