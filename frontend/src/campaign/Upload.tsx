import { useLocation } from "wouter";
import { type Arrival, uploadCharacter } from "../api/commands";
import { useTable } from "../live/table";
import { FileButton } from "../ui/FileButton";

interface Props {
  label: string;
  arrival?: Arrival;
}

export function Upload({ label, arrival }: Props) {
  const { campaign } = useTable();
  const [, navigate] = useLocation();

  async function upload(file: File) {
    const { events } = await uploadCharacter(campaign, file, arrival);
    navigate(`/characters/${events.find((event) => event.type === "character_added")?.seq}`);
  }

  // No `accept`: phones gray out extensions that they do not know, such as .gcs.
  return <FileButton label={label} onFile={upload} />;
}
