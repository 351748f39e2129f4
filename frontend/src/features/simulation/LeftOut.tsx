export function LeftOut({ names = [] }: { names?: string[] }) {
  return (
    names.length > 0 && (
      <p className="notice">
        Without <b>{names.join(", ")}</b>, who {names[1] ? "are" : "is"} down already.
      </p>
    )
  );
}
