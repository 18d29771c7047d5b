/** Whether a key press is free to be a shortcut: no field, dialog or other handler has a use for it. */
export function isFreeKey(event: KeyboardEvent): boolean {
  const taken = event.target instanceof Element && event.target.closest("input, textarea, select, dialog");
  return !(taken || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey);
}
