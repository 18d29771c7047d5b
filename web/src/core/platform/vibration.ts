export function canVibrate(): boolean {
  return "vibrate" in navigator;
}

/** Vibrates where the device can. Browsers refuse until the player has touched the page. */
export function vibrate(pattern: number[]): void {
  if (canVibrate() && navigator.userActivation?.hasBeenActive !== false) navigator.vibrate(pattern);
}
