/** JSON.stringify leaves DEL and the C1 controls as they are, and a terminal acts on some of them. */
export function renderJson(value: unknown): string {
  const text = JSON.stringify(value, null, 2).replace(
    /[\u007f-\u009f]/g,
    (control) => `\\u00${control.charCodeAt(0).toString(16)}`,
  );
  return `${text}\n`;
}
