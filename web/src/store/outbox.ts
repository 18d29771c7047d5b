/** What a player has done that has not arrived yet. It is written at once, so that it outlasts a reload. */

const PREFIX = "merels-outbox-1:";

export class Outbox<T> {
  constructor(private readonly name: string) {}

  read(): T | null {
    try {
      return JSON.parse(localStorage.getItem(PREFIX + this.name) ?? "null");
    } catch {
      return null;
    }
  }

  write(value: T | null): void {
    try {
      if (value === null) localStorage.removeItem(PREFIX + this.name);
      else localStorage.setItem(PREFIX + this.name, JSON.stringify(value));
    } catch {
      // It is still sent while the page stays open.
    }
  }
}
