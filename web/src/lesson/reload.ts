const POLL_MS = 500;

/** Polls, because a stream for each open tab would use up the browser's six connections. */
export function reloadOnChange({ url, revision }: { url: string; revision: string }): void {
  const poll = async (): Promise<void> => {
    try {
      const response = document.hidden ? undefined : await fetch(url);
      if (response?.ok && (await response.json()) !== revision) return location.reload();
    } catch {
      // The server is restarting.
    }
    setTimeout(poll, POLL_MS);
  };
  setTimeout(poll, POLL_MS);
}
