import "@fontsource-variable/bitter/wght.css";
import "@fontsource-variable/source-sans-3/wght.css";
import "./styles/theme.css";
import "./styles/controls.css";
import "./styles/pages.css";
import "./styles/table.css";
import "./styles/cards.css";
import "./features/contests/contests.css";
import "./features/gear/gear.css";
import "./features/spells/spells.css";
import "./features/table/keys/keys.css";
import "./features/party/party.css";
import "./features/maps/map.css";

import { QueryClientProvider } from "@tanstack/react-query";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { queries } from "./api/client";
import { App } from "./App";
import { SlowWork } from "./ui/SlowWork";
import { applyTheme } from "./ui/theme";

applyTheme();

createRoot(document.getElementById("root") as HTMLElement).render(
  <StrictMode>
    <QueryClientProvider client={queries}>
      <App />
      <SlowWork />
    </QueryClientProvider>
  </StrictMode>,
);
