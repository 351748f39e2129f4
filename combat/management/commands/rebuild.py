from combat.log.maintenance import REBUILD
from combat.management.campaign_command import EachCampaignCommand


class Command(EachCampaignCommand):
    help = "Remake campaigns' stored state and snapshots from their events."
    job = REBUILD
