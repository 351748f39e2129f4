"""What a member may ask for. The docstrings are the API's documentation."""

from combat.engine.commands.acts import Act, EndTurn
from combat.engine.commands.appeals import Appeal
from combat.engine.commands.bestiary import ImportBeast, Shelving
from combat.engine.commands.campaign import CampaignEdit, ImportCharacter
from combat.engine.commands.encounters import EndEncounter, Staging, StartEncounter
from combat.engine.commands.journal import Journaling
from combat.engine.commands.maps import MapEdit, SetPicture
from combat.engine.commands.party import Bookkeeping, Checking
from combat.engine.commands.sheets import Reimport, SetPortrait, SheetEdit
from combat.engine.commands.spells import Spellwork
from combat.engine.commands.talk import Talk
from combat.engine.commands.world import (
    AdvanceTime,
    CallContest,
    Cancel,
    Collide,
    DealDamage,
    Happening,
    SetOff,
)

_Passing = EndTurn | StartEncounter | EndEncounter | AdvanceTime
# These refer to nothing that playing an exchange again would renumber, but for prompts and turns.
Replayable = Act | _Passing | DealDamage | Collide | SetOff | CallContest | Checking | Cancel
Upload = ImportCharacter | Reimport | SetPortrait | SetPicture
Doing = Act | EndTurn | Happening | Spellwork | Checking | Bookkeeping
GameCommand = Doing | Staging | CampaignEdit | SheetEdit | MapEdit | Upload
Aside = Talk | Shelving | Journaling | Appeal
Command = Aside | CampaignEdit | SheetEdit | Staging | MapEdit | Doing
AnyCommand = Command | Upload | ImportBeast
