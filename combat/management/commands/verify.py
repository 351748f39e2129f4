from combat.log.maintenance import VERIFY
from combat.management.campaign_command import EachCampaignCommand


class Command(EachCampaignCommand):
    help = "Check campaigns' logs against their hashes, and the stored state against the logs."
    job = VERIFY
