"""What becomes of a container's contents when it is equipped, put away, dropped or picked up."""

from msgspec.structs import replace

from rules.character.items import Item, ItemState, with_contents


def restated(items: tuple[Item, ...], item: Item, state: ItemState, hurried: bool) -> list[Item]:
    """The item in that state, and then whatever changes with it.

    One who is `hurried` has no time to put on the armor in a pack that he picks up.
    """
    _, *contents = with_contents(items, item)
    if state == item.state:
        return [item]
    if state == "dropped":
        fallen = (replace(each, state=state, was_equipped=each.is_in_use) for each in contents)
        return [replace(item, state=state, inside="", slipped=False), *fallen]
    top = replace(item, state=state, was_equipped=False, slipped=False)
    if item.state == "dropped":
        lifted = [_lifted(each, hurried) for each in contents if each.state == "dropped"]
        return [replace(top, inside=""), *lifted]
    # A weightless container of nothing but armor is a suit, which is put on whole.
    is_suit = not item.pounds and all(each.armor or not each.pounds for each in contents)
    is_suit &= not any(each.was_equipped for each in contents)
    changed = {top.name: top}
    for each in contents:
        if each.inside not in changed or each.state in (state, "dropped"):
            continue
        if state == "carried" or each.was_equipped or is_suit:
            changed[each.name] = replace(each, state=state, was_equipped=state == "carried")
    return list(changed.values())


def _lifted(item: Item, hurried: bool) -> Item:
    equips = item.was_equipped and not (hurried and item.is_slow_to_don)
    return replace(item, state="equipped" if equips else "carried", was_equipped=False)
