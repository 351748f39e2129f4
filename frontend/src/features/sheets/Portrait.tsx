import type { CharacterView } from "../../api/schema.generated";
import { usePicture } from "../../live/pictures";

export function Portrait({ of }: { of: CharacterView }) {
  const address = usePicture(`characters/${of.id}/portrait`, of.portrait);
  return of.portrait && <img key={of.portrait} className="portrait" src={address} alt="" />;
}
