/** A small value in web storage, which is read and written at once. */
export class Slot {
  constructor(
    /** `localStorage` lasts, and `sessionStorage` belongs to one tab. */
    private readonly area: "localStorage" | "sessionStorage",
    readonly key: string,
  ) {}

  /** The value, or `null` if there is none that can be read. */
  read(): unknown {
    try {
      return JSON.parse(globalThis[this.area].getItem(this.key) ?? "null");
    } catch {
      return null;
    }
  }

  /** Stores a value, or with `null` removes it, and says whether that worked. */
  write(value: unknown): boolean {
    try {
      if (value === null) globalThis[this.area].removeItem(this.key);
      else globalThis[this.area].setItem(this.key, JSON.stringify(value));
      return true;
    } catch {
      return false;
    }
  }
}
