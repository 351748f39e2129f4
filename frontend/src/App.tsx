import { lazy, Suspense } from "react";
import { Route, Switch } from "wouter";
import { AccountPage } from "./account/AccountPage";
import { CampaignsPage } from "./account/CampaignsPage";
import { JoinPage } from "./account/JoinPage";
import { LoginPage, SetupPage } from "./account/LoginPage";
import { ResetPage } from "./account/ResetPage";
import { useAccount } from "./account/session";
import { BlastPage } from "./campaign/BlastPage";
import { CampaignPages } from "./campaign/CampaignPages";
import { Failure, NotFound } from "./ui/Shell";

const OddsPage = lazy(() => import("./odds/OddsPage"));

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
      <Route path="/odds">
        <Suspense>
          <OddsPage />
        </Suspense>
      </Route>
      <Route path="/campaigns/:id" nest>
        {({ id }) => <CampaignPages key={id} id={id} />}
      </Route>
      <Route component={NotFound} />
    </Switch>
  );
}
