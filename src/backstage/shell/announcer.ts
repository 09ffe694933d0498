const SHOWN_MILLISECONDS = 5000;

/** Adds the status line to the page, and returns a function that writes to it. */
export function createAnnouncer(parent: HTMLElement): (text: string) => void {
  const line = parent.appendChild(document.createElement('p'));
  line.className = 'bs-announcement';
  line.role = 'status';
  let timer: ReturnType<typeof setTimeout> | undefined;
  return (text) => {
    line.textContent = text;
    clearTimeout(timer);
    timer = setTimeout(() => (line.textContent = ''), SHOWN_MILLISECONDS);
  };
}
