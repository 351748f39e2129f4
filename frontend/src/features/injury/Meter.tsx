interface Props {
  label: "HP" | "FP";
  value: number;
  max: number;
}

export function Meter({ label, value, max }: Props) {
  const share = Math.min(Math.max(value / (max || 1), 0), 1);
  return (
    <span className={`meter ${label.toLowerCase()}`}>
      <span>
        {label} <b className={value <= 0 ? "spent" : undefined}>{value}</b>/{max}
      </span>
      <span className="track">
        <span style={{ width: `${share * 100}%` }} />
      </span>
    </span>
  );
}
