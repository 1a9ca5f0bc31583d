export function log(message: string): void {
  console.log(message);
}

export function logError(doing: string, error: unknown): void {
  console.error(`Error while ${doing}:`, error);
}
