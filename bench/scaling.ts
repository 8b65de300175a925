import { type Measurement, percentile } from "./measurement.ts";

/** Sets up for that many hosts, and gives the work to time. */
export type Scalable = (size: number) => () => unknown;

const PAIRS = 5;

/** Each work's time for 2,000 and for 20,000 hosts, and the ratio of the two. */
export async function* scaling(works: Record<string, Scalable>): AsyncIterable<Measurement> {
  for (const [name, setUp] of Object.entries(works)) {
    const pairs = await timeInTurn(setUp(2000), setUp(20_000));
    const median = (of: (pair: Pair) => number): number => percentile(pairs.map(of), 50);
    yield { work: `${name}, 2,000 hosts`, value: median(({ small }) => small), unit: "ms" };
    yield { work: `${name}, 20,000 hosts`, value: median(({ large }) => large), unit: "ms" };
    const ratio = median(({ small, large }) => large / small);
    yield { work: `${name}, 10 times the hosts`, value: ratio, unit: "×", most: 12 };
  }
}

type Pair = Readonly<Record<"small" | "large", number>>;

/** In turn, so that a machine whose speed drifts slows both sizes alike. */
async function timeInTurn(small: () => unknown, large: () => unknown): Promise<Pair[]> {
  await large();
  const pairs: Pair[] = [];
  while (pairs.length < PAIRS) {
    // Repeated, a small run pays for its garbage as a large one does.
    pairs.push({ small: await meanTime(small, 10), large: await meanTime(large, 1) });
  }
  return pairs;
}

async function meanTime(work: () => unknown, repeats: number): Promise<number> {
  const start = performance.now();
  for (let repeat = 0; repeat < repeats; repeat++) await work();
  return (performance.now() - start) / repeats;
}
