from django.urls import URLPattern, URLResolver, include, path

from combat.api import characters, commands, exports, pictures, queries, review, rules, simulations

job = [
    path("cancel", simulations.CancelView.as_view()),
    path("trial", simulations.TrialView.as_view()),
    path("fights/<int:fight>/timeline", simulations.FightTimelineView.as_view()),
    path("fights/<int:fight>/state", simulations.FightStateView.as_view()),
    path("fights/<int:fight>/cards", simulations.FightCardsView.as_view()),
]

table: list[URLPattern | URLResolver] = [
    path("commands", commands.CommandsView.as_view()),
    path("bestiary", characters.BestiaryRoute.as_view()),
    path("characters", characters.UploadRoute.as_view()),
    path("characters/<int:id>/file", characters.ReimportRoute.as_view()),
    path("characters/<int:id>/file/preview", characters.ReimportPreviewRoute.as_view()),
    path("characters/<int:id>/portrait", characters.PortraitRoute.as_view()),
    path("characters/<int:id>/sheet", queries.SheetView.as_view()),
    path("characters/<int:id>/kit", queries.KitView.as_view()),
    path("events", queries.EventsView.as_view()),
    path("state", queries.StateRoute.as_view()),
    path("cards", queries.CardsView.as_view()),
    path("undo", queries.UndoView.as_view()),
    path("attacks", queries.AttacksView.as_view()),
    path("maneuvers", queries.ManeuversView.as_view()),
    path("moves", queries.MovesView.as_view()),
    path("map/picture", pictures.PictureRoute.as_view()),
    path("second-chances", queries.SecondChancesView.as_view()),
    path("journal", review.JournalView.as_view()),
    path("notes", review.NotesView.as_view()),
    path("timeline", review.TimelineView.as_view()),
    path("statistics", review.StatisticsView.as_view()),
    path("search", review.SearchView.as_view()),
    path("cards/<int:seq>", review.CloseupView.as_view()),
    path("cards/<int:seq>/what-if", review.WhatIfView.as_view()),
    path("recap.md", exports.RecapView.as_view()),
    path("rolls.csv", exports.RollsView.as_view()),
    path("wounds.csv", exports.WoundsView.as_view()),
    path("export", exports.ExportView.as_view()),
    path("scenario", simulations.ScenarioView.as_view()),
    path("simulations", simulations.JobsView.as_view()),
    path("simulations/preview", simulations.BriefingView.as_view()),
    path("simulations/<int:id>", simulations.JobView.as_view()),
    path("simulations/<int:id>/", include(job)),
]
urlpatterns = [
    path("campaigns/<uuid:campaign>/", include(table)),
    path("campaigns/import", exports.ImportView.as_view()),
    path("sheets", characters.ReadRoute.as_view()),
    path("rules", rules.RulesView.as_view()),
    path("rules/blast", rules.BlastView.as_view()),
    path("rules/odds", rules.OddsView.as_view()),
    path("rules/sample", rules.SampleView.as_view()),
]
