/** Saves files. One from the host is fetched first, as a plain link could not carry the credentials. */

import { ApiError } from "./api.js";
import { language } from "./language.js";

/**
 * It has no time limit, as the file may be large.
 * @param {string} path Below /api. @param {string | null} token
 * @param {string} ifCutOff What to say if the host cannot be reached.
 */
export async function download(path, token, ifCutOff) {
  /** @returns {never} */
  const cutOff = () => {
    throw new ApiError(0, "offline", ifCutOff);
  };
  const headers = { Authorization: `Bearer ${token}`, "Accept-Language": language() };
  const response = await fetch(`/api${path}`, { headers }).catch(cutOff);
  if (!response.ok) {
    const { error } = await response.json().catch(cutOff);
    throw new ApiError(response.status, error.code, error.message);
  }
  const name = response.headers.get("Content-Disposition")?.split("filename=")[1] ?? "skerry";
  saveFile(await response.blob().catch(cutOff), name);
}

/** @param {Blob} file @param {string} name */
export function saveFile(file, name) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
