import "./review.css";

import { Route, Switch } from "wouter";
import { onDemand } from "../../ui/onDemand";
import { NoSuchPage } from "../../ui/Shell";
import { CardPage } from "./CardPage";
import { ContentsPage } from "./ContentsPage";
import { ReplayPage } from "./replay/ReplayPage";
import { SearchPage } from "./SearchPage";

const StatsPage = onDemand(() => import("./stats/StatsPage"));

export default function ReviewPages() {
  return (
    <Switch>
      <Route path="/review" component={ContentsPage} />
      <Route path="/review/replay" component={ReplayPage} />
      <Route path="/review/stats" component={StatsPage} />
      <Route path="/review/search" component={SearchPage} />
      <Route path="/review/cards/:seq">
        {({ seq }) => <CardPage key={seq} seq={Number(seq)} />}
      </Route>
      <Route component={NoSuchPage} />
    </Switch>
  );
}
