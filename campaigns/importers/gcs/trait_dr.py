"""Which of a trait's DR features go into the body's figures, and which the trait adds itself."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from msgspec.structs import replace

from campaigns.importers import own_dr
from campaigns.importers.armor import EXCEPTING, read_against
from campaigns.importers.gcs.layers import Layer, Wholes, covering, layers_of, summed
from campaigns.importers.gcs.rows import Row, enabled
from campaigns.importers.traits import modified
from rules.catalog.trait import Trait
from rules.core.message import Message, msg
from rules.damage.body import Body

_MOST_SUBJECTS = 10  # of one trait

Amounts = dict[str, dict[str, int]]  # by what they are against, and then by a location's id


class TraitDR:
    """`unshown` is the DR of the traits that have no features, by each location's id."""

    def __init__(
        self, body: Body, wholes: Wholes, computed: list[Message], warnings: list[Message]
    ) -> None:
        self.body, self.wholes, self.computed, self.warnings = body, wholes, computed, warnings
        self.traits: list[Trait] = []
        self.layers: dict[int, list[Layer]] = {}
        self.unshown: list[tuple[Trait, dict[str, int]]] = []

    def add(self, row: Row, trait: Trait) -> None:
        if not (layers := list(layers_of(row))):
            self._add_featureless(row, own_dr.placed(trait, self.body))
            return
        amounts: Amounts = defaultdict(dict)
        for place in self.body.locations:
            for against, dr in summed(covering(layers, place, self.wholes)).items():
                amounts[against][place.id] = dr
        if own_dr.is_limited(trait):
            apart, traits = {each.against for each in layers}, self._limited(trait, amounts)
        else:
            subjects = [each for each in amounts if _is_a_traits(each)][:_MOST_SUBJECTS]
            apart, traits = set(subjects), self._with_subjects(trait, amounts, subjects)
            self._cover_eyes(trait, amounts["all"])
        self.traits += traits
        self.layers[id(row)] = [each._replace(apart=each.against in apart) for each in layers]
        if counted := [x.dr for x in layers if x.against in apart and x.filed == "all"]:
            told = msg("computed.without_limited_dr", trait=trait.name, dr=max(counted))
            self.computed.append(told)

    def _cover_eyes(self, trait: Trait, amounts: dict[str, int]) -> None:
        """The library's Force Field has no feature for them."""
        bare = [each for each in self.body.locations if not amounts.get(each.id)]
        if bare and own_dr.is_a_field(trait) and all(each.wounded_as == "eye" for each in bare):
            shares = own_dr.shares_of(trait, self.body)
            if eyes := {id: 0 if amounts.get(id) else dr for id, dr in shares.items()}:
                self.unshown.append((trait, eyes))

    def _add_featureless(self, row: Row, trait: Trait) -> None:
        features = (each for giver in (row, *enabled(row.modifiers)) for each in giver.features)
        is_dr = own_dr.is_dr(trait)
        # A bare "Tough Skin" only describes the DR of another row.
        has_a_figure = not is_dr or row.has_levels or trait.name != row.title
        if any(each.type == "dr_bonus" for each in features):
            if is_dr and not (row.children or row.features_by_type.get("dr_bonus")):
                self.warnings.append(msg("gcs.dr_switched_off", trait=trait.name, dr=trait.level))
                trait = replace(trait, level=0)
        elif has_a_figure and not row.children and (shares := own_dr.shares_of(trait, self.body)):
            self.unshown.append((trait, shares))
        self.traits.append(trait)

    def _limited(self, trait: Trait, amounts: Amounts) -> Iterator[Trait]:
        named = [each for each in amounts if each != "all"][:_MOST_SUBJECTS]
        if named and not own_dr.dr_elements(trait):
            clearer = modified(trait, own_dr.limit(", ".join(named)))
            trait = clearer if own_dr.dr_elements(clearer) else trait
        most = Counter[str]()
        for each in amounts.values():
            most |= Counter(each)
        rows = list(own_dr.by_amount(trait, self._but_eyes(most), self.body))
        return (own_dr.placed(each, self.body) for each in rows or [replace(trait, level=0)])

    def _with_subjects(
        self, trait: Trait, amounts: Amounts, subjects: list[str]
    ) -> Iterator[Trait]:
        """DR against fire is Limited, and less DR against silver a Bane, whatever the row says."""
        alike = defaultdict(list)
        for each in subjects:
            if own := self._but_eyes(amounts[each]):
                alike[tuple(own.items())].append(each)
        general = self._but_eyes(amounts["all"])
        is_dr, extra = own_dr.is_dr(trait), list[Trait]()
        for pairs, names in alike.items():
            own, amount = dict(pairs), pairs[0][1]
            if amount < 0 and own_dr.has_bane(trait):
                continue
            part = Trait(own_dr.DR, modifiers=(), page=trait.page, within=trait.name)
            is_all_of_it = is_dr and not general and len(alike) == 1 and amount > 0
            part = modified(trait if is_all_of_it else part, own_dr.limit(", ".join(names), amount))
            extra += own_dr.by_amount(part, own, self.body)
            if is_all_of_it:
                return iter(extra)
        if is_dr:
            covered = (each for each in self.body.locations if amounts["all"][each.id] > 0)
            trait = replace(trait, places=own_dr.places_of(covered, self.body))
        return iter([trait, *extra])

    def _but_eyes(self, amounts: dict[str, int]) -> dict[str, int]:
        places = (each.id for each in self.body.locations if each.wounded_as != "eye")
        return {id: amounts[id] for id in places if amounts.get(id)}


def _is_a_traits(against: str) -> bool:
    """A location's split DR holds only damage types."""
    if against == "all" or EXCEPTING.search(against):
        return False
    return own_dr.names_a_source(against) or bool(read_against(against)[1])
