"""The words of a stat block, in English and in the Brazilian edition's Portuguese."""

import re
import unicodedata
from collections.abc import Mapping
from itertools import filterfalse
from typing import Generic, Literal, TypeVar

T = TypeVar("T", bound=str)

# What a section holds. Under `figures` come statistics, and `attacks` may be anywhere.
Kind = Literal["figures", "attacks", "advantages", "traits", "skills", "spells", "gear", "notes"]


def _unaccented(word: str) -> str:
    """Letter by letter, since NFD is quadratic in a run of marks."""
    parts = (part for letter in word for part in unicodedata.normalize("NFD", letter))
    return word if word.isascii() else "".join(filterfalse(unicodedata.combining, parts))


class Vocabulary(Generic[T]):
    """Each meaning with its spellings, between commas. Case and accents do not matter."""

    def __init__(self, spellings: Mapping[T, str]) -> None:
        pairs = [(word, key) for key, words in spellings.items() for word in words.split(", ")]
        self.meanings = tuple(spellings)
        self._by_word = {_unaccented(word).casefold(): key for word, key in pairs}
        forms = {form for word, _ in pairs for form in (word, _unaccented(word))}
        longest_first = sorted(forms, key=lambda form: (-len(form), form))
        either = "|".join(re.escape(form).replace(r"\ ", r"\s") for form in longest_first)
        self.pattern = rf"(?i:{either})(?![^\W\d])"

    def get(self, word: str) -> T | None:
        """`upper` makes an I of the dotless one, which `pattern` takes for it too."""
        return self._by_word.get(_unaccented(" ".join(word.split())).upper().casefold())


STATISTICS = Vocabulary({
    "st": "ST, Str, Strength, Força",
    "dx": "DX, Dex, Dexterity, Destreza",
    "iq": "IQ, Int, Intelligence, Inteligência",
    "ht": "HT, Health, Vitalidade",
    "hp": "HP, Hit Points, PV, PVs, Pontos de Vida",
    "fp": "FP, Fatigue Points, Fatigue, PF, PFs, Pontos de Fadiga",
    "will": "Will, Vontade, Vont",
    "per": "Per, Perception, Percepção",
    "basic_speed": "Basic Speed, Speed, Spd, BS, Velocidade Básica, Vel. Básica, Velocidade, Vel",
    "basic_move": "Basic Move, Move, Ground Move, Land Move, Deslocamento Básico, Deslocamento, "
                  "BM, Mv, Desloc, Desloc. Básico, Deslocamento Terrestre",
    "Air Move": "Air Move, Basic Air Move, Flight Move, Flying Move, Deslocamento Aéreo",
    "Water Move": "Water Move, Basic Water Move, Swimming Move, Deslocamento Aquático",
    "sm": "SM, Size Modifier, MT, Modificador de Tamanho",
    "dodge": "Dodge, Esquiva",
    "parry": "Parry, Aparar",
    "block": "Block, Bloqueio",
    "dr": "DR, Damage Resistance, RD, Resistência a Dano",
    "db": "DB, Defense Bonus, BD, Bônus de Defesa",
    "lift": "BL, Basic Lift",
    "tl": "TL, Tech Level, NT",
    "damage": "Damage, Basic Damage, Dmg, Dano, Dano Básico",
    "thrust": "Thrust, Thr, GdP",
    "swing": "Swing, Sw, GeB",
})  # fmt: skip

TITLES: Vocabulary[Kind] = Vocabulary({
    "figures": "Attributes, Characteristics, Secondary Attributes, Stats, Statistics, Stat Block, "
               "Defenses, Defences, Defense, Active Defenses, Armor, Armour, Combat, Atributos, "
               "Características Secundárias, Defesas",
    "attacks": "Attacks, Attack, Weapons, Weapon, Melee, Ranged, Offense, Ataques, Ataque, Armas",
    "advantages": "Advantages, Ads, Perks, Vantagens, Qualidades",
    "traits": "Traits, Disadvantages, Disads, Quirks, Features, Advantages/Disadvantages, "
              "Advantages and Disadvantages, Advantages & Disadvantages, Advantages and Perks, "
              "Disadvantages and Quirks, Ads/Disads, Desvantagens, Peculiaridades, "
              "Características, Vantagens/Desvantagens, Vantagens e Desvantagens",
    "skills": "Skills, Techniques, Skills and Techniques, Perícias, Técnicas",
    "spells": "Spells, Mágicas, Magias",
    "gear": "Equipment, Gear, Possessions, Loadout, Inventory, Equipamento, Equipamentos",
    "notes": "Notes, Note, Class, Creature Type, Description, Tactics, Habitat, Behavior, Loot, "
             "Treasure, Languages, Abilities, Powers, Notas, Classe, Descrição, Observações",
})  # fmt: skip

# Each as the notation writes it. Take care: perfuração is impaling, and perfurante is piercing.
DAMAGE_TYPES = Vocabulary({
    "cr": "cr, crush, crushing, cont, contusão",
    "cut": "cut, cutting, corte",
    "imp": "imp, impale, impaling, perf, perfuração",
    "pi-": "pi-, small piercing, pa-, pouco perfurante",
    "pi": "pi, pierce, piercing, pa, perfurante",
    "pi+": "pi+, large piercing, pa+, muito perfurante",
    "pi++": "pi++, huge piercing, pa++, extremamente perfurante",
    "burn": "burn, burning, qmd, queimadura",
    "tbb": "tbb, tight-beam burning, tight beam burning, tight-beam burn",
    "cor": "cor, corr, corrosion, corrosive, corrosão",
    "tox": "tox, toxic, toxina",
    "fat": "fat, fatigue, fad, fadiga",
})  # fmt: skip

# What people write in place of a type (B61). Cold may be any of several.
HARMS = Vocabulary({
    "burn": "fire, flame, heat, lightning, electric, electrical, electricity, fogo, eletricidade",
    "cor": "acid, ácido",
    "tox": "poison, venom, veneno",
})  # fmt: skip

DAMAGE_MODIFIERS = Vocabulary({
    "ex": "ex, exp, explosion, explosive, explosão",
    "inc": "inc, incendiary",
    "sur": "sur, surge",
    "rad": "rad, radiation",
    "dkb": "dkb, double knockback",
    "nkb": "nkb, no knockback",
    "nbt": "nbt, no blunt trauma",
    "nw": "nw, no wounding",
})  # fmt: skip

MUSCLES = Vocabulary({"thr": "thr, thrust, GdP", "sw": "sw, swing, GeB"})

COLUMNS = Vocabulary({
    "reach": "Reach, Alcance",
    "range": "Range, Ranged, Rng, Distância",
    "half": "1/2D, ½D",
    "max": "Max, Max Range, Máx",
    "accuracy": "Acc, Accuracy, Prec, Precisão",
    "rate_of_fire": "RoF, Rate of Fire, CdT",
    "shots": "Shots, Tiros",
    "bulk": "Bulk, Magnitude",
    "recoil": "Rcl, Recoil, Rco",
    "parry": "Parry, Aparar",
    "block": "Block, Bloqueio",
})  # fmt: skip

PLACES = Vocabulary({
    "torso": "torso, tronco",
    "body": "body, corpo",
    "head": "head, cabeça",
    "skull": "skull, crânio",
    "face": "face, rosto",
    "eyes": "eyes, olhos",
    "neck": "neck, pescoço",
    "vitals": "vitals, órgãos vitais",
    "groin": "groin, virilha",
    "limbs": "limbs, membros",
    "arms": "arms, braços",
    "legs": "legs, pernas",
    "hands": "hands, mãos",
    "feet": "feet, pés",
    "wings": "wings, asas",
    "elsewhere": "elsewhere, resto",
})  # fmt: skip

# The starts of words, by the statistic that they make of a Move.
TERRAINS = {
    "basic_move": "ground|land|walk|terrestre",
    "Air Move": "air|fly|flight|aéreo|voo|voando",
    "Water Move": "water|swim|aquático|nadando",
}

OR = r"(?i:or|ou)\b"
PORTUGUESE_TRAITS = re.compile("(Desv|V)antagens|Qualidades|Peculiaridades|Caracter[ií]sticas")
SHIELD = re.compile(r"shield|buckler|escudo|broquel", re.IGNORECASE)
NATURAL = re.compile(
    r"\b(bite|claw|punch|kick|fang|horn|tail|slam|touch|talon|sting|gore|fist|hoof|hoove|beak|tusk"
    r"|tentacle|pincer|breath|spit|gaze|ram|trample|stomp|grapple|attack|bolt|blast|ray|teeth"
    r"|peck|scratch|mandible|pseudopod|engulf|constrict|web|jet|shriek|scream|fireball|firebolt"
    r"|mordida|garra|soco|chute|presa|chifre|cauda|toque|ferrão|bico|tentáculo|sopro|cuspe|ataque)"
    r"(s|es|er)?\b",
    re.IGNORECASE,
)
_SMALL_WORDS = frozenset({"a", "and", "by", "of", "or", "the", "to", "de", "do", "da", "em", "ou"})


def as_a_name(text: str) -> str:
    """With a name's capitals, if it was typed in one case. A short one may be initials: SMG."""
    bare = text.partition("(")[0]
    if not (bare.islower() or (bare.isupper() and re.search(r"[^\W\d]{4}", bare))):
        return text
    return re.sub(
        r"(?<![\w'])[^\W\d]+",
        lambda word: word[0] if word.start() and word[0] in _SMALL_WORDS else word[0].title(),
        text.lower(),
    )
