export function randomSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;
}

/** An id for something that is stored. `randomUUID` needs a secure page. */
export function newId(): string {
  return `${Date.now().toString(36)}-${randomSeed().toString(36)}`;
}

export function newSecret(): string {
  const parts = crypto.getRandomValues(new Uint32Array(5));
  return Array.from(parts, (part) => part.toString(36).padStart(7, "0")).join("");
}
