from django.urls import path

from campaigns.api import accounts, campaigns, invitations, storage

urlpatterns = [
    path("auth/login", accounts.LoginView.as_view()),
    path("auth/logout", accounts.LogoutView.as_view()),
    path("auth/account", accounts.AccountView.as_view()),
    path("auth/storage", storage.StorageView.as_view()),
    path("auth/password", accounts.PasswordView.as_view()),
    path("auth/reset", accounts.ResetView.as_view()),
    path("auth/token", accounts.NewTokenView.as_view()),
    path("auth/tokens", accounts.TokensView.as_view()),
    path("auth/tokens/<int:id>", accounts.TokenView.as_view()),
    path("auth/setup", accounts.SetupView.as_view()),
    path("campaigns", campaigns.CampaignsView.as_view()),
    path("campaigns/<uuid:campaign>", campaigns.CampaignView.as_view()),
    path("campaigns/<uuid:campaign>/members", campaigns.MembersView.as_view()),
    path("campaigns/<uuid:campaign>/members/<int:number>", campaigns.MemberView.as_view()),
    path("campaigns/<uuid:campaign>/invitations", invitations.InvitationsView.as_view()),
    path("campaigns/<uuid:campaign>/invitations/<uuid:id>", invitations.InvitationView.as_view()),
    path("invitations/<str:token>", invitations.JoinView.as_view()),
]
