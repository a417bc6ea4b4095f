import { api } from "../api/client";

/** Seat bots at a table that has just been opened for them. If one cannot come, the table is removed again. */
export async function inviteBots(table: string, bots: string[]): Promise<void> {
  try {
    for (const bot of bots) await api.put(`/tables/${table}/bots/${bot}`);
  } catch (error) {
    await api.delete(`/tables/${table}`);
    throw error;
  }
}
