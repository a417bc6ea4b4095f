import { serverInfo } from "../api/catalogue";
import { Refused } from "../api/client";
import type { Upload } from "../api.gen";

/** A chosen file's text, whichever of Notepad's encodings it is in. One that is too large is refused unread. */
export async function readUpload(file: File): Promise<Upload> {
  const limit = (await serverInfo()).upload_bytes;
  if (file.size > limit) throw new Refused({ code: "server.too_large", params: { limit }, detail: file.name });
  const content = await file.arrayBuffer().catch(() => {
    throw new Refused({ code: "error.file_changed", params: {}, detail: file.name });
  });
  const bytes = new Uint8Array(content);
  const encoding = bytes[0] === 0xff ? "utf-16le" : bytes[0] === 0xfe ? "utf-16be" : "utf-8";
  return { filename: file.name, text: new TextDecoder(encoding).decode(bytes) };
}
