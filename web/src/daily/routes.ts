/** The daily deal's page, which is fetched when it is first needed. */

import { fetched } from "../shell/fetched";

const page = fetched(async () => (await import("./DailyPage")).DailyPage);

export const DAILY_ROUTES = { "/daily": page, "/daily/:id": page };
