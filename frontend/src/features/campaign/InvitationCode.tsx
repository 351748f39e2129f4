import "./invitation.css";
import { QRCodeSVG } from "qrcode.react";

/** Black on white in either theme, with the margin that cameras need. */
export default function InvitationCode({ link }: { link: string }) {
  return <QRCodeSVG className="qr-code" value={link} marginSize={4} level="M" title={link} />;
}
