"""From a damage line to an injury: hit locations, DR, grazes and Toughness."""
