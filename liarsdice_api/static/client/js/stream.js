// @ts-check
// Server-sent events, read with `fetch` because `EventSource` cannot send a token.

// The server says something at least every 5 seconds, if only a comment.
const SILENCE_MILLISECONDS = 9000;

/**
 * The `data` of each message, until the server ends the stream. Throws if it falls silent.
 * @param {(signal: AbortSignal) => Promise<Response>} open
 * @returns {AsyncGenerator<any>}
 */
export async function* messages(open) {
  const line = new AbortController();
  /** @type {<T>(news: Promise<T>) => Promise<T>} */
  const inTime = (news) => {
    const timer = setTimeout(() => line.abort(), SILENCE_MILLISECONDS);
    return news.finally(() => clearTimeout(timer));
  };
  try {
    const { body } = await inTime(open(line.signal));
    const reader = /** @type {ReadableStream} */ (body).getReader();
    const decoder = new TextDecoder();
    let unfinished = "";
    while (true) {
      const { done, value } = await inTime(reader.read());
      if (done) return;
      const blocks = (unfinished + decoder.decode(value, { stream: true })).split("\n\n");
      unfinished = blocks.pop() ?? "";
      for (const block of blocks) {
        const data = /^data: ?(.*)/m.exec(block);
        if (data) yield JSON.parse(data[1]);
      }
    }
  } finally {
    line.abort();
  }
}
