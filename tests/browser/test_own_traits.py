"""A GM binds a name and builds a trait, on the Traits page."""

from playwright.sync_api import expect

from tests.browser.conftest import DESK, PHONE, audit, look, press, region
from tests.support.fight import stats


def test_a_gm_binds_a_name_and_makes_a_trait(sit, demo_server):
    gm, api = sit("gm", PHONE), demo_server.client("gm")
    traits = ["Vulnerabilidade", "Combat Reflexs", "Mag Pilze"]
    mummy = api.send("add_character", stats=stats("Mummy", hp=50, traits=traits))["seq"]

    def does():
        return {
            each["name"]: each["does"] for each in api.get(f"characters/{mummy}/sheet")["traits"]
        }

    gm.goto(f"{demo_server.url}/campaigns/{api.campaign}/traits?name=Vulnerabilidade")
    dialog = gm.get_by_role("dialog")
    expect(dialog.get_by_role("group", name="It may be")).to_be_visible()
    look(gm, "traits-bind-likely")
    press(dialog, "Vulnerability")
    expect(dialog).to_contain_text("It needs more details")
    for detail in ("Fire", "x3"):
        dialog.get_by_label("Add a detail").select_option(detail)
    expect(dialog).to_contain_text("Injury from fire ×3")
    look(gm, "traits-bind")
    press(dialog, "Bind it")
    expect(region(gm, "Bound names")).to_contain_text("Played as Vulnerability (Fire; x3)")
    assert does()["Vulnerabilidade"] == ["Injury from fire ×3"]
    press(gm.get_by_role("listitem", name="Mag Pilze"), "Bind")
    press(dialog, "no bearing")
    expect(region(gm, "Not recognized")).not_to_contain_text("Mag Pilze")

    press(gm, "Make a trait")
    dialog.get_by_label("Name", exact=True).fill("Grave Dust")
    look(gm, "traits-new")
    press(dialog, "A bonus or a penalty")
    first = dialog.get_by_role("group", name="Element 1")
    first.get_by_label("Only for").select_option(label="melee attacks")
    expect(first.get_by_label("Only for").get_by_role("option", name="silver")).to_have_count(0)
    first.get_by_label("What it changes").select_option(label="DR")
    first.get_by_label("Only for").select_option(label="silver")
    expect(first.get_by_role("status")).to_have_text("+1 to DR against silver")
    press(dialog, "Add something else")
    press(dialog, "Something that happens")
    harm = dialog.get_by_role("group", name="Element 2").get_by_label("Damage", exact=True)
    harm.fill("1d frog")
    expect(harm).to_have_attribute("aria-invalid", "true")
    press(dialog, "Save the trait")
    expect(harm).to_be_focused()
    look(gm, "traits-refused")
    audit(gm, "a trait's form")
    harm.fill("1d")
    gm.set_viewport_size(DESK["viewport"])
    expect(dialog).to_contain_text("takes 1d damage")
    look(gm, "traits-form")
    press(dialog, "Save the trait")

    press(gm.get_by_role("listitem", name="Grave Dust"), "Give to")
    dialog.get_by_label("To", exact=True).select_option(label="Mummy")
    press(dialog, "Add it to the sheet")
    expect(region(gm, "Your own traits").get_by_role("link", name="Mummy")).to_be_visible()
    assert does()["Grave Dust"][0] == "+1 to DR against silver"
    look(gm, "traits-page")
    gm.set_viewport_size(PHONE["viewport"])
    look(gm, "traits-page-phone", full_page=True)
    press(gm.get_by_role("listitem", name="Vulnerabilidade"), "Unbind")
    press(dialog, "Unbind it")
    expect(region(gm, "Not recognized")).to_contain_text("Vulnerabilidade")
