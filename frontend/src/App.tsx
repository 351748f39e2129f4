import { Route, Switch } from "wouter";
import { useAccount } from "./api/account";

import { CampaignsPage } from "./features/accounts/CampaignsPage";
import { JoinPage } from "./features/accounts/JoinPage";
import { LoginPage, SetupPage } from "./features/accounts/LoginPage";
import { ResetPage } from "./features/accounts/ResetPage";

import { CampaignPages } from "./features/campaign/CampaignPages";
import { onDemand } from "./ui/onDemand";
import { Failure, NotFound } from "./ui/Shell";

const AccountPage = onDemand(() => import("./features/accounts/AccountPage"));
const BlastPage = onDemand(() => import("./features/blasts/BlastPage"));
const OddsPage = onDemand(() => import("./features/odds/OddsPage"));

export function App() {
  const { data: account, error } = useAccount();
  if (account === undefined) return error && <Failure error={error} />;
  return (
    <Switch>
      <Route path="/setup/:token">{({ token }) => <SetupPage token={token} />}</Route>
      <Route path="/join/:token">{({ token }) => <JoinPage token={token} />}</Route>
      <Route path="/reset/:token">{({ token }) => <ResetPage token={token} />}</Route>
      {!account && <Route component={LoginPage} />}
      <Route path="/" component={CampaignsPage} />
      <Route path="/account" component={AccountPage} />
      <Route path="/blast" component={BlastPage} />
      <Route path="/odds" component={OddsPage} />
      <Route path="/campaigns/:id" nest>
        {({ id }) => <CampaignPages key={id} id={id} />}
      </Route>
      <Route component={NotFound} />
    </Switch>
  );
}
