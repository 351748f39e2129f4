"""What a member may ask for. The docstrings are the API's documentation."""

from combat.engine.commands.acts import Act, EndTurn
from combat.engine.commands.appeals import Appeal
from combat.engine.commands.bestiary import ImportBeast, Shelving
from combat.engine.commands.campaign import ImportCharacter, Upkeep
from combat.engine.commands.encounters import Staging
from combat.engine.commands.journal import Journaling
from combat.engine.commands.maps import MapEdit, SetPicture
from combat.engine.commands.sheets import Reimport, SetPortrait, SheetEdit
from combat.engine.commands.talk import Talk
from combat.engine.commands.world import CallContest, Cancel, Collide, DealDamage, Happening, SetOff

# These refer to nothing that playing an exchange again would renumber, but for prompts and turns.
Replayable = Act | EndTurn | DealDamage | Collide | SetOff | CallContest | Cancel
Upload = ImportCharacter | Reimport | SetPortrait | SetPicture
GameCommand = Act | EndTurn | Happening | Staging | Upkeep | SheetEdit | MapEdit | Upload
Aside = Talk | Shelving | Journaling | Appeal
Command = Aside | Upkeep | SheetEdit | Staging | MapEdit | Act | EndTurn | Happening
AnyCommand = Command | Upload | ImportBeast
