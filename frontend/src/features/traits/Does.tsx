export function Does({ sentences }: { sentences: string[] }) {
  return (
    <ul className="bullets does">
      {sentences.map((sentence, place) => (
        <li key={place}>{sentence}</li>
      ))}
    </ul>
  );
}
