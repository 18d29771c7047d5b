import { type Database, type StoreName, withDatabase, write } from "./database";

/** All that storage needs to know of one kind of value. */
export interface Kind<T> {
  store: StoreName;
  /** The key of the only value or, if it ends in a colon or is empty, what comes before each one's id. */
  key: string;
  /** Checks a value that any release has stored, and brings it to today's shape. `null` if it is damaged. */
  read(stored: unknown): T | null;
  /** One value that stands for two, or `null` if each has something of its own and both must be kept. */
  merge(brought: T, here: T): T | null;
}

/** The keys of a kind's values begin with its `key`, or are that alone. */
export function hasIds({ key }: Kind<unknown>): boolean {
  return key === "" || key.endsWith(":");
}

/** Gives a new value from the stored one. It may be run more than once. */
type Change<T> = (stored: T | undefined) => T;

/** The stored values of one kind. Those that cannot be stored are still given back while the page stays open. */
export class Collection<T extends {}> {
  /** The changes to each value that storage has failed to take, and what they come to. */
  private readonly unsaved = new Map<string, { changes: Change<T>[]; value: T }>();

  constructor(readonly kind: Kind<T>) {}

  /** A value; `null` if there is none, and `undefined` if storage cannot say. */
  async get(id = ""): Promise<T | null | undefined> {
    const { store, key } = this.kind;
    return (
      this.unsaved.get(id)?.value ?? withDatabase(async (db) => this.read(await db.get(store, key + id)))
    );
  }

  /** Every value that can be read. */
  async all(): Promise<T[]> {
    const { store, key } = this.kind;
    const stored = await withDatabase((db) => db.getAll(store, IDBKeyRange.bound(key, `${key}\uffff`)));
    return (
      stored?.flatMap((value) => this.read(value) ?? []) ??
      [...this.unsaved.values()].map(({ value }) => value)
    );
  }

  /** Changes a value in one transaction, so that another tab's change is not lost, and gives what is then kept. */
  async update(id: string, change: Change<T>): Promise<T> {
    const earlier = this.unsaved.get(id);
    const changes = [...(earlier?.changes ?? []), change];
    const kept = await this.transact(id, async (db) => {
      const { store, done } = db.transaction(this.kind.store, "readwrite");
      const put = async (): Promise<T> => {
        const stored = this.read(await store.get(this.kind.key + id)) ?? undefined;
        const value = changes.reduce((before, each) => each(before), stored) as T;
        if (value !== stored) await store.put(value, store.keyPath ? undefined : this.kind.key + id);
        return value;
      };
      return (await Promise.all([put(), done]))[0];
    });
    const value = kept ?? change(earlier?.value);
    if (!kept) this.unsaved.set(id, { changes, value });
    return value;
  }

  /** Deletes a value, unless what is stored turns out to be worth keeping. */
  async delete(id: string, keep: (stored: T) => boolean = () => false): Promise<void> {
    const unsaved = this.unsaved.get(id);
    if (unsaved && !keep(unsaved.value)) this.unsaved.delete(id);
    await this.transact(id, (db) => {
      const { store, done } = db.transaction(this.kind.store, "readwrite");
      const remove = async (): Promise<unknown> => {
        const stored = this.read(await store.get(this.kind.key + id));
        return (!stored || !keep(stored)) && store.delete(this.kind.key + id);
      };
      return Promise.all([remove(), done]);
    });
  }

  private read(stored: unknown): T | null {
    return stored === undefined ? null : this.kind.read(stored);
  }

  private transact<R extends {}>(id: string, work: (db: Database) => Promise<R>): Promise<R | undefined> {
    return write(`${this.kind.store} ${this.kind.key}${id}`, async (db) => {
      const result = await work(db);
      this.unsaved.delete(id);
      return result;
    });
  }
}
