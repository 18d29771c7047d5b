/** Gives the page `closeStorage()`, which does what iOS does to a hidden tab, and `broken`, which fails all use. */
export function fragileStorage() {
  const { transaction } = IDBDatabase.prototype;
  const used = new Set<IDBDatabase>();
  IDBDatabase.prototype.transaction = function (...args) {
    if (window.broken) throw new DOMException("Connection to Indexed Database server lost", "UnknownError");
    used.add(this);
    return transaction.apply(this, args);
  };
  window.closeStorage = () => {
    for (const db of used) db.close();
  };
}
