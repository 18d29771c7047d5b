import { Slot } from "./slot";

/** What a player has done that has not arrived yet. It is written at once, so that it outlasts a reload. */
export class Outbox<T> {
  private readonly slot: Slot;

  constructor(name: string) {
    this.slot = new Slot("localStorage", `merels-outbox-1:${name}`);
  }

  read(): T | null {
    return this.slot.read() as T | null;
  }

  /** If this fails, the value is still sent while the page stays open. */
  write(value: T | null): void {
    this.slot.write(value);
  }
}
