from hypothesis import strategies as st

from rules.house_rules.ruleset import settings

rulesets = st.fixed_dictionaries(
    {
        group: st.fixed_dictionaries(
            {
                each.key: st.sampled_from(each.values or [None])
                for each in settings()
                if each.group == group
            }
        )
        for group in {each.group: None for each in settings()}
    }
)
