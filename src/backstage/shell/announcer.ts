const SHOWN_MILLISECONDS = 5000;

/** Adds the line at the foot of the page, and returns the way to write in it. */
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
