const PATHS = {
  again: "M4 12a8 8 0 1 0 2.5-5.8L4 8.5M4 4v4.5h4.5",
  attach:
    "m19 11.5-7 7a4.6 4.6 0 0 1-6.5-6.5L13 4.5A3 3 0 0 1 17.5 9L10 16.5a1.5 1.5 0 0 1-2-2L14.5 8",
  check: "m5 12.5 4.5 4.5L19 7.5",
  clock: "M12 7.5V12l3 2m6-2a9 9 0 1 1-18 0 9 9 0 0 1 18 0",
  close: "m6 6 12 12M18 6 6 18",
  down: "m6 9 6 6 6-6",
  plus: "M12 5v14M5 12h14",
  send: "M12 19V5m-6 6 6-6 6 6",
  spark: "m12 3 2.3 6.7L21 12l-6.7 2.3L12 21l-2.3-6.7L3 12l6.7-2.3z",
  stop: "M7.5 7.5h9v9h-9z",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
};

type Name = keyof typeof PATHS;

export const Icon = ({ name }: { name: Name }) => (
  <svg className="icon" viewBox="0 0 24 24" aria-hidden="true">
    <path d={PATHS[name]} />
  </svg>
);

export function IconButton(props: { icon: Name; label: string; onClick(): void }) {
  const { icon, label, onClick } = props;
  return (
    <button
      type="button"
      className={`round ${icon}`}
      aria-label={label}
      title={label}
      onClick={onClick}
    >
      <Icon name={icon} />
    </button>
  );
}
