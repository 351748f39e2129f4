from tests.support.fight import ANA, GM
from tests.support.grenades import ON_TARGET, armed


def test_a_hidden_foes_own_bomb_is_thrown_back_without_its_name():
    fight, mira, orc = armed(rules={"fuse": "timed"}, orc={"skills": ["Throwing 15"]})
    fight.do(GM, "hand_out", characters=[orc], grenade="plasma")
    fight.do(GM, "edit_attack", character=orc, attack="plasma", title="Hellfire")
    fight.do(GM, "set_hidden", characters=[orc])
    fight.do(GM, "attack", ON_TARGET, attacker=orc, attack="plasma", hex=(10, 24))
    (charge,) = fight.game.effects
    thrown = fight.do(
        ANA, "attack", ON_TARGET, attacker=mira, attack=f"charge:{charge}", hex=(10, 6)
    )
    assert thrown.attack_declared.label == "attack (thrown back)"
