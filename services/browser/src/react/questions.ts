import { useSyncExternalStore } from "react";

const NONE: readonly never[] = [];

/** What the person has been asked and has not answered, the oldest first. */
export class Questions<Question> {
  readonly #listeners = new Set<() => void>();
  #open: readonly Question[] = NONE;

  /** Shows a question until it is answered or one of `signals` aborts, which rejects. */
  async ask<Answer>(
    signals: AbortSignal[],
    make: (answer: (value: Answer) => void, fail: (error: unknown) => void) => Question,
  ): Promise<Answer> {
    const asked = new AbortController();
    let question: Question | undefined;
    try {
      return await new Promise<Answer>((answer, fail) => {
        for (const signal of signals) {
          signal.throwIfAborted();
          signal.addEventListener("abort", () => fail(signal.reason), { signal: asked.signal });
        }
        question = make(answer, fail);
        this.#show([...this.#open, question]);
      });
    } finally {
      asked.abort();
      this.#show(this.#open.filter((each) => each !== question));
    }
  }

  readonly subscribe = (listener: () => void) => {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  };

  readonly snapshot = () => this.#open;

  #show(open: readonly Question[]): void {
    this.#open = open;
    for (const listener of this.#listeners) listener();
  }
}

export const useQuestions = <Question>({ subscribe, snapshot }: Questions<Question>) =>
  useSyncExternalStore<readonly Question[]>(subscribe, snapshot, () => NONE);
