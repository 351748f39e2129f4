from typing import Any

from django.conf import settings
from django.core.management import call_command
from django.core.management.base import BaseCommand, CommandError

from campaigns.first_run import setup_token
from combat.management.campaign_command import refuse_an_empty_database


class Command(BaseCommand):
    help = "Print a new link that makes the first administrator. The server can stay running."

    def handle(self, *args: Any, **options: Any) -> None:
        refuse_an_empty_database()
        call_command("migrate", verbosity=0, interactive=False)
        if not (token := setup_token()):
            raise CommandError(
                'There is an administrator already. "fleshwound changepassword NAME" lets him in.'
            )
        place = "" if settings.PUBLIC_URL else "this path at the server's address: "
        self.stdout.write(f"Within an hour, open {place}{settings.PUBLIC_URL}/setup/{token}")
