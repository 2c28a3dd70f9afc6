/** Light or dark: the system's choice until the person makes their own. */

const SAVED_THEME = "toolbridge:theme";
const { dataset } = document.documentElement;

export function applySavedTheme(): void {
  dataset.theme = localStorage.getItem(SAVED_THEME) ?? "system";
}

export function switchTheme(): void {
  const systemIsDark = matchMedia("(prefers-color-scheme: dark)").matches;
  const isDark = dataset.theme === "system" ? systemIsDark : dataset.theme === "dark";
  localStorage.setItem(SAVED_THEME, isDark ? "light" : "dark");
  applySavedTheme();
}
