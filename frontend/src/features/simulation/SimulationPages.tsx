import "../odds/odds.css";
import "../review/review.css";
import "./simulation.css";

import { Route, Switch } from "wouter";
import { onDemand } from "../../ui/onDemand";
import { NoSuchPage } from "../../ui/Shell";
import { FightPage } from "./FightPage";
import { JobsPage } from "./JobsPage";
import { SetupPage } from "./setup/SetupPage";

const ReportPage = onDemand(() => import("./report/ReportPage"));

export default function SimulationPages() {
  return (
    <Switch>
      <Route path="/simulations" component={JobsPage} />
      <Route path="/simulations/new" component={SetupPage} />
      <Route path="/simulations/:id">{({ id }) => <ReportPage key={id} id={Number(id)} />}</Route>
      <Route path="/simulations/:id/fights/:fight">
        {({ id, fight }) => <FightPage key={fight} id={Number(id)} fight={Number(fight)} />}
      </Route>
      <Route component={NoSuchPage} />
    </Switch>
  );
}
