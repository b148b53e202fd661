/**
 * Shares items among workers, and hands on the answers in the items' order, so that the number of workers
 * changes nothing but the time. It stops once `take` returns false, or at the first error.
 */
export async function inOrder<Worker, Item, Answer>(
  workers: readonly Worker[],
  items: AsyncGenerator<Item>,
  work: (worker: Worker, item: Item, index: number) => Promise<Answer>,
  take: (answer: Answer) => boolean,
): Promise<void> {
  const waiting = new Map<number, Answer>();
  let [drawn, taken, going] = [0, 0, true];

  const drive = async (worker: Worker): Promise<void> => {
    while (going) {
      const index = drawn++;
      const next = await items.next();
      if (next.done) return;
      waiting.set(index, await work(worker, next.value, index));
      for (let answer = waiting.get(taken); going && answer !== undefined; answer = waiting.get(taken)) {
        waiting.delete(taken++);
        going = take(answer);
      }
    }
  };

  const errors: unknown[] = [];
  const stop = (error: unknown): void => {
    going = false;
    errors.push(error);
  };
  await Promise.all(workers.map((worker) => drive(worker).catch(stop)));
  await items.return(undefined);
  if (errors.length > 0) throw errors[0];
}
